"""Begins a duel, on a waiting game's dice if there is one, and finishes those that were left."""

from contextlib import suppress

from django.db.models import Q
from django.utils import timezone

from games.engines.five_dice import Level
from games.five_dice.models import Duel, Game, Seat
from games.five_dice.models.duel import NEWCOMER, DuelQuerySet
from games.players.models import Player
from games.players.periods import start_of_day
from games.web.errors import Problem

from . import changes, moves, settling


def start(player: Player) -> Game:
    """Gives the player's unfinished game, if they have one."""
    finish_those_left(player.duels.all())
    with player.locked():
        if unfinished := player.duels.playing().select_related("game").order_by("pk").first():
            return unfinished.game
        player.check_not_suspended()
        changes.NEW_GAMES.spend(player.pk)
        rating = player.duels.rating()
        duel = Duel(player=player, by_account=player.has_account, level=round(rating[0]))
        rival = _take_waiting_game(player, duel.level)
        dice = {"secret": rival.game.secret} if rival else {}
        duel.game = changes.new_game(Game.Kind.DUEL, [Seat(player=player)], **dice)
        if rival:
            duel.rival = rival
            duel.rival_rating, duel.rival_deviation = rival.player.duels.rating() if rival.player else NEWCOMER
        else:
            duel.may_wait = settling.has_room(player)
        duel.save()
        if rival:
            Duel.objects.filter(pk=rival.pk).update(rival=duel, rival_rating=rating[0], rival_deviation=rating[1])
        return duel.game


def finish_those_left(duels: DuelQuerySet) -> None:
    """Relaxed plays them out, so that neither walking away nor deleting an account dodges a bad start."""
    left = duels.playing().filter(Q(game__updated__lt=timezone.now() - Duel.LEFT_AFTER) | Q(player=None))
    for game in Game.objects.filter(pk__in=left.values("game")[:200]).with_seats():
        with suppress(Problem), changes.editing(None, game):  # it may have been deleted meanwhile
            if left.filter(game=game).exists():
                game.seats[0].stood_in = True
                game.seats[0].save(update_fields=["stood_in"])
                moves.play_out(game, Level.RELAXED)


def _take_waiting_game(player: Player, level: int) -> Duel | None:
    """Of two who race for one, the second finds it taken and looks again."""
    while chosen := _best_match(player, level):
        if Duel.objects.waiting().filter(pk=chosen.pk).exclude(player=player).update(state=Duel.State.TAKEN):
            return Duel.objects.select_related("game", "player").get(pk=chosen.pk)
    return None


def _best_match(player: Player, level: int) -> Duel | None:
    """Accounts get accounts where they can, which makes the duel rated, and guests get guests."""
    anyones = (
        Duel.objects.waiting()
        .filter(player__suspended="")
        .exclude(player=player)
        .exclude(player__in=player.blocks.values("blocked"))
        .exclude(player__in=player.blocks_against.values("player"))
    )
    rated_today = player.duels.rated().filter(settled_at__gte=start_of_day(timezone.now()), rival__player__isnull=False)
    # SQLite uses the index for a list, and not for a bare truth value.
    alike = anyones.filter(by_account__in=[player.has_account])
    unlike = anyones.filter(by_account__in=[not player.has_account])
    for waiting in (alike.exclude(player__in=rated_today.values("rival__player")), unlike, alike):
        if found := _nearest(waiting, level):
            return found
    return None


def _nearest(waiting: DuelQuerySet, level: int) -> Duel | None:
    above = waiting.filter(level__gte=level).order_by("level", "pk").first()
    below = waiting.filter(level__lt=level).order_by("-level", "-pk").first()
    return min(filter(None, [above, below]), key=lambda duel: abs(duel.level - level), default=None)
