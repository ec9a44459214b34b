"""The pad's scoring beside the engine's, over seeded games that are full of five alikes."""

import random

import pytest

from games.engines.five_dice import RULES, Card
from games.five_dice.presenters.pad import card_for_script
from tests.scripts.node import in_node

PLAY = """async ({ rules, games }) => {
  const pad = await import("/static/pad/scoring.js");
  return games.map((turns) => {
    let game = { names: ["A"], entries: [], tray: pad.EMPTY_TRAY };
    return turns.map(([dice, key]) => {
      const [offered, box] = [pad.offers(rules, game.entries, dice), rules.boxes.find((each) => each.key === key)];
      const score = offered.get(box);
      const choices = (score.isWild ? pad.wildScores : pad.plainScores)(rules, game.entries, box);
      game = pad.entered(game, 0, key, score);
      const offers = Object.fromEntries([...offered].map(([each, { points }]) => [each.key, points]));
      return [offers, pad.totals(rules, game)[0], choices.includes(score.points)];
    });
  });
}"""


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_offers_and_totals_agree_and_every_score_can_also_be_chosen_without_dice(rules):
    chance, games, expected = random.Random(0), [], []
    for _ in range(150):
        card, turns, after_each = Card(rules), [], []
        while card.open_boxes:
            dice = (chance.randint(1, 6),) * 5 if chance.random() < 0.4 else tuple(chance.choices(range(1, 7), k=5))
            offers = card.offers(dice)
            card = card.filled(box := chance.choice(list(offers)), dice)
            turns.append([dice, box.key])
            after_each.append([{each.key: points for each, points in offers.items()}, card.total, True])
        games.append(turns)
        expected.append(after_each)
    assert in_node(PLAY, {"rules": card_for_script(rules), "games": games}) == expected
