"""Stores a game's log directly, so that a test need make only the moves that it is about."""

from django.utils import timezone

from games.engines.five_dice import CLASSIC, Fill, computers
from games.five_dice import secrecy
from games.five_dice.models import Game, Seat
from games.five_dice.table_file import TABLES

# Rolled at every turn, with the boxes filled in order, these total 62 and 116.
LOW, HIGH = "12346", "56666"


def log_of(*hands):
    """A whole game, in which each seat rolls its hand at every turn."""
    return [line for box in CLASSIC.boxes for hand in hands for line in (f"roll {hand} -----", f"fill {box.key}")]


def read_again(game):
    game.refresh_from_db()
    for worked_out in ("now", "seats"):
        vars(game).pop(worked_out, None)
    return game


def with_log(game, *lines):
    log = "".join(f"{line}\n" for line in lines)
    Game.objects.filter(pk=game.pk).update(log=log, version=len(lines), updated=timezone.now())
    return read_again(game)


def up_to_the_last_move(game, level=None):
    """Plays on with the game's own dice, short of the last box that a person fills, which it gives.

    People play as `level`, or else roll once a turn and fill the first box on offer.
    """
    now, log, dice = read_again(game).now, game.actions, secrecy.dice_of(game)
    while not now.over:
        computer = game.seats[now.seat].played_by
        if plays_as := computer or level:
            table = TABLES[game.rules].points.if_ready()
            turn = list(computers.play_turn(plays_as, now, dice, secrecy.fingerprint(game), table))
        elif now.dice:
            turn = [Fill(next(iter(now.card.offers(now.dice))))]
        else:
            turn = [now.roll([], dice)]
        for action in turn:
            now = now.after(action)
        log += turn
        if not computer:
            last = len(log) - 1
    with_log(game, *log[:last])
    return log[last].box


def store_finished(players, totals, kind=Game.Kind.OWN, **first_seat):
    """Only the figures, with no log. A player may be a computer's level."""
    game = Game.objects.create(kind=kind, state=Game.State.FINISHED)
    seats = [
        Seat(game=game, number=number, total=total, level=who)
        if isinstance(who, str)
        else Seat(game=game, number=number, total=total, player=who, closed_at=timezone.now())
        for number, (who, total) in enumerate(zip(players, totals, strict=True))
    ]
    for name, value in first_seat.items():
        setattr(seats[0], name, value)
    Seat.objects.bulk_create(seats)
    return game


def totals_of(game):
    return list(game.seat_set.order_by("number").values_list("total", flat=True))


def score_of(game):
    return totals_of(game)[0]
