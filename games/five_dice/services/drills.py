"""Chooses the next drill, and stores its answer. Nothing is stored until then."""

import random
from datetime import datetime, tzinfo
from typing import NamedTuple

from django.utils.translation import gettext_lazy

from games.engines.five_dice import Choice, Position
from games.engines.five_dice.lessons import Kind, find_trap, kind_of, natural_mistake
from games.engines.five_dice.position import write_card, write_choice, write_position
from games.engines.five_dice.reasons import Reasons
from games.engines.five_dice.study import judge, options
from games.five_dice.mistakes import Played, latest_games
from games.five_dice.models import Drill
from games.five_dice.table_file import BONUS_TABLE, TABLE
from games.players.limits import MINUTE, Limit
from games.players.models import Player

ANSWERS = Limit("answers", 60, MINUTE, gettext_lazy("The limit is %(most)d answers a minute."))


class Question(NamedTuple):
    """`times` is how often it has been answered. `played_at` dates the player's own game that it comes from."""

    position: Position
    times: int = 0
    played_at: datetime | None = None


def next_question(player: Player | None, games: list[Played], kind: Kind | None) -> Question:
    """What is due to come back, then the costliest mistake of the latest game that has one, then a new position."""
    kinds = [kind] if kind else list(Kind)
    if player:
        if due := player.drills.due().filter(kind__in=kinds).first():
            return Question(due.position, due.times)
        if unmet := _unmet_mistake(player, games, kinds):
            return unmet
    position = find_trap(TABLE.get(), BONUS_TABLE.get(), random.choice(kinds), random.Random(random.random()))
    seen = player.drills.on(position).first() if player else None
    return Question(position, seen.times if seen else 0)


def _unmet_mistake(player: Player, games: list[Played], kinds: list[Kind]) -> Question | None:
    questions = [
        Question(mistake.position, played_at=game.at)
        for game in games
        for mistake in sorted(game.mistakes, key=lambda mistake: -mistake.cost)
        if mistake.worth_asking and mistake.kind in kinds
    ]
    cards = {write_card(question.position.card) for question in questions}
    met = {drill.position for drill in player.drills.filter(card__in=cards)}
    return next((question for question in questions if question.position not in met), None)


def answer(player: Player, question: Question, choice: Choice, zone: tzinfo) -> Drill:
    """Only the first answer to one asking counts, so a second tab cannot change it."""
    position, ranking = question.position, options(TABLE.get(), question.position)
    verdict = judge(ranking, choice)
    own = next((each for game in latest_games(player) for each in game.mistakes if each.position == position), None)
    lesson = verdict if verdict.is_mistake else natural_mistake(position, ranking) or verdict
    kind = own.kind if own else kind_of(Reasons(TABLE.get(), BONUS_TABLE.get(), position), lesson)
    with player.locked():
        ANSWERS.spend(player.pk)
        drill = player.drills.on(position).first() or Drill(player=player, kind=kind, **write_position(position))
        if not drill.pk or drill.times == question.times:
            drill.answer = write_choice(choice)
            drill.schedule(right=not verdict.is_mistake, comes_back=bool(own or drill.due), zone=zone)
            drill.save()
    return drill
