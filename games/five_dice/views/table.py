"""The table of any game that has begun, and the moves posted to it."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.engines import five_dice
from games.engines.five_dice.boxes import BY_KEY
from games.five_dice import words
from games.five_dice.forms.game import MoveForm
from games.five_dice.models import Game
from games.five_dice.presenters.game import GamePresenter
from games.five_dice.services import moves, nudging, own, stand_ins
from games.players.models import Player
from games.web.errors import cleaned
from games.web.htmx import wants_partial
from games.web.invitations import Invitation

from .finding import game_at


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


def move(request: HttpRequest, player: Player, game: Game) -> HttpResponse:
    posted = cleaned(MoveForm(request.POST))
    button, version = posted["do"].rstrip("!"), game.version
    presenter = GamePresenter(game, player, held=frozenset(posted["hold"]))
    try:
        # A seat is taken back from a computer, which may well have moved since the page was drawn.
        if button != "take_back":
            moves.check_version(game, posted["version"])
        _press(player, presenter, button, sure=posted["do"].endswith("!"))
    except moves.Stale:
        caught_up = _("The game had moved on, so this page caught up.")
        return show(request, GamePresenter(game_at(game.slug), player, refusal=caught_up), 409)
    except five_dice.Refused as refused:
        return show(request, replace(presenter, refusal=words.refusal(refused)), 422)
    except moves.Declined as declined:
        return show(request, replace(presenter, refusal=str(declined)), 422)
    if game.version == version and button != "take_back":
        return show(request, presenter)
    if not wants_partial(request):
        return redirect(f"{game.get_absolute_url()}?since={version}")
    just_moved = button not in ("wait", "stand_in", "take_back")
    return show(request, GamePresenter(game, player, since=version, just_moved=just_moved))


def _press(player: Player, presenter: GamePresenter, button: str, sure: bool) -> None:
    game = presenter.game
    if button in BY_KEY:
        _fill(player, presenter, BY_KEY[button], sure)
    elif button == "roll":
        moves.roll(player, game, list(presenter.held or ()))
    elif button.startswith("hold:"):
        moves.roll(player, game, [int(place) for place in button.removeprefix("hold:")])
    elif button == "wait":
        moves.resume_computers(player, game)
    elif button in ("coach", "afterwards", "quiet"):
        _coach(player, presenter, button, sure)
    elif button == "nudge":
        nudging.nudge(player, game)
    elif button == "take_back":
        stand_ins.take_back(player, game)
    elif button == "stand_in" and sure:
        stand_ins.call(player, game)
    elif button == "stand_in":
        stand_ins.check_may_call(player, game)
        presenter.asks = button


def _fill(player: Player, presenter: GamePresenter, box: five_dice.Box, sure: bool) -> None:
    game = presenter.game
    moves.check_turn(player, game)
    game.now.check_fill(box)
    if game.now.rolls_left and not game.now.card.offers(game.now.dice)[box] and not sure:
        presenter.asks = box.key
    else:
        moves.fill(player, game, box)


def _coach(player: Player, presenter: GamePresenter, button: str, sure: bool) -> None:
    game = presenter.game
    own.check_has_coach(game)
    agreed = sure or game.coached or game.shared
    if button == "quiet":
        own.set_coach_afterwards(player, game, speaks=False)
    elif button == "afterwards" and agreed:
        own.set_coach_afterwards(player, game, speaks=True)
    elif game.now.dice and agreed:
        own.mark_coached(player, game)
        presenter.coaching = True
    elif sure:
        raise moves.Declined(_("Roll first, and the coach will have something to say."))
    else:
        presenter.asks = "coach"
