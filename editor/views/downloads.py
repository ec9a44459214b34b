"""Sends a board as a file."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from games.engines import dice_path


def attachment(content: str | bytes, content_type: str, title: str, ending: str) -> HttpResponse:
    name = f"{slugify(title, allow_unicode=True) or 'board'}.{ending}"
    return HttpResponse(content, content_type, headers={"Content-Disposition": content_disposition_header(True, name)})


def board_file(puzzle: dice_path.Board) -> HttpResponse:
    return attachment(dice_path.write(puzzle), "text/plain; charset=utf-8", puzzle.title, "txt")
