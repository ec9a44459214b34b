"""The gallery's search, filters and order, read from its address."""

from typing import Any

from django import forms
from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.dice_path.models import Board, BoardQuerySet
from games.dice_path.words import names, titles
from games.dice_path.words.squares import piece_choices
from games.engines.dice_path.difficulty import Difficulty
from games.players.models import Player
from games.web.errors import cleaned
from games.web.text import searchable

SIZES = {
    "small": (gettext_lazy("Up to 5 × 5"), 1, 5),
    "medium": (gettext_lazy("6 × 6 to 8 × 8"), 6, 8),
    "large": (gettext_lazy("Larger"), 9, 12),
}
ORDERS = {"new": ["-created", "-id"], "popular": ["-likes", "-plays", "-id"], "hardest": ["-difficulty_score", "-id"]}
ORDER_NAMES = {"new": gettext_lazy("New"), "popular": gettext_lazy("Popular"), "hardest": gettext_lazy("Hardest")}
ANY = [("", pgettext_lazy("no choice among pieces, sizes or levels", "Any"))]


def matching(query: str, built_in: QuerySet[Any]) -> Q:
    """Every word is in the title or the author's name. The site's own titles are also found as the reader sees them."""
    if not (words := searchable(query).split()[:6]):
        return Q()
    shown = {pk: searchable(titles.built_in(title)) for pk, title in built_in.values_list("pk", "title")}
    translated = [pk for pk, title in shown.items() if all(word in title for word in words)]
    return Q(*(Q(search_text__contains=word) for word in words)) | Q(pk__in=translated)


class SearchForm(forms.Form):
    q = forms.CharField(label=gettext_lazy("Title or author"), max_length=60, required=False, widget=forms.SearchInput)
    sort = forms.ChoiceField(label=gettext_lazy("Sort"), choices=ORDER_NAMES, required=False)
    piece = forms.ChoiceField(label=gettext_lazy("Piece"), choices=[*ANY, *piece_choices()], required=False)
    size = forms.ChoiceField(
        label=gettext_lazy("Size"), choices=ANY + [(key, label) for key, (label, *_) in SIZES.items()], required=False
    )
    difficulty = forms.ChoiceField(
        label=gettext_lazy("Difficulty"),
        choices=[*ANY, *((each.name.lower(), name) for each, name in names.DIFFICULTIES.items())],
        required=False,
    )
    unfinished = forms.BooleanField(label=gettext_lazy("Not yet finished"), required=False)

    @property
    def filtered(self) -> bool:
        return any(self.cleaned_data[name] for name in ("piece", "size", "difficulty", "unfinished"))

    def boards(self, viewer: Player | None) -> BoardQuerySet:
        chosen = cleaned(self)
        boards = Board.objects.in_gallery().with_stars_of(viewer).select_related("author")
        if not chosen["q"] and not self.filtered:
            boards = boards.by_players()  # the site's own are shown as their sets
        boards = boards.filter(matching(chosen["q"], built_in=Board.objects.filter(shipped_as__gt="")))
        if chosen["piece"]:
            boards = boards.filter(pieces__contains=chosen["piece"])
        if chosen["size"]:
            boards = boards.filter(size__range=SIZES[chosen["size"]][1:])
        if chosen["difficulty"]:
            scores = Difficulty[chosen["difficulty"].upper()].scores
            boards = boards.filter(difficulty_score__range=(scores[0], scores[-1]))
        if chosen["unfinished"] and viewer:
            boards = boards.exclude(pk__in=viewer.progress.finished().values("board"))
        return boards.order_by(*ORDERS[chosen["sort"] or "new"])
