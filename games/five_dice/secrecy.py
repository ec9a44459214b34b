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
    """Whether somebody may still begin or finish a duel, or a day's try, on these dice."""
    if game.is_duel:
        return game.duel.is_open
    if not game.day or game.day < yesterday():
        return False
    return game.day >= today() or Game.objects.filter(day=game.day, state=Game.State.PLAYING).exists()


def shown_secret(game: Game) -> str | None:
    """It is kept back until every game on it has ended."""
    return game.secret if game.has_ended and not is_sealed(game) else None


def hides_rolls(game: Game, viewer: Player | None) -> bool:
    if not is_sealed(game):
        return False
    if game.is_duel:
        return not game.seats_of(viewer)
    return not (viewer and viewer.seats.finished().filter(try_for=game.day).exists())


def is_open_duel(game: Game) -> bool:
    """Not even its own player gets its record, or a link to its dice."""
    return game.is_duel and is_sealed(game)


def record(game: Game, names: list[str]) -> dict[str, object]:
    """What anyone needs to check the dice."""
    facts: dict[str, object] = {
        "seats": names,
        "hash": fingerprint(game),
        "secret": shown_secret(game),
        "log": [] if is_open_duel(game) else game.log.splitlines(),
    }
    if not game.is_classic:
        facts["rules"] = game.rules_name
    return facts | {"seats_before": game.dice_seat} if game.dice_seat else facts
