"""What the engine refuses, as codes with parameters. The site puts them into words."""

from enum import Enum, auto


class Cause(Enum):
    """Any parameters are named beside each."""

    # An action
    GAME_OVER = auto()
    NOT_ROLLED = auto()
    BOX_FILLED = auto()  # box
    WILD_FORCED = auto()  # box
    NO_ROLLS_LEFT = auto()
    NO_SUCH_DIE = auto()
    NOTHING_TO_HOLD = auto()
    ALL_HELD = auto()

    # A card
    NO_SUCH_BOX = auto()  # key, keys
    IMPOSSIBLE_SCORE = auto()  # box, points
    IMPOSSIBLE_WILD_BONUS = auto()  # points, each, five_alike
    NO_WILD_BONUS = auto()

    # A position's text
    MALFORMED_DICE = auto()  # text
    MALFORMED_BOX = auto()  # text
    BOX_REPEATED = auto()  # key
    CARD_FULL = auto()
    NOT_AN_ENDGAME = auto()


class Refused(Exception):
    """The rules forbid an action, or no game could have led to a card or a position."""

    def __init__(self, cause: Cause, **parameters: object) -> None:
        super().__init__(cause, parameters)
        self.cause, self.parameters = cause, parameters
