"""Pages of a long list, without counting the list."""

from typing import Generic, TypeVar

from django import forms
from django.db.models import Model, QuerySet
from django.http import HttpRequest

from .errors import cleaned

Row = TypeVar("Row", bound=Model)


class PageForm(forms.Form):
    page = forms.IntegerField(min_value=1, max_value=100_000, required=False)


def page_number(request: HttpRequest) -> int:
    return int(cleaned(PageForm(request.GET))["page"] or 1)


class Page(Generic[Row]):
    def __init__(self, rows: QuerySet[Row], number: int, size: int) -> None:
        found = list(rows[(number - 1) * size : number * size + 1])
        self.number, self.rows, self.has_next = number, found[:size], len(found) > size
