"""The page of one game, and the moves posted to it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.engines import five_dice
from games.engines.five_dice.boxes import BY_KEY
from games.five_dice import services
from games.five_dice.forms import MoveForm
from games.five_dice.models import Game
from games.five_dice.presenters.game import GamePresenter
from games.players.models import Player
from games.players.visitors import player_of
from games.web.errors import Problem, cleaned
from games.web.htmx import wants_partial


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def play(request: HttpRequest, slug: str) -> HttpResponse:
    game, player = get_object_or_404(Game, slug=slug), player_of(request)
    if not player or game.player_id != player.pk:
        if game.score and request.method != "POST":
            return redirect("five_dice:review", slug)
        raise Problem("This is another player’s game. If it is yours, sign in first.", 403)
    game.player = player
    if request.method == "POST":
        return _move(request, player, game)
    since = request.GET.get("since", "")
    return _show(request, GamePresenter(game, int(since) if since.isdecimal() and len(since) < 5 else None))


def _move(request: HttpRequest, player: Player, game: Game) -> HttpResponse:
    move = cleaned(MoveForm(request.POST))
    presenter = GamePresenter(game, since=move["version"], held=frozenset(move["hold"]))
    try:
        if move["version"] != game.version:
            raise services.Stale
        _press(player, presenter, move["do"].rstrip("!"), sure=move["do"].endswith("!"))
    except services.Stale:
        stored = get_object_or_404(Game, slug=game.slug)
        return _show(request, GamePresenter(stored, refusal="The game had moved on, so this page caught up."), 409)
    except five_dice.Refused as refusal:
        presenter.refusal = str(refusal)
        return _show(request, presenter, 422)
    if game.version == move["version"]:
        return _show(request, presenter)
    if wants_partial(request):
        return _show(request, GamePresenter(game, since=move["version"]))
    return redirect(f"{game.get_absolute_url()}?since={move['version']}")


def _press(player: Player, presenter: GamePresenter, button: str, sure: bool) -> None:
    game = presenter.game
    if button in BY_KEY:
        game.now.check_fill(box := BY_KEY[button])
        if game.playing and game.now.rolls_left and not game.now.card.offers(game.now.dice)[box] and not sure:
            presenter.asks = button
        else:
            services.fill(player, game, box)
    elif button == "roll":
        services.roll(player, game, list(presenter.held or ()))
    elif button.startswith("hold:"):
        services.roll(player, game, [int(place) for place in button.removeprefix("hold:")])
    elif button == "wait":
        services.resume_computers(player, game)
    elif button == "coach":
        _coach(player, presenter, sure)


def _coach(player: Player, presenter: GamePresenter, sure: bool) -> None:
    game = presenter.game
    if not game.playing or not game.now.dice:
        raise five_dice.Refused("Roll first, and the coach will have something to say.")
    if sure or game.coached or game.shared:
        services.mark_coached(player, game)
        presenter.coaching = True
    else:
        presenter.asks = "coach"


def _show(request: HttpRequest, presenter: GamePresenter, status: int = 200) -> HttpResponse:
    template = "five_dice/table.html" if wants_partial(request) else "five_dice/game.html"
    return render(request, template, {"scene": presenter, "game": presenter.game}, status=status)
