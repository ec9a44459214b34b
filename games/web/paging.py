"""Pages of a long list."""

from typing import TypeVar

from django import forms
from django.core.paginator import EmptyPage, Page, Paginator
from django.db.models import Model, QuerySet
from django.http import HttpRequest

from .errors import cleaned

M = TypeVar("M", bound=Model)


class PageForm(forms.Form):
    page = forms.IntegerField(min_value=1, max_value=100_000, required=False)


def page_number(request: HttpRequest) -> int:
    return int(cleaned(PageForm(request.GET))["page"] or 1)


def paginate(request: HttpRequest, rows: QuerySet[M], per_page: int) -> Page[M]:
    """A page past the end is empty, since a list can shrink under a link to it."""
    paginator, number = Paginator(rows, per_page), page_number(request)
    try:
        return paginator.page(number)
    except EmptyPage:
        return Page([], number, paginator)
