"""Extends Django's `{% csrf_token %}`, which every form that posts has, so that none can lack these two fields."""

import secrets

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> SafeString:
    """`press` tells a repeat from a new submission, and `page_owner` is whose page it is."""
    owner = template.Variable("page_owner").resolve(context)
    return format_html(
        '{}<input type="hidden" name="press" value="{}" autocomplete="off">'
        '<input type="hidden" name="page_owner" value="{}">',
        CsrfTokenNode().render(context),
        secrets.token_urlsafe(16),
        owner,
    )
