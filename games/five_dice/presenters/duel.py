"""A duel: the card that fills beside the player's, its result, and a player's own page of duels."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engines import five_dice
from games.engines.five_dice import Level
from games.engines.five_dice.same_dice import first_turns
from games.five_dice import names
from games.five_dice.models import Duel, Game
from games.five_dice.models.duel import NEWCOMER
from games.five_dice.services.settling import has_room
from games.five_dice.templatetags.dice import signed
from games.five_dice.words import box_name
from games.players.models import Player
from games.web.words import written

from .same_dice import Side, SideBySide, computer_on

COMPANION = Level.SHARP
RECENT = 15


class Companion(NamedTuple):
    """Whoever else plays a duel's dice, as far as its player has got. Their rolls are never in it."""

    name: str
    card: five_dice.Card
    says: str

    @classmethod
    def of(cls, game: Game) -> "Companion":
        side = _other_side(game)
        actions = first_turns(side.actions, game.now.turns_done)
        card = five_dice.Game.of(1, actions).card
        if actions and isinstance(last := actions[-1], five_dice.Fill):
            told = {"name": side.name, "points": card.scores[last.box], "box": box_name(last.box)}
            return cls(side.name, card, _("%(name)s put %(points)s in %(box)s.") % told)
        if game.duel.rival:
            return cls(side.name, card, _("You have the same dice as %(name)s had.") % {"name": side.name})
        return cls(side.name, card, _("Nobody is waiting, so a computer plays beside you."))


def _other_side(game: Game) -> Side:
    rival = game.duel.rival
    if rival and rival.game.finished:
        return Side.of(rival.game, 0, is_you=False)
    return computer_on(game, COMPANION)._replace(name=names.of_computer(COMPANION))


@dataclass
class DuelResult:
    """Of a finished game, from its own side."""

    duel: Duel
    viewer: Player | None

    @property
    def is_own(self) -> bool:
        return self.duel.game.seats[0].belongs_to(self.viewer)

    @cached_property
    def both(self) -> SideBySide:
        game = self.duel.game
        own = Side.of(game, 0, is_you=game.seats[0].is_own_play_of(self.viewer))
        return SideBySide(own, _other_side(game).told_from(own))

    @property
    def rival(self) -> Player | None:
        rival = self.duel.rival
        return rival.player if rival and self.duel.has_met and rival.player != self.viewer else None

    @property
    def rating(self) -> str:
        if self.duel.rating is None or self.duel.change is None:
            return ""
        told = {"rating": round(self.duel.rating), "change": signed(self.duel.change)}
        return _("That made your rating %(rating)d (%(change)s).") % told

    @property
    def unrated_because(self) -> str:
        duel = self.duel
        if duel.state != Duel.State.SETTLED or duel.rating is not None or not duel.rival:
            return ""
        if not duel.by_account:
            return _("It is not rated, because you began it as a guest.")
        if not duel.rival.by_account:
            return _("It is not rated, because your rival began as a guest.")
        return _("It is not rated, because you two had a rated duel that day already.")

    @property
    def headline(self) -> str:
        duel, rival = self.duel, self.duel.rival
        if duel.state == Duel.State.VOID:
            return _("A duel with yourself")
        if duel.state == Duel.State.SETTLED and rival:
            name = {"name": names.in_public(rival.game)[0]}
            if duel.points == 0.5:
                return _("You tied with %(name)s") % name
            return (_("You beat %(name)s") if duel.points else _("You lost to %(name)s")) % name
        if duel.state == Duel.State.TAKEN:
            return _("Someone is playing your dice")
        if duel.is_waiting:
            return _("Your game waits for a rival")
        return _("Only the computer played your dice")

    @property
    def says(self) -> str:
        duel, own = self.duel, {"score": self.duel.game.now.card.total}
        if duel.state == Duel.State.VOID:
            return _("Both games turned out to be yours when you signed in, so it does not count.")
        if duel.state == Duel.State.SETTLED and duel.rival:
            return _("%(score)d against %(theirs)d.") % (own | {"theirs": duel.rival.game.now.card.total})
        if duel.state == Duel.State.TAKEN:
            return _("You scored %(score)d. You will be told how it ends.") % own
        if duel.is_waiting and self.viewer and self.viewer.suspended:
            return _("You scored %(score)d. It meets nobody while you are suspended.") % own
        if duel.is_waiting and duel.waits_until:
            until = {"day": written(duel.waits_until)}
            return _("You scored %(score)d. If someone plays these dice by %(day)s, you will be told.") % (own | until)
        if duel.state == Duel.State.UNMATCHED:
            return _("You scored %(score)d. Three of your games were waiting already, so this one does not.") % own
        return _("You scored %(score)d. Nobody came within a week.") % own

    @property
    def address(self) -> str:
        return reverse("five_dice:result", args=[self.duel.game.slug])


def results_of(player: Player, games: list[int]) -> list[DuelResult]:
    """Latest first, in two queries."""
    duels = list(Duel.objects.filter(game__in=games).select_related("rival").order_by("-pk"))
    sides = [side for duel in duels for side in (duel, duel.rival) if side]
    found = {game.pk: game for game in Game.objects.filter(pk__in=[side.game_id for side in sides]).with_seats()}
    for side in sides:
        side.game = found[side.game_id]
    return [DuelResult(duel, player) for duel in duels]


@dataclass
class DuelsPresenter:
    player: Player | None

    @cached_property
    def unfinished(self) -> Game | None:
        duel = self.player.duels.playing().select_related("game").order_by("pk").first() if self.player else None
        return duel.game if duel else None

    @cached_property
    def rated(self) -> int:
        return self.player.duels.rated().count() if self.player else 0

    @property
    def rating(self) -> int:
        return round((self.player.duels.rating() if self.player else NEWCOMER)[0])

    @property
    def to_settle(self) -> str:
        more = Duel.SETTLED_AFTER - self.rated
        if more <= 0:
            return ""
        words = ngettext(
            "%(more)d more rated duel settles it, and puts it on the table.",
            "%(more)d more rated duels settle it, and put it on the table.",
            more,
        )
        return words % {"more": more}

    @property
    def has_room(self) -> bool:
        return not self.player or has_room(self.player)

    @property
    def recent(self) -> list[DuelResult]:
        """Those that still wait are among them, however many were played since."""
        if not self.player:
            return []
        finished = self.player.duels.filter(game__state=Game.State.FINISHED).values_list("game", flat=True)
        waiting = self.player.duels.waiting().values_list("game", flat=True)
        return results_of(self.player, [*waiting, *finished.order_by("-pk")[:RECENT]])
