"""The forms that make, fill and search sets."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from editor.forms import LONGEST_NOTE
from editor.gallery.search import ORDER_NAMES, matching
from editor.sets.models import MOST_BOARDS, BoardSet, BoardSetQuerySet
from games.engines.dice_path import limits
from games.web.errors import cleaned
from games.web.forms import LineField

NEW = "new"
ORDERS = {"popular": ["-likes", "-by_site", "-id"], "new": ["-id"]}


def _audience(required: bool) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=gettext_lazy("Who can find it"),
        choices=[("no", gettext_lazy("Everyone")), ("yes", gettext_lazy("By link only"))],
        coerce=lambda chosen: chosen == "yes",
        required=required,
        widget=forms.RadioSelect,
    )


class SetForm(forms.Form):
    title = LineField(label=gettext_lazy("Title"), max_length=limits.TITLE)
    note = LineField(label=gettext_lazy("A note for players (optional)"), max_length=LONGEST_NOTE, required=False)
    link_only = _audience(required=True)
    in_order = forms.BooleanField(label=gettext_lazy("Each finish unlocks the next board"), required=False)

    @staticmethod
    def initial_of(board_set: BoardSet) -> dict[str, Any]:
        words = {"title": board_set.title, "note": board_set.note}
        return words | {"link_only": "yes" if board_set.link_only else "no", "in_order": board_set.in_order}


class ChoosingForm(forms.Form):
    """`set` is a slug, or NEW for a set to be named `new_set`."""

    set = forms.SlugField()
    new_set = LineField(label=gettext_lazy("The new set’s title"), max_length=limits.TITLE, required=False)
    link_only = _audience(required=False)


class PlacingForm(ChoosingForm):
    """What Publish asks beside the board's own words."""

    set = forms.SlugField(required=False)


class ArrangingForm(forms.Form):
    """Names the place to go to rather than a step, so that a repeat moves nothing."""

    board = forms.SlugField()
    to = forms.IntegerField(min_value=1, max_value=MOST_BOARDS, required=False)
    do = forms.ChoiceField(choices=[("add", "add"), ("remove", "remove")], required=False)

    def clean(self) -> None:
        if not self.errors and not self.cleaned_data["to"] and not self.cleaned_data["do"]:
            raise forms.ValidationError(_("Say where the board should go."))


class SetSearchForm(forms.Form):
    q = forms.CharField(label=gettext_lazy("Title or author"), max_length=60, required=False, widget=forms.SearchInput)
    sort = forms.ChoiceField(
        label=gettext_lazy("Sort"), choices=[(order, ORDER_NAMES[order]) for order in ORDERS], required=False
    )

    def sets(self) -> BoardSetQuerySet:
        chosen = cleaned(self)
        found = BoardSet.objects.listed().filter(matching(chosen["q"], built_in=BoardSet.objects.shipped()))
        return found.order_by(*ORDERS[chosen["sort"] or "popular"])
