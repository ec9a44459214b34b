"""Lets a game's page offer alerts, and a way to block someone."""

from django import template

from dicesite.alerts.choices import is_worth_offering
from dicesite.inbox import blocking

register = template.Library()
register.filter("block_token", blocking.token_for)
register.filter("has_blocked", blocking.has_blocked)
register.filter("could_use_alerts", is_worth_offering)
