"""The ways to play Five Dice, each as it stands for one player."""

from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engines.five_dice import Rules
from games.five_dice import names
from games.five_dice.models import Game
from games.five_dice.templatetags.dice import scores
from games.players.models import Player
from games.web.ways import Button, Way

from .live import LivePresenter
from .today import todays_dice


def lobby() -> Way:
    says = _("The scorecard game, against friends or computers.")
    return Way(_("Five Dice"), says, reverse("five_dice:lobby"), picture="five", action=_("Play Five Dice"))


def together() -> Way:
    says = _("With friends on their own devices, or around one table.")
    return lobby()._replace(says=says, picture="friends", action=_("Play together again"))


def new_with_friends(rules: Rules) -> Way:
    says = _("Each on their own device. When?")
    paces = [
        Button(_("Now"), _("Play with friends now"), {"kind": "friends", "rules": rules.name}),
        Button(
            _("Over days"), _("Play with friends over days"), {"kind": "friends", "pace": "days", "rules": rules.name}
        ),
    ]
    return Way(
        _("Play with friends"), says, reverse("five_dice:lobby"), picture="friends", buttons=paces, is_link=False
    )


def duel() -> Way:
    says = _("The same dice as a stranger, with no waiting.")
    at_once = Button(_("Duel now"), _("Duel now"), {})
    return Way(_("Duels"), says, reverse("five_dice:duel"), picture="duel", action=_("Play a duel"), buttons=[at_once])


def with_friends(player: Player | None) -> list[Way]:
    """Those that wait for the player first, and then the latest."""
    games = Game.objects.open_to(player).live().with_seats() if player else []
    found = [_to_live_game(LivePresenter(game, player)) for game in games]
    return sorted(found, key=lambda way: not way.is_waiting)


def _to_live_game(live: LivePresenter) -> Way:
    game, waits = live.game, True
    how_far = {"turn": game.now.turn, "turns": game.rules.turns}
    if live.may_start:
        says = _("Ready for you to start")
    elif game.gathering:
        says, waits = _("Waiting to begin"), False
    elif live.is_stood_in:
        says = _("A computer is playing your seat")
    elif game.seat_to_move in live.mine:
        says = _("Your turn, %(turn)d of %(turns)d") % how_far
    else:
        mover = live.names[game.now.seat]
        says, waits = _("Waiting for %(name)s, turn %(turn)d of %(turns)d") % (how_far | {"name": mover}), False
    return Way(live.company, says, game.get_absolute_url(), "friends", action=_("Go to the game"), is_waiting=waits)


def resume(game: Game) -> Way:
    total = game.now.cards[0].total
    if game.is_duel:
        words = _("Turn {turn} of {turns}. After a day without a move, a computer finishes it, and it counts.")
    elif len(game.seats) > 1 and game.coached:
        words = _("Turn {turn} of {turns}: {scores}, coached")
    elif len(game.seats) > 1:
        words = _("Turn {turn} of {turns}: {scores}")
    elif game.coached:
        words = ngettext(
            "Turn {turn} of {turns}, on {total} point, coached",
            "Turn {turn} of {turns}, on {total} points, coached",
            total,
        )
    else:
        words = ngettext("Turn {turn} of {turns}, on {total} point", "Turn {turn} of {turns}, on {total} points", total)
    says = format_html(words, turn=game.now.turn, turns=game.rules.turns, scores=scores(game), total=total)
    title = names.title(game, names.at_the_table(game))
    return Way(title, says, game.get_absolute_url(), picture="five", action=_("Resume"))


def daily(player: Player | None) -> Way:
    today = todays_dice(player)
    if not today.game:
        says, action = _("The same for everyone. One try."), _("Play today’s dice")
    elif today.game.playing:
        how_far = {"turn": today.game.now.turn, "turns": today.game.rules.turns}
        says, action = _("You are on turn %(turn)d of %(turns)d.") % how_far, _("Continue")
    else:
        says, action = _("You scored %(score)s.") % {"score": today.score}, _("See your result")
    sentences = [says, _("Yesterday’s game is still open.") if today.left_open else "", today.streak.in_words]
    return Way(
        _("Today’s dice"),
        " ".join(filter(None, sentences)),
        reverse("five_dice:today"),
        picture="today",
        action=action,
        is_done=today.score is not None,
        streak=today.streak.current,
    )


def drills(player: Player | None) -> Way | None:
    """None unless some are due."""
    if not player or not (due := player.drills.due().count()):
        return None
    says = ngettext("%(due)d position to try again.", "%(due)d positions to try again.", due) % {"due": due}
    return Way(_("Drills"), says, reverse("five_dice:drills"), picture="drills")
