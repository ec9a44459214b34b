"""Shorthand for opening, joining and reading groups."""

import csv
import io

from django.test import Client

from editor.groups.models import Group
from editor.sets.models import BoardSet, Entry
from games.dice_path.models import Board, Kind
from games.engines import dice_path

NOTHING = ["", "", ""]


def walks(author, count=3, **details):
    """A set of straight walks, with par 2, 3 and so on."""
    board_set = BoardSet.objects.create(author=author, title="Short walks", **details)
    for number in range(1, count + 1):
        puzzle = dice_path.parse(f"title: Walk {number}\nS {'. ' * number}F")
        board = Board.objects.add_solved_here(puzzle, kind=Kind.PUBLISHED, author=author)
        Entry.objects.create(board_set=board_set, board=board, position=number)
    return board_set


def open_group(client, board_set, name="Year 5"):
    reply = client.post(f"/groups/new/{board_set.slug}/", {"name": name})
    return Group.objects.get(slug=reply.url.split("/")[2])


def at(group, page=""):
    return group.get_absolute_url() + page


def join(group, nickname, client=None):
    """Gives the client, which knows its `member`."""
    client = client or Client()
    assert client.post(at(group), {"nickname": nickname}).status_code == 302
    client.member = group.members.get(nickname=nickname)
    return client


def lines(text):
    """A downloaded grid's cells for each board, by nickname."""
    _, *rows = csv.reader(io.StringIO(text))
    return {row[0]: row[4:] for row in rows}


def stars(owner, group):
    """Each member's stars on each board, as the owner downloads them."""
    return {name: cells[::3] for name, cells in lines(owner.get(at(group, "results.csv")).text).items()}
