"""Reads which card is meant."""

from django import forms

from games.engines.five_dice import CLASSIC, RULES, Rules


class RulesField(forms.ChoiceField):
    def __init__(self) -> None:
        super().__init__(choices=[(name, name) for name in RULES], required=False)

    def clean(self, value: object) -> Rules:
        return RULES.get(super().clean(value), CLASSIC)
