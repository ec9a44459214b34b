"""A game's secret: the dice that it gives, and who may see it and its rolls."""

from games.engines.five_dice import fair_dice
from games.engines.five_dice.game import DiceSource
from games.players.models import Player, today

from .models.game import Game, yesterday


def dice_of(game: Game) -> DiceSource:
    return fair_dice.source(game.secret, game.dice_seat)


def fingerprint(game: Game) -> str:
    return fair_dice.fingerprint(game.secret)


def is_sealed(game: Game) -> bool:
    """Whether these are a day's dice on which somebody may still begin or finish their try."""
    if not game.day or game.day < yesterday():
        return False
    return game.day >= today() or Game.objects.filter(day=game.day, state=Game.State.PLAYING).exists()


def shown_secret(game: Game) -> str | None:
    """It is kept back until every game on it has ended."""
    return game.secret if game.has_ended and not is_sealed(game) else None


def hides_rolls(game: Game, viewer: Player | None) -> bool:
    if not is_sealed(game):
        return False
    return not (viewer and viewer.seats.finished().filter(try_for=game.day).exists())


def record(game: Game, names: list[str]) -> dict[str, object]:
    """What anyone needs to check the dice."""
    facts: dict[str, object] = {
        "seats": names,
        "hash": fingerprint(game),
        "secret": shown_secret(game),
        "log": game.log.splitlines(),
    }
    return facts | {"seats_before": game.dice_seat} if game.dice_seat else facts
