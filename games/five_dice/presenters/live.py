"""What a live game's pages show besides the table: who sits where, the last round, and the places at the end."""

import json
import zlib
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engines.five_dice import Box, Fill
from games.engines.five_dice.review import Review
from games.five_dice import logs, names, patience, words
from games.five_dice.models import Game, Removal, Seat
from games.five_dice.services import nudging
from games.five_dice.services.gathering import FEWEST_SEATS, MOST_SEATS
from games.five_dice.services.stand_ins import are_the_last
from games.five_dice.table_file import TABLES
from games.players.models import Player
from games.web.words import all_of


class SeenState(NamedTuple):
    """What a page was drawn from, which it sends back when it asks for news.

    Another `layout` takes a whole new page, and other `content` only the part that is swapped. Both are digests.
    """

    own_seats: int
    layout: int
    rematch: int
    content: int

    def __str__(self) -> str:
        return ".".join(map(str, self))

    @classmethod
    def read(cls, text: str) -> Self | None:
        try:
            own_seats, layout, rematch, content = map(int, text.split("."))
        except ValueError:
            return None
        return cls(own_seats, layout, rematch, content)


class RosterLine(NamedTuple):
    seat: Seat
    name: str
    is_you: bool
    is_host: bool


class Scored(NamedTuple):
    name: str
    box: Box | None = None
    points: int | None = None


class Placing(NamedTuple):
    """`review` is None until the whole-game table is ready."""

    place: int
    seat: Seat
    name: str
    review: Review | None


@dataclass
class LivePresenter:
    game: Game
    viewer: Player | None

    @cached_property
    def names(self) -> list[str]:
        return names.at_the_table(self.game)

    @cached_property
    def mine(self) -> list[Seat]:
        return self.game.seats_of(self.viewer)

    @property
    def own_numbers(self) -> str:
        return " ".join(str(seat.number) for seat in self.mine)

    @property
    def is_host(self) -> bool:
        return self.game.gathering and self.game.host in self.mine

    @property
    def host_name(self) -> str:
        return self.names[self.game.host.number] if self.game.host else ""

    @property
    def host_is_unnamed(self) -> bool:
        return bool(self.game.host and names.is_unnamed(self.game.host))

    @property
    def levels(self) -> list[tuple[str, str]]:
        return words.level_choices()

    @cached_property
    def removals(self) -> list[tuple[Removal, str]]:
        """Each with its name."""
        if not self.game.gathering:
            return []
        return [(each, names.of_removal(each)) for each in self.game.removals.select_related("player").order_by("pk")]

    @property
    def is_kept_out(self) -> bool:
        return any(removal.player == self.viewer for removal, _ in self.removals)

    @property
    def is_full(self) -> bool:
        return len(self.game.seats) >= MOST_SEATS

    @cached_property
    def may_start(self) -> bool:
        return len(self.game.seats) >= FEWEST_SEATS and patience.may_start(self.viewer, self.game)

    @property
    def is_stood_in(self) -> bool:
        return any(seat.stood_in for seat in self.mine)

    @cached_property
    def may_call_stand_in(self) -> bool:
        return patience.may_call_stand_in(self.viewer, self.game)

    @cached_property
    def is_warned(self) -> bool:
        return patience.is_warned(self.viewer, self.game)

    @cached_property
    def may_lose_seat(self) -> bool:
        return self.is_warned and patience.is_overdue(self.game)

    @cached_property
    def may_nudge(self) -> bool:
        return nudging.may_nudge(self.viewer, self.game)

    @cached_property
    def has_nudged(self) -> bool:
        return bool(self.may_nudge and self.viewer and nudging.has_nudged(self.viewer, self.game))

    @property
    def company(self) -> str:
        """What the game is called, for one of its players."""
        others = [line.name for line in self.roster if not line.is_you]
        if not others:
            return _("Five Dice with friends")
        if len(others) <= 2:
            return _("Five Dice with %(names)s") % {"names": all_of(others)}
        more = len(others) - 1
        words = ngettext(
            "Five Dice with %(name)s and %(more)d other", "Five Dice with %(name)s and %(more)d others", more
        )
        return words % {"name": others[0], "more": more}

    @property
    def leaving_ends_it(self) -> bool:
        return self.game.playing and are_the_last(self.mine, self.game)

    @property
    def roster(self) -> list[RosterLine]:
        seats = zip(self.game.seats, self.names, strict=True)
        return [RosterLine(seat, name, seat in self.mine, seat == self.game.host) for seat, name in seats]

    @property
    def last_round(self) -> list[Scored]:
        """Each seat's latest box."""
        seats, cards = len(self.game.seats), self.game.now.cards
        fills = [action for action in self.game.actions if isinstance(action, Fill)]
        found = [Scored(name) for name in self.names]
        for count, fill in list(enumerate(fills))[-seats:]:
            seat = count % seats
            found[seat] = Scored(self.names[seat], fill.box, cards[seat].scores[fill.box])
        return found

    @property
    def placings(self) -> list[Placing]:
        game, table, found = self.game, TABLES[self.game.rules].points.if_ready(), []
        for seat, name, place in zip(game.seats, names.beside_scores(game), game.now.places, strict=True):
            review = logs.reviewed(table, len(game.seats), logs.up_to(game.log), seat.number) if table else None
            found.append(Placing(place, seat, name, review))
        return sorted(found, key=lambda placing: placing.place)

    @cached_property
    def seen(self) -> SeenState:
        """Changes whenever this viewer has something new to see, and only then."""
        game = self.game
        layout: list[object] = [seat.pk for seat in self.mine]
        if not game.has_begun:
            layout += [
                game.state,
                game.is_slow,
                game.rules_name,
                self.is_host,
                self.is_full and not self.mine,
                self.is_kept_out,
            ]
        content = [
            [game.version, game.state, self.names],
            [(seat.pk, seat.stood_in) for seat in game.seats],
            self.has_nudged,
            [removal.pk for removal, _ in self.removals],
            [self.may_start, self.may_call_stand_in, self.is_warned, self.may_lose_seat, self.leaving_ends_it],
        ]
        rematch = game.open_rematch
        return SeenState(len(self.mine), _digest(layout), rematch.pk if rematch else 0, _digest(content))


def _digest(facts: object) -> int:
    """As JSON, a state that has just been set and one that was read back are the same text."""
    return zlib.crc32(json.dumps(facts).encode())
