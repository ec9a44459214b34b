"""Starting and changing drafts."""

from games.engines import dice_path
from games.players.limits import MINUTE, Limit
from games.players.models import Player

from . import jobs
from .models import Draft, Job

SOLVES = Limit("solves", 300, MINUTE)


def start(author: Player, puzzle: dice_path.Board) -> Draft:
    with author.locked():
        draft = Draft.objects.create(author=author, title=puzzle.title, layout=puzzle.layout)
        solve(draft)
    return draft


def solve(draft: Draft) -> None:
    """Call with the author locked."""
    if not draft.faults:
        SOLVES.spend(draft.author_id)
        jobs.ask(draft, Job.Kind.PAR)
