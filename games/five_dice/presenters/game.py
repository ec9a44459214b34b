"""Everything that the play page shows of one game."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from django.utils.text import get_text_list

from games.engines import five_dice
from games.engines.five_dice import Box, Card
from games.engines.five_dice.advice import places_of
from games.engines.five_dice.boxes import BONUS_LINE, BY_KEY, DICE, NUMBER_BOXES, OTHER_BOXES, WILD_BONUS
from games.five_dice import standings
from games.five_dice.models import Game
from games.five_dice.table_file import TABLE
from games.players.models import Standing

from . import playback


class Column(NamedTuple):
    name: str
    card: Card
    to_move: bool
    place: int

    @property
    def short_of_bonus(self) -> int:
        return max(0, BONUS_LINE - self.card.numbers_sum)


def who_won(columns: list[Column]) -> str:
    winners = [column.name for column in columns if column.place == 1]
    top = max(column.card.total for column in columns)
    if len(winners) > 1:
        return f"{get_text_list(winners, 'and')} tie on {top}"
    return f"{winners[0]} {'win' if winners == ['You'] else 'wins'} with {top}"


class Die(NamedTuple):
    """`face` is 0 before the turn's first roll."""

    place: int
    face: int = 0
    may_hold: bool = False
    held: bool = False
    tumbles: bool = False


class Cell(NamedTuple):
    """A filled box has a score. One that may be filled now has an offer, and one that may not has a reason."""

    score: int | None
    offer: int | None = None
    forbidden: str = ""


class Row(NamedTuple):
    box: Box
    cells: list[Cell]


class Tip(NamedTuple):
    choice: five_dice.Choice
    expected: float
    button: str


@dataclass
class Scene:
    """`since` is the version that the player last saw. `asks` is a button awaiting their confirmation."""

    game: Game
    since: int | None = None
    held: frozenset[int] | None = None
    refusal: str = ""
    asks: str = ""
    coaching: bool = False
    now: five_dice.Game = field(init=False)

    def __post_init__(self) -> None:
        self.now = self.game.now

    @cached_property
    def columns(self) -> list[Column]:
        seats = zip(self.game.seats, self.now.cards, self.now.places, strict=True)
        return [
            Column(seat.name, card, self.game.playing and number == self.now.seat, place)
            for number, (seat, card, place) in enumerate(seats)
        ]

    @cached_property
    def shown_seat(self) -> int:
        """The one column that a phone has room for."""
        return self.now.seat if self.game.shared else 0

    @property
    def halves(self) -> list[list[Row]]:
        offers = self.now.card.offers(self.now.dice) if self.now.dice and self.game.playing else {}
        return [[Row(box, self._cells(box, offers)) for box in boxes] for boxes in (NUMBER_BOXES, OTHER_BOXES)]

    def _cells(self, box: Box, offers: dict[Box, int]) -> list[Cell]:
        cells = [Cell(card.scores[box]) for card in self.now.cards]
        if offers and cells[self.now.seat].score is None:
            forbidden = "" if box in offers else f"Wild: {next(iter(offers)).label} first"
            cells[self.now.seat] = Cell(None, offers.get(box), forbidden)
        return cells

    @property
    def dice(self) -> list[Die]:
        if not self.now.dice:
            return [Die(place) for place in range(DICE)]
        held, may_hold = self.now.held if self.held is None else self.held, self.may_roll and self.game.playing
        just_rolled = self.since is not None and self.since < self.game.version
        return [
            Die(place, face, may_hold, may_hold and place in held, just_rolled and place not in self.now.held)
            for place, face in enumerate(self.now.dice)
        ]

    @cached_property
    def may_roll(self) -> bool:
        return bool(self.now.rolls_left) and not self.game.computer_to_move

    @cached_property
    def played(self) -> playback.Playback:
        return playback.since(self.game, self.since)

    @cached_property
    def says(self) -> str:
        card, dice = self.now.card, self.now.dice
        if self.game.computer_to_move:
            return "Master is working out its strategy. This happens once, and takes a few seconds."
        if not dice:
            prompt = f"{self.game.seats[self.now.seat].name} to roll." if self.game.shared else "Your roll."
            return " ".join([*self.played.in_brief, prompt])
        if card.is_wild(dice):
            forced, bonus = card.forced_box(dice), f", worth {WILD_BONUS} more" * bool(card.wild_bonus_for(dice))
            where = "Any open box will take it" if forced is None else f"It must go in {forced.label}, which is open"
            return f"Wild five alike{bonus}! {where}."
        who = f"{self.game.seats[self.now.seat].name}’s turn. " * self.game.shared
        return who + ("Tap dice to hold them, or fill a box." if self.now.rolls_left else "No rolls left. Fill a box.")

    @property
    def asked_box(self) -> Box | None:
        return BY_KEY.get(self.asks)

    @cached_property
    def tips(self) -> list[Tip] | None:
        """The best holds and boxes, or None while the table is being built."""
        if not (table := TABLE.if_ready()):
            return None
        advice = five_dice.advise(table, self.now.card, self.now.dice, self.now.rolls_left)
        best_box = next(each for each in advice if isinstance(each.choice, Box))
        shown = advice[:4] if best_box in advice[:4] else [*advice[:3], best_box]
        return [Tip(choice, expected, self._button_for(choice)) for choice, expected in shown]

    def _button_for(self, choice: five_dice.Choice) -> str:
        if isinstance(choice, Box):
            return f"{choice.key}!"
        return "hold:" + "".join(map(str, sorted(places_of(choice, self.now.dice, self.now.held))))

    @property
    def verdict(self) -> str:
        return who_won(self.columns) if len(self.columns) > 1 else f"You scored {self.columns[0].card.total}"

    @cached_property
    def best(self) -> Standing | None:
        return Standing.objects.of(self.game.player, standings.BEST)

    @cached_property
    def best_this_week(self) -> Standing | None:
        return Standing.objects.of(self.game.player, standings.best_tables(self.game.updated)["week"])
