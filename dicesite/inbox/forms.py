"""Reads a block, an unblock, and the switch for challenges."""

from django import forms


class BlockingForm(forms.Form):
    block = forms.CharField(required=False, max_length=100)
    unblock = forms.IntegerField(required=False)
    challenges = forms.ChoiceField(choices=[("on", "on"), ("off", "off")], required=False)
