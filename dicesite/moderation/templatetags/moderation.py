"""Tells staff, on any page, that reports are waiting."""

from django import template

from dicesite.moderation import presenters

register = template.Library()
register.simple_tag(presenters.open_reports)
