"""What the home page shows of a player's unfinished play."""

from datetime import datetime
from typing import NamedTuple

from django.utils.html import format_html

from games.engines.dice_path import words
from games.five_dice.models import Game
from games.five_dice.templatetags.dice import scores
from games.players.models import Player


class Unfinished(NamedTuple):
    at: datetime
    title: str
    detail: str
    address: str


def unfinished(player: Player) -> list[Unfinished]:
    """The latest open attempt, game and draft, newest first."""
    found = []
    if progress := player.progress.with_open_attempt().select_related("board").first():
        detail = f"Dice Path, {words.rolls(len(progress.route))} in"
        found.append(Unfinished(progress.route_at, progress.board.title, detail, progress.board.get_absolute_url()))
    if game := player.games.resumable().first():
        found.append(Unfinished(game.updated, str(game), _state_of(game), game.get_absolute_url()))
    if draft := player.drafts.unpublished().first():
        found.append(Unfinished(draft.updated, str(draft), "Your draft", draft.get_absolute_url()))
    return sorted(found, reverse=True)


def _state_of(game: Game) -> str:
    seats = format_html(": {}", scores(game)) if len(game.seating) > 1 else ""
    return format_html("Five Dice, turn {} of 13{}{}", game.now.turn, seats, ", coached" if game.coached else "")
