"""The ways to play Five Dice, each as it stands for one player."""

from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import get_text_list

from games.five_dice.models import Game
from games.five_dice.templatetags.dice import scores
from games.players.models import Player
from games.web.ways import Way

from .live import open_games
from .today import todays_dice


def lobby() -> Way:
    says = "Thirteen boxes, against friends or computers."
    return Way("Five Dice", says, reverse("five_dice:lobby"), picture="five", action="Play Five Dice")


def new_with_friends() -> Way:
    says = "Each on their own device."
    return Way("Play with friends", says, reverse("five_dice:lobby"), picture="friends", posts={"kind": "friends"})


def new_solo() -> Way:
    says = "Chase your best score."
    return Way("Play solo", says, reverse("five_dice:lobby"), picture="solo", posts={"kind": "solo"})


def with_friends(player: Player | None) -> list[Way]:
    if not player:
        return []
    return [
        Way(_company(game, player), says, game.get_absolute_url(), "friends", action="Go to the game", is_waiting=waits)
        for game, waits, says in open_games(player)
    ]


def _company(game: Game, player: Player) -> str:
    own = game.seats_of(player)
    others = [seat.name for row, seat in zip(game.rows, game.seats, strict=True) if row not in own]
    if len(others) > 2:
        others = [others[0], f"{len(others) - 1} others"]
    return f"Five Dice with {get_text_list([*others], 'and') or 'friends'}"


def resume(game: Game) -> Way:
    total = game.now.cards[0].total
    score = format_html(": {}", scores(game)) if len(game.seating) > 1 else f", on {total} point{pluralize(total)}"
    says = format_html("Turn {} of 13{}{}", game.now.turn, score, ", coached" if game.coached else "")
    return Way(str(game), says, game.get_absolute_url(), picture="five", action="Resume")


def daily(player: Player | None) -> Way:
    today = todays_dice(player)
    if not today.game:
        says, action = "The same for everyone. One try.", "Play today’s dice"
    elif today.game.playing:
        says, action = f"You are on turn {today.game.now.turn} of 13.", "Continue"
    else:
        says, action = f"You scored {today.score}.", "See your result"
    if today.left_open:
        says += " Yesterday’s game is still open."
    return Way(
        "Today’s dice",
        f"{says} {today.streak.in_words}".strip(),
        reverse("five_dice:today"),
        picture="today",
        action=action,
        is_done=today.state == "finished",
        streak=today.streak.current,
    )


def drills(player: Player | None) -> Way:
    due = player.drills.due().count() if player else 0
    says = f"{due} position{pluralize(due)} to try again." if due else "What would you do? Answer, and see why."
    return Way("Drills", says, reverse("five_dice:drills"), picture="drills")


def any_position() -> Way:
    says = "Advice for a game at your own table."
    return Way("Any position", says, reverse("five_dice:position"), picture="position")
