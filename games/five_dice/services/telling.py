"""The news that a game makes. Call these with the game locked, and with any other player who is to be told."""

from django.utils import timezone

from games.five_dice import patience
from games.five_dice.models import Game, Seat
from games.news import services as news
from games.news.models import Code
from games.players.models import Block, Player


def missing(game: Game, actor: Player | None) -> Seat | None:
    """The person for whom others wait, if they are away."""
    seat = patience.awaited(game)
    return seat if seat and not seat.is_here and not seat.belongs_to(actor) else None


def tell_the_table(game: Game, actor: Player | None) -> None:
    """After any change to a live game but a move that leaves nobody missing."""
    awaited = patience.awaited(game)
    true_codes = [Code.READY] if game.gathering else [Code.TURN, Code.NUDGE]
    stood_in = [seat.player_id for seat in game.seats if seat.stood_in and seat.player_id and game.playing]
    game.notices.filter(code=Code.STAND_IN).exclude(player__in=stood_in).delete()
    waits = game.notices.filter(code__in=[Code.READY, Code.TURN, Code.NUDGE])
    (waits.exclude(player=awaited.player_id, code__in=true_codes) if awaited else waits).delete()
    if (seat := missing(game, actor)) and seat.player_id:
        waits.filter(code=Code.TURN).exclude(version=game.version).update(is_read=False)  # they left halfway
        news.tell(seat.player_id, true_codes[0], this_turn(game), game=game, version=game.version)


def tell_of_the_end(game: Game, actor: Player | None) -> None:
    """Someone who seems to be there may have just gone. If not, their page notes it as seen before any alert."""
    for seat in game.seats:
        if seat.player_id and not (seat.left or seat.belongs_to(actor)):
            due = seat.here_until if seat.is_here else timezone.now()
            news.tell(seat.player_id, Code.END, game.slug, game=game, alert_due=due)


def tell_of_a_stand_in(seat: Seat) -> None:
    if seat.player_id:
        news.tell(seat.player_id, Code.STAND_IN, this_turn(seat.game), game=seat.game)


def this_turn(game: Game) -> str:
    return f"{game.slug} {game.now.turns_done}"


def may_challenge(sender: Player | None, player: Player) -> bool:
    if sender == player or not player.has_account or not player.takes_challenges or player.suspended:
        return False
    return not sender or not (sender.suspended or Block.objects.between(sender, player).exists())


def other_party(game: Game) -> int | None:
    """The player, at no seat of this game, who is told when it is finished."""
    if game.is_duel:
        return game.duel.rival.player_id if game.duel.rival else None
    seat = game.original_seat
    return seat.player_id if seat else game.challenged_id


def tell_the_other_party(game: Game, player: Player, other: Player | None) -> None:
    """Of a challenge that has just been finished. Doing it again and again makes no more lines."""
    player.notices.filter(code=Code.CHALLENGE, game__slug=game.original).delete()
    if not other or other == player:
        return
    if game.original:
        news.tell(other.pk, Code.ANSWER, f"{game.original} {player.pk}", player.pk, game=game, is_read=False)
    elif may_challenge(player, other):
        news.tell(other.pk, Code.CHALLENGE, game.slug, player.pk, game=game)


def note_as_seen(player: Player | None, game: Game) -> bool:
    """For the page that a line leads to. Says whether it was news. It needs no lock."""
    if not player:
        return False
    unread = player.notices.unread().filter(game=game)
    # Looking first spares most pages a write.
    return unread.exists() and bool(unread.update(is_read=True))
