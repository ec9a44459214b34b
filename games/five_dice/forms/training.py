"""Reads a place in a review, a position, and an answer to one."""

import re
from datetime import timedelta, timezone, tzinfo
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from games.engines.five_dice import CLASSIC, Card, Choice, Position, Refused, Rules
from games.engines.five_dice.boxes import BY_KEY, DICE
from games.engines.five_dice.lessons import Kind
from games.engines.five_dice.position import read_card, read_position, write_card
from games.five_dice import words
from games.web.errors import Problem, cleaned

from .cards import RulesField


class ReviewForm(forms.Form):
    """Which seat to review, and which of its decisions or costly mistakes, each from 1."""

    seat = forms.IntegerField(min_value=1, required=False)
    at = forms.IntegerField(min_value=1, required=False)


class AnswerForm(forms.Form):
    """The same fields as a move in a game."""

    do = forms.ChoiceField(choices=[(each, each) for each in ("roll", *BY_KEY)], label=gettext_lazy("Move"))
    hold = forms.TypedMultipleChoiceField(choices=[(place, place) for place in range(DICE)], coerce=int, required=False)

    def choice_in(self, position: Position) -> Choice:
        """Raises Refused where a game would."""
        asked = cleaned(self)
        if asked["do"] in BY_KEY:
            position.game.check_fill(BY_KEY[asked["do"]])
            return BY_KEY[asked["do"]]
        position.game.check_roll(held := frozenset(asked["hold"]))
        return tuple(sorted(position.dice[place] for place in held))


class KindForm(forms.Form):
    kind = forms.TypedChoiceField(
        choices=[(each, each) for each in Kind], coerce=Kind, empty_value=None, required=False
    )


class QuestionForm(KindForm):
    """The drill that a page was showing."""

    dice = forms.CharField(max_length=20)
    rolls_left = forms.IntegerField(min_value=0, max_value=2)
    card = forms.CharField(max_length=400, required=False)
    times = forms.IntegerField(min_value=0)
    utc_offset = forms.IntegerField(min_value=-14 * 60, max_value=14 * 60, required=False)

    def zone(self) -> tzinfo:
        """The page's script gives the minutes ahead of UTC."""
        return timezone(timedelta(minutes=cleaned(self)["utc_offset"] or 0))

    def position(self) -> Position:
        asked = cleaned(self)
        try:
            return read_position(asked["dice"], asked["rolls_left"], asked["card"])
        except Refused as refused:
            raise Problem(words.refusal(refused)) from refused


class PositionForm(forms.Form):
    """The address gives the whole `card` as text. The page's own form gives a field for each box instead."""

    dice = forms.CharField(label=gettext_lazy("The dice"), max_length=20, required=False)
    rolls_left = forms.IntegerField(label=gettext_lazy("Rolls left"), min_value=0, max_value=2, required=False)
    card = forms.CharField(max_length=400, required=False)
    against = forms.CharField(max_length=400, required=False)
    wild_bonus = forms.IntegerField(
        label=gettext_lazy("Wild bonus"), min_value=0, step_size=CLASSIC.wild_bonus, required=False
    )
    rules = RulesField()

    position: Position | None = None
    filled = Card()

    def clean(self) -> dict[str, Any]:
        asked: dict[str, Any] = {"dice": "", "card": "", "against": "", "rolls_left": None} | self.cleaned_data
        rules = asked.pop("rules", CLASSIC)
        self.filled = Card(rules)
        wild_bonus = asked.pop("wild_bonus", None) or 0
        asked["rolls_left"] = 2 if asked["rolls_left"] is None else asked["rolls_left"]
        self.cleaned_data = asked
        try:
            asked["card"] = asked["card"] or write_card(self._card_by_box(wild_bonus, rules))
            self.filled = read_card(asked["card"], rules)
            # Fewer than five dice are a roll still being tapped in.
            if not re.fullmatch("[1-6]{0,4}", asked["dice"]) and not self.errors:
                self.position = read_position(
                    asked["dice"], asked["rolls_left"], asked["card"], asked["against"] or None, rules
                )
        except Refused as refused:
            raise forms.ValidationError(words.refusal(refused)) from refused
        return asked

    def _card_by_box(self, wild_bonus: int, rules: Rules) -> Card:
        """Correcting a box takes with it any wild bonus that the card can no longer have."""
        card = read_card(",".join(f"{key}={self.data[key]}" for key in BY_KEY if self.data.get(key)), rules)
        return card._replace(wild_bonus=min(wild_bonus, card.most_wild_bonus))
