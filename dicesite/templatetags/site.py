"""What any template may say of the site, also in mail and on an error page, which have no request."""

from datetime import date

from django import template
from django.conf import settings

from games.players.reasons import in_words
from games.web.words import all_of, written

register = template.Library()
register.filter("reason_in_words", in_words)
register.filter("all_of", all_of)


@register.filter
def day(when: date | None, form: str = "day") -> str:
    return written(when, form) if when else ""


@register.simple_tag
def site_name() -> str:
    return settings.SITE_NAME
