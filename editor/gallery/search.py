"""The gallery's search, filters and order, read from its address."""

from django import forms

from games.dice_path.models import Board, BoardQuerySet
from games.dice_path.words import names
from games.dice_path.words.squares import piece_choices
from games.engines.dice_path.difficulty import Difficulty
from games.players.models import Player
from games.web.errors import cleaned
from games.web.text import searchable

SIZES = {"small": ("Up to 5 × 5", 1, 5), "medium": ("6 × 6 to 8 × 8", 6, 8), "large": ("Larger", 9, 12)}
ORDERS = {"new": ["-created", "-id"], "popular": ["-likes", "-plays", "-id"], "hardest": ["-difficulty_score", "-id"]}
ANY = [("", "Any")]


class SearchForm(forms.Form):
    q = forms.CharField(label="Title or author", max_length=60, required=False, widget=forms.SearchInput)
    sort = forms.ChoiceField(choices=[(order, order.title()) for order in ORDERS], required=False)
    piece = forms.ChoiceField(choices=[*ANY, *piece_choices()], required=False)
    size = forms.ChoiceField(choices=ANY + [(key, label) for key, (label, *_) in SIZES.items()], required=False)
    difficulty = forms.ChoiceField(
        choices=[*ANY, *((each.name.lower(), name) for each, name in names.DIFFICULTIES.items())], required=False
    )
    unfinished = forms.BooleanField(label="Not yet finished", required=False)

    @property
    def filtered(self) -> bool:
        return any(self.cleaned_data[name] for name in ("piece", "size", "difficulty", "unfinished"))

    def boards(self, viewer: Player | None) -> BoardQuerySet:
        chosen = cleaned(self)
        boards = Board.objects.in_gallery().with_stars_of(viewer).select_related("author")
        if not chosen["q"]:
            boards = boards.by_players()  # the site's own are shown as their sets
        for word in searchable(chosen["q"]).split()[:6]:
            boards = boards.filter(search_text__contains=word)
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
