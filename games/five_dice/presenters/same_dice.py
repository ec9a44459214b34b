"""An invitation to play a game's dice, and two games on the same dice side by side."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple, Self

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engines import five_dice
from games.engines.five_dice import Level, Rules
from games.engines.five_dice.computers import play_solo
from games.engines.five_dice.same_dice import Turn, actions_of, parting, turns_of
from games.five_dice import logs, lookalikes, names, secrecy, words
from games.five_dice.models import Game, Seat
from games.five_dice.table_file import TABLES
from games.players.models import Player, today
from games.web.charts import Chart

from .card import CardPresenter, Column
from .position import Comparison, PositionPresenter

MOST_CHALLENGERS = 30


class Skill(NamedTuple):
    """In whole points, which with the average of best play add up to the score."""

    name: str
    luck: int
    mistakes: int


class Side(NamedTuple):
    """One of the two, as a solo game. `review` is an address, which only a computer's own play lacks."""

    name: str
    rules: Rules
    actions: list[five_dice.Action]
    review: str = ""
    is_you: bool = False

    @classmethod
    def of(cls, game: Game, seat: int, is_you: bool) -> Self:
        review = f"{reverse('five_dice:review', args=[game.slug])}?seat={seat + 1}"
        name = _("You") if is_you else names.in_public(game)[seat]
        return cls(name, game.rules, list(actions_of(seat, len(game.seats), game.actions)), review, is_you)

    @property
    def card(self) -> five_dice.Card:
        return five_dice.Game.of(1, self.actions, self.rules).card

    @property
    def skill(self) -> Skill:
        review = logs.reviewed(TABLES[self.rules].points.get(), 1, "\n".join(map(str, self.actions)), 0)
        mistakes = round(review.mistakes)
        return Skill(self.name, self.card.total - round(review.start) + mistakes, mistakes)

    def told_from(self, other: "Side") -> Self:
        if self.is_you and other.is_you:
            return self._replace(name=_("You before"))
        return self._replace(name=lookalikes.numbered(self.name, [other.name]))


def computer_on(game: Game, level: Level) -> Side:
    return Side(words.level_name(level), game.rules, _computers_play(game.rules, level, game.secret, game.dice_seat))


@lru_cache(maxsize=256)
def _computers_play(rules: Rules, level: Level, secret: str, dice_seat: int) -> list[five_dice.Action]:
    """It sees only the dice on the table, as a person does."""
    return play_solo(level, secret, TABLES[rules].points.get() if level == Level.MASTER else None, dice_seat, rules)


class Parted(NamedTuple):
    view: PositionPresenter
    choices: list[tuple[str, Comparison]]
    same_numbers: bool


class Round(NamedTuple):
    """`lead` is the first side's, after it."""

    number: int
    turns: tuple[Turn, Turn]
    lead: int


@dataclass
class SideBySide:
    first: Side
    second: Side

    @classmethod
    def of(cls, game: Game, viewer: Player | None) -> Self:
        """Beside the game that it was set against, or beside Master if there is none, or none any longer."""
        first = Side.of(game, 0, is_you=game.seats[0].is_own_play_of(viewer))
        seat = game.original_seat
        return cls(first, _original_side(seat, viewer, first) if seat else computer_on(game, Level.MASTER))

    @property
    def card(self) -> CardPresenter:
        sides = self.first, self.second
        top = max(side.card.total for side in sides)
        return CardPresenter([Column(side.name, side.card, 1 if side.card.total == top else 2) for side in sides])

    @property
    def has_rival(self) -> bool:
        """Whether the second side is a game that was played, and not Master in the place of one."""
        return bool(self.second.review)

    @property
    def margin(self) -> int:
        return abs(self.rounds[-1].lead)

    @cached_property
    def skills(self) -> list[Skill]:
        return [self.first.skill, self.second.skill]

    @property
    def who_played_better(self) -> str:
        """Luck aside, which is whoever's choices gave up less."""
        gap = self.skills[1].mistakes - self.skills[0].mistakes
        if not gap:
            return _("Luck aside, both played equally well.")
        better, points = self.first if gap > 0 else self.second, abs(gap)
        if better.is_you and not (self.first.is_you and better is self.second):
            words = ngettext(
                "Luck aside, you played better, by %(points)d point.",
                "Luck aside, you played better, by %(points)d points.",
                points,
            )
        else:
            words = ngettext(
                "Luck aside, %(name)s played better, by %(points)d point.",
                "Luck aside, %(name)s played better, by %(points)d points.",
                points,
            )
        return words % {"name": better.name, "points": points}

    @cached_property
    def rounds(self) -> list[Round]:
        pairs = zip(*(turns_of(side.actions, side.rules) for side in (self.first, self.second)), strict=True)
        return [Round(number, (one, other), one.total - other.total) for number, (one, other) in enumerate(pairs, 1)]

    @cached_property
    def widest(self) -> Round | None:
        """The turn in which their points differed most."""
        found = max(self.rounds, key=_gap)
        return found if _gap(found) else None

    @property
    def chart(self) -> Chart:
        marked = [self.widest.number] if self.widest else []
        return Chart([0, *(each.lead for each in self.rounds)], marked, least_step=1)

    @cached_property
    def parted(self) -> Parted | None:
        if not (found := parting(self.first.actions, self.second.actions, self.first.rules)):
            return None
        view = PositionPresenter(found.position)
        choices = [(self.first.name, view.compare(found.first)), (self.second.name, view.compare(found.second))]
        return Parted(view, choices, found.first == found.second)


def _gap(both: Round) -> int:
    return abs(both.turns[0].points - both.turns[1].points)


def _original_side(seat: Seat, viewer: Player | None, beside: Side) -> Side:
    return Side.of(seat.game, seat.number, is_you=seat.is_own_play_of(viewer)).told_from(beside)


class Challenger(NamedTuple):
    """`address` is their result's, and `lead` is theirs."""

    name: str
    score: int
    lead: int
    address: str

    @property
    def margin(self) -> int:
        return abs(self.lead)


def challengers_of(game: Game) -> list[Challenger]:
    """The latest who finished a day's try from this one's invitation. For its own player's eyes."""
    if not game.day:
        return []
    invited = Game.objects.finished().filter(day=game.day, original=game.slug, seat__try_for=game.day)
    latest = invited.exclude(seat__player=game.seats[0].player).order_by("-updated", "-pk")[:MOST_CHALLENGERS]
    found = []
    for each in latest.with_seats():
        score = each.seats[0].total or 0
        found.append(Challenger(names.in_public(each)[0], score, score - game.now.card.total, _result_address(each)))
    return found


def _result_address(game: Game) -> str:
    return reverse("five_dice:result", args=[game.slug])


class InvitationPresenter:
    """Until the viewer has finished these dice, it shows nothing of the game but a name and a score."""

    def __init__(self, game: Game, seat: int, viewer: Player | None) -> None:
        self.game, self.seat, self.viewer = game, seat, viewer
        self.name, self.score = names.in_public(game)[seat], game.seats[seat].total
        self.own = game.seats[seat].is_own_play_of(viewer)
        self.is_today = game.day == today()
        address = reverse("five_dice:invitation", args=[game.slug])
        self.address = f"{address}?seat={seat + 1}" if seat else address

    @cached_property
    def attempt(self) -> Game | None:
        """The viewer's latest game from this invitation, or else their try on the same day."""
        if not self.viewer:
            return None
        games = Game.objects.exclude(pk=self.game.pk).exclude(state=Game.State.ABANDONED)
        dice = {"original": self.game.slug, "dice_seat": self.game.dice_seat + self.seat}
        found = games.filter(kind=Game.Kind.CHALLENGE, seat__player=self.viewer, **dice).order_by("-pk").first()
        if not found and self.game.day:
            return games.tries_of(self.viewer, [self.game.day]).first()
        return found

    @property
    def is_taken_up(self) -> bool:
        """Whether the viewer's attempt is set against this game. A day's try may have begun without it."""
        return bool(self.attempt and self.attempt.original == self.game.slug)

    @property
    def link_back(self) -> str:
        """Where the sender can see the viewer's finished attempt beside their own game."""
        if not self.attempt or self.own:
            return ""
        if self.is_taken_up:
            return _result_address(self.attempt)
        return reverse("five_dice:invitation", args=[self.attempt.slug])

    @property
    def tells_its_player(self) -> bool:
        may_play = self.may_start or bool(self.attempt and self.attempt.playing)
        return bool(self.game.seats[self.seat].player_id) and not self.own and may_play

    @property
    def challengers(self) -> list[Challenger]:
        return challengers_of(self.game) if self.own else []

    @property
    def may_start(self) -> bool:
        if self.is_today:
            return not self.own and not self.attempt
        return not secrecy.is_sealed(self.game)

    @cached_property
    def both(self) -> SideBySide | None:
        if not self.attempt or not self.attempt.finished:
            return None
        own = Side.of(self.attempt, 0, is_you=True)
        return SideBySide(own, _original_side(self.game.seats[self.seat], self.viewer, own))
