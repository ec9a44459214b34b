"""Five Dice's news in words."""

from django.urls import reverse
from django.utils.translation import gettext as _

from games.five_dice import names
from games.five_dice.models import Game
from games.news.models import Code, Notice
from games.players.models import Player
from games.web.ways import Way
from games.web.words import sentences

from .card import Column, who_won
from .duel import DuelResult, results_of
from .live import LivePresenter


def in_words(reader: Player, notices: list[Notice]) -> dict[Notice, Way]:
    """However many there are, it takes four queries."""
    of_duels = [notice.game_id for notice in notices if notice.game_id and notice.code == Code.DUEL]
    others = [notice.game_id for notice in notices if notice.game_id and notice.code != Code.DUEL]
    duels = {result.duel.game_id: result for result in results_of(reader, of_duels)}
    games = {game.pk: game for game in Game.objects.filter(pk__in=others).with_seats()}
    originals = Game.objects.filter(slug__in=[game.original for game in games.values() if game.original])
    by_slug = {game.slug: game for game in originals.with_seats()}
    found = {}
    for notice in notices:
        if notice.game_id in duels:
            found[notice] = of_a_duel(duels[notice.game_id])
        elif notice.game_id in games:
            game = games[notice.game_id]
            if game.live:
                found[notice] = _among_friends(notice, LivePresenter(game, reader))
            else:
                found[notice] = _of_a_challenge(game, by_slug.get(game.original))
    return found


def of_a_duel(result: DuelResult) -> Way:
    left = _("You left it for a day, so a computer finished it.") if result.duel.game.seats[0].stood_in else ""
    return Way(result.headline, sentences(left, result.says, result.rating), result.address, picture="duel")


def _among_friends(notice: Notice, live: LivePresenter) -> Way:
    game, title = live.game, live.company
    if notice.code == Code.READY:
        title, says = _("Five Dice with friends"), _("Someone has joined, so you can start the game.")
    elif notice.code == Code.TURN:
        says = _("It is your turn.")
    elif notice.code == Code.NUDGE:
        nudgers = [live.names[seat.number] for seat in game.seats if seat.player_id == notice.sender_id]
        says = _("%(name)s nudges you. It is your turn.") % {"name": next(iter(nudgers), _("Someone"))}
    elif notice.code == Code.STAND_IN:
        says = _("A computer is playing your seat. You can take it back.")
    elif game.finished:
        says = _("The game is over. %(result)s.") % {"result": who_won(_results(live))}
    else:
        says = _("The game was closed before its end.")
    return Way(title, says, game.get_absolute_url(), picture="friends")


def _results(live: LivePresenter) -> list[Column]:
    game = live.game
    seats = zip(game.seats, names.beside_scores(game), game.now.cards, game.now.places, strict=True)
    return [Column(name, card, place, is_you=seat.is_own_play_of(live.viewer)) for seat, name, card, place in seats]


def _of_a_challenge(game: Game, original: Game | None) -> Way:
    told = {"name": names.in_public(game)[0], "score": game.seats[0].total}
    if original:
        told["own"] = original.seats[game.dice_seat - original.dice_seat].total
        title, says = _("%(name)s played your dice"), _("They scored %(score)d, against your %(own)d.")
        address = reverse("five_dice:result", args=[game.slug])
    else:
        title, says = _("%(name)s challenges you"), _("They scored %(score)d. Can you do better with the same dice?")
        address = reverse("five_dice:invitation", args=[game.slug])
    return Way(title % told, says % told, address, picture="duel")
