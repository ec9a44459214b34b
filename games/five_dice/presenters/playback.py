"""What happened since the player last looked: in sentences, and as frames of the others' turns."""

import json
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from games.engines import five_dice
from games.engines.five_dice.game import read_action
from games.five_dice.models import Game
from games.five_dice.words import box_name


class Playback(NamedTuple):
    summary: list[str]
    frames: list[dict[str, Any]]

    @property
    def in_brief(self) -> list[str]:
        """Short enough for two lines on a phone."""
        fills = [f"{frame['name']} {frame['points']}" for frame in self.frames if "box" in frame]
        return [_("Scored: %(scores)s.") % {"scores": ", ".join(fills)}] if len(fills) > 1 else self.summary[-1:]

    @property
    def frames_json(self) -> str:
        return json.dumps(self.frames)


def since(game: Game, names: list[str], version: int | None, just_moved: bool = False) -> Playback:
    """Up to the last fill, since the table itself shows the rolls after that. More than a round is not played back."""
    found = Playback([], [])
    if version is None:
        return found
    actions = [read_action(line) for line in game.log.splitlines()[version:]]
    fills = [at for at, action in enumerate(actions) if isinstance(action, five_dice.Fill)]
    if not 0 < len(fills) <= len(game.seats):
        return found
    now = game.as_at(version)
    for at, action in enumerate(actions[: fills[-1] + 1]):
        before, now, seat = now, now.after(action), game.seats[now.seat]
        frame: dict[str, Any] = {"seat": before.seat, "name": names[before.seat], "before": before.card.total}
        if isinstance(action, five_dice.Roll):
            frame |= {"turn": before.turn, "dice": action.dice, "held": sorted(action.held)}
        else:
            card = now.cards[before.seat]
            is_you = not (seat.level or game.live or game.shared)
            words = _("You put %(points)s in %(box)s.") if is_you else _("%(name)s put %(points)s in %(box)s.")
            told = {"name": frame["name"], "points": card.scores[action.box], "box": box_name(action.box)}
            found.summary.append(words % told)
            frame |= {
                "box": action.box.key,
                "says": found.summary[-1],
                "points": card.scores[action.box],
                "after": card.total,
            }
        seen_already = just_moved and at == 0
        if seat.level or (game.live and not seen_already):
            found.frames.append(frame)
    return found
