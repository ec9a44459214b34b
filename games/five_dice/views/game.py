"""The page of one game, and the moves posted to it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.engines import five_dice
from games.engines.five_dice.boxes import BY_KEY
from games.five_dice import services as playing
from games.five_dice.forms import MoveForm
from games.five_dice.models import Game
from games.five_dice.presenters.game import Scene
from games.players.models import Player
from games.players.plain_sql import find
from games.players.visitors import player_of
from games.web.errors import Problem, cleaned
from games.web.htmx import wants_partial


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def game_page(request: HttpRequest, slug: str) -> HttpResponse:
    game, player = find(Game, "slug = %s", slug), player_of(request)
    if not game:
        raise Http404
    if not player or game.player_id != player.pk:
        if game.score and request.method != "POST":
            return redirect("five_dice:review", slug)
        raise Problem("This is another player’s game. If it is yours, sign in first.", 403)
    game.player = player
    if request.method == "POST":
        return _move(request, player, game)
    since = request.GET.get("since", "")
    return _show(request, Scene(game, int(since) if since.isdecimal() and len(since) < 5 else None))


def _move(request: HttpRequest, player: Player, game: Game) -> HttpResponse:
    move = cleaned(MoveForm(request.POST))
    scene = Scene(game, since=move["version"], held=frozenset(move["hold"]))
    try:
        if move["version"] != game.version:
            raise playing.Stale
        _press(player, scene, move["do"].rstrip("!"), sure=move["do"].endswith("!"))
    except playing.Stale:
        stored = get_object_or_404(Game, slug=game.slug)
        return _show(request, Scene(stored, refusal="The game had moved on, so this page caught up."), 409)
    except five_dice.Refused as refusal:
        scene.refusal = str(refusal)
        return _show(request, scene, 422)
    if game.version == move["version"]:
        return _show(request, scene)
    if wants_partial(request):
        return _show(request, Scene(game, since=move["version"]))
    return redirect(f"{game.get_absolute_url()}?since={move['version']}")


def _press(player: Player, scene: Scene, button: str, sure: bool) -> None:
    game = scene.game
    if button in BY_KEY:
        game.now.check_fill(box := BY_KEY[button])
        if game.playing and game.now.rolls_left and not game.now.card.offers(game.now.dice)[box] and not sure:
            scene.asks = button
        else:
            playing.fill(player, game, box)
    elif button == "roll":
        playing.roll(player, game, list(scene.held or ()))
    elif button.startswith("hold:"):
        playing.roll(player, game, [int(place) for place in button.removeprefix("hold:")])
    elif button == "wait":
        playing.resume_computers(player, game)
    elif button == "coach":
        _coach(player, scene, sure)


def _coach(player: Player, scene: Scene, sure: bool) -> None:
    game = scene.game
    if not game.playing or not game.now.dice:
        raise five_dice.Refused("Roll first, and the coach will have something to say.")
    if sure or game.coached or game.shared:
        playing.mark_coached(player, game)
        scene.coaching = True
    else:
        scene.asks = "coach"


def _show(request: HttpRequest, scene: Scene, status: int = 200) -> HttpResponse:
    template = "five_dice/table.html" if wants_partial(request) else "five_dice/game.html"
    return render(request, template, {"scene": scene, "game": scene.game}, status=status)
