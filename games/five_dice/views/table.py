"""The table of any game that has begun, and the moves posted to it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from games.engines import five_dice
from games.engines.five_dice.boxes import BY_KEY
from games.five_dice.forms.game import MoveForm
from games.five_dice.models import Game
from games.five_dice.presenters.game import GamePresenter
from games.five_dice.services import live, own, turns
from games.players.models import Player
from games.web.errors import cleaned
from games.web.htmx import wants_partial
from games.web.invitations import Invitation


def last_seen(request: HttpRequest) -> int | None:
    """The version that the page had before, from which it is played back."""
    since = request.GET.get("since", "")
    return int(since) if since.isdecimal() and len(since) < 5 else None


def show(request: HttpRequest, presenter: GamePresenter, status: int = 200) -> HttpResponse:
    context: dict[str, object] = {"scene": presenter, "game": presenter.game}
    if wants_partial(request):
        return render(request, "five_dice/table.html", context, status=status)
    if presenter.game.live:
        context["invitation"] = Invitation(request, presenter.game.get_absolute_url())
    return render(request, "five_dice/game.html", context, status=status)


def caught_up(request: HttpRequest, player: Player, game: Game) -> HttpResponse:
    stored = get_object_or_404(Game, slug=game.slug)
    return show(request, GamePresenter(stored, player, refusal="The game had moved on, so this page caught up."), 409)


def move(request: HttpRequest, player: Player, game: Game) -> HttpResponse:
    posted = cleaned(MoveForm(request.POST))
    version = posted["version"]
    if version != game.version:
        return caught_up(request, player, game)
    presenter = GamePresenter(game, player, held=frozenset(posted["hold"]))
    try:
        _press(player, presenter, posted["do"].rstrip("!"), sure=posted["do"].endswith("!"))
    except turns.Stale:
        return caught_up(request, player, game)
    except five_dice.Refused as refusal:
        presenter.refusal = str(refusal)
        return show(request, presenter, 422)
    if game.version == version:
        return show(request, presenter)
    if wants_partial(request):
        return show(request, GamePresenter(game, player, since=version, just_moved=posted["do"] != "wait"))
    return redirect(f"{game.get_absolute_url()}?since={version}")


def _press(player: Player, presenter: GamePresenter, button: str, sure: bool) -> None:
    game = presenter.game
    service = live if game.live else own
    if button == "look":
        return
    turns.check_playing(game)
    if button == "wait":
        service.resume_computers(player, game)
    elif button in ("coach", "afterwards", "quiet"):
        _coach(player, presenter, button, sure)
    elif not presenter.my_turn:
        raise turns.not_your_turn(game)
    elif button in BY_KEY:
        game.now.check_fill(box := BY_KEY[button])
        if game.now.rolls_left and not game.now.card.offers(game.now.dice)[box] and not sure:
            presenter.asks = button
        else:
            service.fill(player, game, box)
    elif button == "roll":
        service.roll(player, game, list(presenter.held or ()))
    else:
        service.roll(player, game, [int(place) for place in button.removeprefix("hold:")])


def _coach(player: Player, presenter: GamePresenter, button: str, sure: bool) -> None:
    game = presenter.game
    if game.live:
        raise five_dice.Refused("There is no coach among friends. Each seat gets its review at the end.")
    if game.known_dice:
        raise five_dice.Refused("There is no coach on dice that others play too. You get a review at the end.")
    agreed = sure or game.coached or game.shared
    if button == "quiet":
        own.set_coach_afterwards(player, game, speaks=False)
    elif button == "afterwards" and agreed:
        own.set_coach_afterwards(player, game, speaks=True)
    elif game.now.dice and agreed:
        own.mark_coached(player, game)
        presenter.coaching = True
    elif sure:
        raise five_dice.Refused("Roll first, and the coach will have something to say.")
    else:
        presenter.asks = "coach"
