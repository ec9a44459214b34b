"""`dicesite simulate`."""

from statistics import fmean, median
from typing import Any

from django.core.management import CommandParser
from django.core.management.base import no_translations
from threadpoolctl import threadpool_limits
from tqdm import tqdm

from games.command import BadInput, SiteCommand
from games.engines.five_dice import CLASSIC, RULES, Level
from games.engines.five_dice.computers import solo_score
from games.five_dice import words
from games.five_dice.table_file import TABLES

MOST_GAMES = 1_000_000


class Command(SiteCommand):
    help = "Has a computer play solo games of Five Dice. The same seed gives the same games."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--level", type=str.lower, choices=[level.value for level in Level], required=True)
        parser.add_argument("--games", type=int, default=1000)
        parser.add_argument("--seed", type=int, default=0)
        parser.add_argument("--rules", type=str.lower, choices=RULES, default=CLASSIC.name, help="the card")

    @no_translations
    def handle(self, *, level: str, games: int, seed: int, rules: str, **_: Any) -> None:
        if not 1 <= games <= MOST_GAMES:
            raise BadInput(f"--games must be from 1 to {MOST_GAMES:,}, not {games}.")
        table = TABLES[RULES[rules]].points.get() if level == Level.MASTER else None
        with threadpool_limits(1):
            numbers = tqdm(range(games), unit="game", disable=None, leave=False)
            scores = [solo_score(Level(level), f"{seed} {number}", table, RULES[rules]) for number in numbers]
        self.report(
            {"games": games, "mean": fmean(scores), "scores": scores},
            f"{words.level_name(level)} over {games:,} {'game' if games == 1 else 'games'}: mean {fmean(scores):.1f}, "
            f"median {median(scores):g}, lowest {min(scores)}, highest {max(scores)}.",
        )
