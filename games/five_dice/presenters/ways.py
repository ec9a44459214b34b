"""The ways to play Five Dice, each as it stands for one player."""

from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.five_dice import names
from games.five_dice.models import Game
from games.five_dice.templatetags.dice import scores
from games.players.models import Player
from games.web.ways import Button, Way

from .live import LivePresenter
from .today import todays_dice


def lobby() -> Way:
    says = _("Thirteen boxes, against friends or computers.")
    return Way(_("Five Dice"), says, reverse("five_dice:lobby"), picture="five", action=_("Play Five Dice"))


def new_with_friends() -> Way:
    says = _("Each on their own device. When?")
    paces = [
        Button(_("Now"), _("Play with friends now"), {"kind": "friends"}),
        Button(_("Over days"), _("Play with friends over days"), {"kind": "friends", "pace": "days"}),
    ]
    return Way(
        _("Play with friends"), says, reverse("five_dice:lobby"), picture="friends", buttons=paces, is_link=False
    )


def duel() -> Way:
    says = _("The same dice as a stranger, with no waiting.")
    at_once = Button(_("Duel now"), _("Duel now"), {})
    return Way(_("Duels"), says, reverse("five_dice:duel"), picture="duel", buttons=[at_once])


def new_solo() -> Way:
    says = _("Chase your best score.")
    return Way(_("Play solo"), says, reverse("five_dice:lobby"), picture="solo", posts={"kind": "solo"})


def with_friends(player: Player | None) -> list[Way]:
    """Those that wait for the player first, and then the latest."""
    games = Game.objects.open_to(player).live().with_seats() if player else []
    found = [_to_live_game(LivePresenter(game, player)) for game in games]
    return sorted(found, key=lambda way: not way.is_waiting)


def _to_live_game(live: LivePresenter) -> Way:
    game, waits = live.game, True
    if live.may_start:
        says = _("Ready for you to start")
    elif game.gathering:
        says, waits = _("Waiting to begin"), False
    elif live.is_stood_in:
        says = _("A computer is playing your seat")
    elif game.seat_to_move in live.mine:
        says = _("Your turn, %(turn)d of 13") % {"turn": game.now.turn}
    else:
        mover = live.names[game.now.seat]
        says, waits = _("Waiting for %(name)s, turn %(turn)d of 13") % {"name": mover, "turn": game.now.turn}, False
    return Way(live.company, says, game.get_absolute_url(), "friends", action=_("Go to the game"), is_waiting=waits)


def resume(game: Game) -> Way:
    total = game.now.cards[0].total
    if game.is_duel:
        words = _("Turn {turn} of 13. After a day without a move, a computer finishes it, and it counts.")
    elif len(game.seats) > 1 and game.coached:
        words = _("Turn {turn} of 13: {scores}, coached")
    elif len(game.seats) > 1:
        words = _("Turn {turn} of 13: {scores}")
    elif game.coached:
        words = ngettext(
            "Turn {turn} of 13, on {total} point, coached", "Turn {turn} of 13, on {total} points, coached", total
        )
    else:
        words = ngettext("Turn {turn} of 13, on {total} point", "Turn {turn} of 13, on {total} points", total)
    says = format_html(words, turn=game.now.turn, scores=scores(game), total=total)
    title = names.title(game, names.at_the_table(game))
    return Way(title, says, game.get_absolute_url(), picture="five", action=_("Resume"))


def daily(player: Player | None) -> Way:
    today = todays_dice(player)
    if not today.game:
        says, action = _("The same for everyone. One try."), _("Play today’s dice")
    elif today.game.playing:
        says, action = _("You are on turn %(turn)d of 13.") % {"turn": today.game.now.turn}, _("Continue")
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


def drills(player: Player | None) -> Way:
    says = _("What would you do? Answer, and see why.")
    if player and (due := player.drills.due().count()):
        says = ngettext("%(due)d position to try again.", "%(due)d positions to try again.", due) % {"due": due}
    return Way(_("Drills"), says, reverse("five_dice:drills"), picture="drills")


def any_position() -> Way:
    says = _("Advice for a game at your own table.")
    return Way(_("Any position"), says, reverse("five_dice:position"), picture="position")
