"""`dicesite advise`."""

from typing import Any

from django.core.management import CommandParser
from django.core.management.base import no_translations

from games.command import BadInput, SiteCommand
from games.engines.five_dice import CLASSIC, RULES, Box, Position, Refused
from games.engines.five_dice.position import read_position
from games.engines.five_dice.study import Option, options
from games.five_dice import words
from games.five_dice.table_file import TABLES


class Command(SiteCommand):
    help = "Ranks every legal choice in Five Dice by the expected final score, or by the chance to win."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("dice", help="five faces, such as 11666")
        parser.add_argument("--rolls-left", type=int, choices=range(3), required=True)
        parser.add_argument("--card", default="", help="the filled boxes, such as ones=3,any=22")
        parser.add_argument("--against", help="the rival's filled boxes, in the last two rounds")
        parser.add_argument("--rules", type=str.lower, choices=RULES, default=CLASSIC.name, help="the card")

    @no_translations
    def handle(self, *, dice: str, rolls_left: int, card: str, against: str | None, rules: str, **_: Any) -> None:
        try:
            position = read_position(dice, rolls_left, card, against, RULES[rules])
        except Refused as refused:
            raise BadInput(words.refusal(refused)) from refused
        ranking = options(TABLES[RULES[rules]].points.get(), position)
        lines = [_line(position, option) for option in ranking]
        self.report([_facts(position, option) for option in ranking], "\n".join(lines))


def _facts(position: Position, option: Option) -> dict[str, Any]:
    choice = option.choice
    facts: dict[str, Any] = {"hold": choice}
    if isinstance(choice, Box):
        facts = {"box": choice.key, "points": position.offers[choice]}
    facts["expected"] = round(option.expected, 4)
    if option.win is not None:
        facts["win"] = round(option.win, 6)
    return facts


def _line(position: Position, option: Option) -> str:
    choice, win = option.choice, "" if option.win is None else f"{option.win:7.2%} to win  "
    if isinstance(choice, Box):
        return f"{win}{option.expected:7.2f}  {words.box_name(choice)} for {position.offers[choice]}"
    return f"{win}{option.expected:7.2f}  Hold {' '.join(map(str, choice)) or 'nothing'}"
