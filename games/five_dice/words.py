"""The engine's codes in words: its boxes, levels, kinds of mistake and refusals."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.engines.five_dice import CLASSIC, NORDIC, Box, Cause, Level, Refused, Rules
from games.engines.five_dice.lessons import Kind

_BOXES = {
    Box.ONES: gettext_noop("Ones"),
    Box.TWOS: gettext_noop("Twos"),
    Box.THREES: gettext_noop("Threes"),
    Box.FOURS: gettext_noop("Fours"),
    Box.FIVES: gettext_noop("Fives"),
    Box.SIXES: gettext_noop("Sixes"),
    Box.THREE_ALIKE: gettext_noop("Three alike"),
    Box.FOUR_ALIKE: gettext_noop("Four alike"),
    Box.FULL_HOUSE: gettext_noop("Full house"),
    Box.LITTLE_STRAIGHT: gettext_noop("Little straight"),
    Box.BIG_STRAIGHT: gettext_noop("Big straight"),
    Box.FIVE_ALIKE: gettext_noop("Five alike"),
    # Translators: The box that takes any five dice.
    Box.ANY: gettext_noop("Any"),
    Box.ONE_PAIR: gettext_noop("One pair"),
    Box.TWO_PAIRS: gettext_noop("Two pairs"),
}
_CARDS = {CLASSIC: gettext_noop("Classic"), NORDIC: gettext_noop("Nordic")}
_LEVELS = {
    Level.RELAXED: gettext_noop("Relaxed"),
    Level.SHARP: gettext_noop("Sharp"),
    Level.EXPERT: gettext_noop("Expert"),
    Level.MASTER: gettext_noop("Master"),
}
_LESSONS = {
    Kind.STRAIGHTS: gettext_noop("Straights"),
    Kind.BONUS: gettext_noop("The %(line)d bonus"),
    Kind.BOXES: gettext_noop("Which box to fill or give up"),
    Kind.STOPPING: gettext_noop("When to stop rolling"),
    Kind.HOLDING: gettext_noop("Which dice to hold"),
}
_REFUSALS = {
    Cause.GAME_OVER: gettext_noop("The game is over."),
    Cause.NOT_ROLLED: gettext_noop("Roll before you fill a box."),
    Cause.BOX_FILLED: gettext_noop("%(box)s is already filled."),
    Cause.WILD_FORCED: gettext_noop("A wild roll must go in %(box)s while that box is open."),
    Cause.NO_ROLLS_LEFT: gettext_noop("That was your third roll. Fill a box."),
    Cause.NO_SUCH_DIE: gettext_noop("There are only five dice."),
    Cause.NOTHING_TO_HOLD: gettext_noop("Nothing can be held before the turn’s first roll."),
    Cause.ALL_HELD: gettext_noop("All five dice are held. Release one, or fill a box."),
    Cause.NO_SUCH_BOX: gettext_noop("There is no box “%(key)s”. The boxes are %(keys)s."),
    Cause.IMPOSSIBLE_SCORE: gettext_noop("No dice score %(points)d in %(box)s."),
    Cause.IMPOSSIBLE_WILD_BONUS: gettext_noop(
        "This card cannot have a wild bonus of %(points)d. Each %(each)d follows a Five alike of %(five_alike)d."
    ),
    Cause.NO_WILD_BONUS: gettext_noop("This card has no wild rule, and so no wild bonus."),
    Cause.MALFORMED_DICE: gettext_noop("Dice are five digits from 1 to 6, such as 11666, not “%(text)s”."),
    Cause.MALFORMED_BOX: gettext_noop("Write each filled box as key=points, such as ones=3, not “%(text)s”."),
    Cause.BOX_REPEATED: gettext_noop("The box “%(key)s” is given twice."),
    Cause.CARD_FULL: gettext_noop("Every box is filled, so there is nothing to choose."),
    Cause.NOT_AN_ENDGAME: gettext_noop(
        "The chance to win is known only when your card has one or two open boxes, "
        "and your rival’s has as many, or one fewer."
    ),
}


def box_name(box: Box) -> str:
    return _(_BOXES[box])


def card_name(rules: Rules) -> str:
    return _(_CARDS[rules])


def level_name(level: str) -> str:
    return _(_LEVELS[Level(level)])


def level_choices() -> list[tuple[str, str]]:
    return [(level.value, level_name(level)) for level in Level]


def lesson_name(kind: str) -> str:
    return _(_LESSONS[Kind(kind)]) % {"line": CLASSIC.bonus_line}


def refusal(refused: Refused) -> str:
    given = {name: box_name(each) if isinstance(each, Box) else each for name, each in refused.parameters.items()}
    return _(_REFUSALS[refused.cause]) % given
