"""Sends a board as a file."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from games.engines import dice_path


def board_file(puzzle: dice_path.Board) -> HttpResponse:
    name = f"{slugify(puzzle.title, allow_unicode=True) or 'board'}.txt"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(dice_path.write(puzzle), "text/plain; charset=utf-8", headers=headers)
