"""What becomes of a duel's game once it is finished: it waits, expires, or settles both sides."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from games.engines.rating import Estimate, updated
from games.five_dice import standings
from games.five_dice.models import Duel
from games.five_dice.models.duel import NEWCOMER
from games.news import services as news
from games.news.models import Code, Notice
from games.players.models import Player
from games.players.periods import start_of_day


def finish(duel: Duel, players: dict[int, Player], actor: Player | None) -> None:
    """Call with both sides' players locked."""
    if duel.state != Duel.State.PLAYING:
        return
    if duel.rival:
        _settle(duel.rival, duel, players)
    elif duel.may_wait and duel.player and has_room(duel.player):
        duel.state, duel.waits_until = Duel.State.WAITING, timezone.now() + Duel.WAITS
        duel.save()
    else:
        duel.state = Duel.State.UNMATCHED
        duel.save()
    for side in filter(None, [duel, duel.rival]):
        if not (actor and side.player_id == actor.pk):
            _tell(side)


def has_room(player: Player) -> bool:
    return player.duels.waiting().count() < Duel.MOST_WAITING


def expire_overdue() -> None:
    for number, player_id in Duel.objects.overdue().values_list("pk", "player")[:500]:
        with transaction.atomic():
            Player.lock(player_id)
            if Duel.objects.overdue().filter(pk=number, player=player_id).update(state=Duel.State.EXPIRED):
                _tell(Duel.objects.get(pk=number))


def merge(guest: Player, player: Player) -> None:
    """None of a guest's duels is rated, so no rating changes."""
    list(Duel.objects.filter(player__in=[guest, player], state=Duel.State.WAITING).select_for_update().order_by("pk"))
    met = list(guest.duels.filter(rival__player=player).values_list("pk", "rival"))
    both_sides = Duel.objects.filter(pk__in=[side for pair in met for side in pair])
    Notice.objects.filter(game__duel__in=both_sides).delete()
    both_sides.update(state=Duel.State.VOID, points=None)
    room = Duel.MOST_WAITING - player.duels.waiting().count()
    too_many = list(guest.duels.waiting().order_by("-pk").values_list("pk", flat=True)[room:])
    Duel.objects.filter(pk__in=too_many).update(state=Duel.State.UNMATCHED)
    guest.duels.update(player=player)


def rate_again(rated: list[Duel]) -> None:
    """Takes all of one player's rated duels, in order."""
    rating = NEWCOMER
    for duel in rated:
        stored = duel.rating, duel.deviation, duel.change
        _rate(duel, rating)
        if (duel.rating, duel.deviation, duel.change) != stored:
            duel.save(update_fields=["rating", "deviation", "change"])
        rating = duel.rating_after


def _settle(first: Duel, second: Duel, players: dict[int, Player]) -> None:
    """A rival who has been deleted counts at the rating that they had when the two were paired."""
    is_rated = first.by_account and second.by_account and not _were_rated_today(first, second)
    ratings = {side: side.player.duels.rating() for side in (first, second) if side.player}
    now = _after_all_others(players)
    for side, rival in ((first, second), (second, first)):
        side.state, side.settled_at = Duel.State.SETTLED, now
        side.points = _points(side.game.now.card.total, rival.game.now.card.total)
        if rival in ratings:
            side.rival_rating, side.rival_deviation = ratings[rival]
        if is_rated and side in ratings:
            _rate(side, ratings[side])
        side.save()
        if is_rated and side.player_id:
            standings.post_duels(players[side.player_id], side)


def _were_rated_today(one: Duel, other: Duel) -> bool:
    if not one.player or not other.player:
        return False
    todays = one.player.duels.rated().filter(settled_at__gte=start_of_day(timezone.now()))
    return todays.filter(rival__player=other.player).exists()


def _after_all_others(players: dict[int, Player]) -> datetime:
    """A rebuild goes by these times, and two machines' clocks may differ."""
    latest = (player.duels.rated().values_list("settled_at", flat=True).last() for player in players.values())
    return max([timezone.now(), *(at + timedelta(microseconds=1) for at in latest if at)])


def _points(total: int, against: int) -> float:
    if total == against:
        return 0.5
    return 1 if total > against else 0


def _rate(duel: Duel, before: Estimate) -> None:
    assert duel.points is not None
    duel.rating, duel.deviation = updated(before, duel.rivals_rating, duel.points)
    duel.change = round(duel.rating) - round(before[0])


def _tell(duel: Duel) -> None:
    """What has become of it replaces any earlier word of it."""
    if duel.player_id:
        Notice.objects.filter(game=duel.game_id, code=Code.DUEL).delete()
        news.tell(duel.player_id, Code.DUEL, duel.game.slug, game=duel.game)
