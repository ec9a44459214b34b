"""What any template may say of the site, also in mail and on an error page, which have no request."""

from django import template
from django.conf import settings

from games.players.reasons import in_words

register = template.Library()
register.filter("reason_in_words", in_words)


@register.simple_tag
def site_name() -> str:
    return settings.SITE_NAME
