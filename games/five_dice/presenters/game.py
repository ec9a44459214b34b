"""Everything that the play page shows of one game."""

from dataclasses import dataclass, field
from functools import cached_property

from django.utils.translation import gettext as _

from games.engines import five_dice
from games.engines.five_dice import Box, Level
from games.engines.five_dice.boxes import BY_KEY, DICE
from games.five_dice import names, patience, standings
from games.five_dice.models import Game
from games.five_dice.words import box_name
from games.players.models import Player, Standing

from . import coach, playback
from .card import CardPresenter, Column, who_won
from .duel import Companion
from .ending import EndingPresenter
from .live import LivePresenter
from .position import DieButton


@dataclass
class GamePresenter:
    """`since` is the version that the viewer last saw, and `just_moved` says that the action after it was theirs.

    `asks` is a button awaiting their confirmation.
    """

    game: Game
    viewer: Player | None
    since: int | None = None
    just_moved: bool = False
    held: frozenset[int] | None = None
    refusal: str = ""
    asks: str = ""
    coaching: bool = False
    now: five_dice.Game = field(init=False)

    def __post_init__(self) -> None:
        self.now = self.game.now

    @cached_property
    def live(self) -> LivePresenter | None:
        return LivePresenter(self.game, self.viewer) if self.game.live else None

    @cached_property
    def names(self) -> list[str]:
        return self.live.names if self.live else names.at_the_table(self.game)

    @property
    def title(self) -> str:
        return names.title(self.game, self.names)

    @cached_property
    def own_seat(self) -> int | None:
        """The viewer's, whose column is always in view. A watcher has none, and nor has a shared device."""
        if not self.live:
            return None if self.game.shared else 0
        mine = [seat.number for seat in self.live.mine]
        return self.now.seat if self.now.seat in mine else next(iter(mine), None)

    @cached_property
    def my_turn(self) -> bool:
        return self.game.is_turn_of(self.viewer)

    @cached_property
    def companion(self) -> Companion | None:
        return Companion.of(self.game) if self.game.is_duel else None

    @cached_property
    def columns(self) -> list[Column]:
        beside = [Column(self.companion.name, self.companion.card, 0)] if self.companion else []
        return [*self._seats_columns, *beside]

    @cached_property
    def _seats_columns(self) -> list[Column]:
        cards, places = self.now.cards, self.now.places
        return [
            Column(
                self.names[number],
                cards[number],
                places[number],
                to_move=self.game.playing and number == self.now.seat,
                is_you=number == self.own_seat,
                seat=seat if self.live else None,
            )
            for number, seat in enumerate(self.game.seats)
        ]

    @cached_property
    def shown_seat(self) -> int:
        """The column that a phone shows beside the viewer's own: the mover's, or else that of whoever moved last."""
        if self.now.seat != self.own_seat:
            return self.now.seat
        return (self.now.seat - 1) % len(self.columns)

    @property
    def card(self) -> CardPresenter:
        offers = self.now.card.offers(self.now.dice) if self.now.dice and self.my_turn else {}
        return CardPresenter(self.columns, offers)

    @property
    def dice(self) -> list[DieButton]:
        if not self.now.dice:
            return [DieButton(place) for place in range(DICE)]
        held = self.now.held if self.held is None else self.held
        may_hold = self.may_roll
        just_rolled = self.since is not None and self.since < self.game.version
        return [
            DieButton(
                place,
                face,
                may_hold=may_hold,
                held=place in held if may_hold else not self.my_turn and place in self.now.held,
                tumbles=just_rolled and place not in self.now.held,
            )
            for place, face in enumerate(self.now.dice)
        ]

    @cached_property
    def may_roll(self) -> bool:
        return bool(self.now.rolls_left) and self.my_turn

    @cached_property
    def played(self) -> playback.Playback:
        return playback.since(self.game, self.names, self.since, self.just_moved)

    @cached_property
    def says(self) -> str:
        if self.awaits_master:
            return _("Master is working out its strategy. This happens once, and takes a few seconds.")
        if not self.my_turn:
            return self._says_of_another()
        if self.live and self.live.may_lose_seat:
            return _("A computer can now be asked to play for you, which takes your score off the tables.")
        if self.live and self.live.is_warned and self.game.is_slow:
            return _("After three days without a move, a computer can be asked to play for you.")
        if self.live and self.live.is_warned:
            return _("Still there? After two minutes without a move, a computer can be asked to play for you.")
        mover = {"name": self.mover}
        if not self.now.dice:
            prompt = _("%(name)s to roll.") % mover if self.game.shared else _("Your roll.")
            earlier = [self.companion.says] if self.companion else self.played.in_brief
            return " ".join([*earlier, prompt])
        if self.now.card.is_wild(self.now.dice):
            return self._says_of_a_wild_roll()
        prompt = _("Tap dice to hold them, or fill a box.") if self.now.rolls_left else _("No rolls left. Fill a box.")
        return " ".join([_("%(name)s’s turn.") % mover, prompt]) if self.game.shared else prompt

    @cached_property
    def awaits_master(self) -> bool:
        return self.game.computer_to_move == Level.MASTER and not self.game.is_paused

    @property
    def mover(self) -> str:
        return self.names[self.now.seat]

    def _says_of_a_wild_roll(self) -> str:
        card, dice = self.now.card, self.now.dice
        wild = _("Wild five alike!")
        if bonus := card.wild_bonus_for(dice):
            wild = _("Wild five alike, worth %(bonus)d more!") % {"bonus": bonus}
        where = _("Any open box will take it.")
        if (forced := card.forced_box(dice)) is not None:
            where = _("It must go in %(box)s, which is open.") % {"box": box_name(forced)}
        return f"{wild} {where}"

    def _says_of_another(self) -> str:
        mover = {"name": self.mover}
        if self.live and self.live.is_stood_in:
            return _("A computer is playing your seat.")
        if self.game.computer_to_move:
            return _("Everyone is away, so the game is paused.")
        if self.live and self.live.may_call_stand_in and self.game.is_slow:
            return _("%(name)s has not moved for over three days.") % mover
        if self.live and self.live.may_call_stand_in:
            return _("%(name)s has not moved for over two minutes.") % mover
        if not self.now.dice:
            return " ".join([*self.played.in_brief, _("%(name)s to roll.") % mover])
        return (_("%(name)s is choosing.") if self.now.rolls_left else _("%(name)s must fill a box.")) % mover

    @property
    def offers_alerts(self) -> bool:
        """Just after a move that leaves the viewer waiting, perhaps for days."""
        game = self.game
        if not game.is_slow or self.since is None or not patience.is_kept_waiting(self.viewer, game):
            return False
        return game.seats[game.as_at(self.since).seat].belongs_to(self.viewer)

    @property
    def asked_box(self) -> Box | None:
        return BY_KEY.get(self.asks)

    @cached_property
    def tips(self) -> coach.Tips | None:
        return coach.tips(self.now)

    @cached_property
    def afterword(self) -> coach.Afterword | None:
        if self.since is None or not self.game.coach_afterwards:
            return None
        return coach.afterword(self.game, self.since)

    @cached_property
    def results(self) -> list[Column]:
        """The columns as the ending speaks of them. A stand-in's total is not the viewer's."""
        named = zip(self._seats_columns, self.game.seats, names.beside_scores(self.game), strict=True)
        return [each._replace(name=name, is_you=each.is_you and not seat.had_stand_in) for each, seat, name in named]

    @property
    def verdict(self) -> str:
        if len(self.results) > 1:
            return who_won(self.results)
        return _("You scored %(total)d") % {"total": self.results[0].card.total}

    @cached_property
    def ending(self) -> EndingPresenter:
        is_new = self.since is not None and self.since < self.game.version
        return EndingPresenter(self.game, self.results, self.best, is_new)

    @property
    def counts(self) -> bool:
        """Whether the viewer's score in a live game is on the tables."""
        return bool(self.live) and self.own_seat is not None and not self.game.seats[self.own_seat].had_stand_in

    @cached_property
    def best(self) -> Standing | None:
        return Standing.objects.of(self.viewer, standings.BEST)

    @property
    def best_on_its_card(self) -> int | None:
        """For a card that has no table."""
        seat = self.viewer.seats.best_on(self.game.rules) if self.viewer else None
        return seat.total if seat else None

    @cached_property
    def best_this_week(self) -> Standing | None:
        return Standing.objects.of(self.viewer, standings.best_tables(self.game.updated)["week"])
