"""Weng and Lin's Bayesian rating for two players, under the Bradley-Terry model. Both games use it."""

import math

# How far one performance strays from a rating. This gives the familiar scale, where a lead of 400 is about ten to one.
_LUCK = 123
# Skill changes, so each deviation widens by this before every result.
_DRIFT = 12

# A rating's value, and its deviation.
Estimate = tuple[float, float]


def updated(own: Estimate, rival: Estimate, points: float) -> Estimate:
    """`points` are 1 for a win, a half for a draw, and 0 for a loss."""
    (value, deviation), (rival_value, rival_deviation) = own, rival
    deviation, rival_deviation = math.hypot(deviation, _DRIFT), math.hypot(rival_deviation, _DRIFT)
    spread = math.sqrt(deviation**2 + rival_deviation**2 + 2 * _LUCK**2)
    expected = 1 / (1 + math.exp(-(value - rival_value) / spread))
    change = (deviation**2 / spread) * (points - expected)
    share_of_variance_lost = (deviation / spread) ** 3 * expected * (1 - expected)
    return value + change, deviation * math.sqrt(1 - share_of_variance_lost)
