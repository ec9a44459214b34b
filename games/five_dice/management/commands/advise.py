"""`dicesite advise`."""

import re
from typing import Any

from django.core.management import CommandParser

from games.command import BadInput, SiteCommand
from games.engines import five_dice
from games.five_dice.table_file import TABLE


class Command(SiteCommand):
    help = "Ranks every legal choice in Five Dice by the expected final score."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("dice", help="five faces, such as 11666")
        parser.add_argument("--rolls-left", type=int, choices=range(3), required=True)
        parser.add_argument("--card", default="", help="the filled boxes, such as ones=3,any=22")

    def handle(self, *, dice: str, rolls_left: int, card: str, **_: Any) -> None:
        faces, filled = _dice(dice), _card(card)
        ranked, offers = five_dice.advise(TABLE.get(), filled, faces, rolls_left), filled.offers(faces)
        facts, lines = [], []
        for choice, expected in ranked:
            if isinstance(choice, five_dice.Box):
                facts.append({"box": choice.key, "points": offers[choice], "expected": round(expected, 4)})
                lines.append(f"{expected:7.2f}  {choice.label} for {offers[choice]}")
            else:
                facts.append({"hold": choice, "expected": round(expected, 4)})
                lines.append(f"{expected:7.2f}  Hold {' '.join(map(str, choice)) or 'nothing'}")
        self.report(facts, "\n".join(lines))


def _dice(text: str) -> five_dice.Dice:
    faces = re.sub(r"[\s,]", "", text)
    if not re.fullmatch("[1-6]{5}", faces):
        raise BadInput(f"Dice are five digits from 1 to 6, such as 11666, not “{text}”.")
    return tuple(map(int, faces))


def _card(text: str) -> five_dice.Card:
    filled: dict[str, int] = {}
    for entry in filter(str.strip, text.lower().split(",")):
        if not (found := re.fullmatch(r"\s*(\w+)\s*=\s*([0-9]{1,4})\s*", entry)):
            raise BadInput(f"Write each filled box as key=points, such as ones=3, not “{entry}”.")
        if found[1] in filled:
            raise BadInput(f"The box “{found[1]}” is given twice.")
        filled[found[1]] = int(found[2])
    try:
        card = five_dice.Card.of(filled)
    except five_dice.CardError as error:
        raise BadInput(error) from error
    if not card.open_boxes:
        raise BadInput("Every box is filled, so there is nothing to choose.")
    return card
