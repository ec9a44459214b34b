"""Lets a game's page ask whether to invite a guest to sign up."""

from django import template

from dicesite.accounts.prompts import sign_up_is_due

register = template.Library()
register.filter("is_due_to_sign_up", sign_up_is_due)
