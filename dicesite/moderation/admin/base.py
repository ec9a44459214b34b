"""What the admin's pages share."""

from django import forms
from django.utils.html import format_html_join

from dicesite.moderation.models import ActionQuerySet
from games.players.reasons import in_words
from games.web.forms import LineField


def switch(label: str, help_text: str) -> forms.BooleanField:
    """Counts as changed only if it differs from what the page showed, so an old page undoes nobody's later action."""
    return forms.BooleanField(label=label, help_text=help_text, required=False, show_hidden_initial=True)


def reason_field(help_text: str) -> LineField:
    widget = forms.TextInput({"class": "vTextField"})
    return LineField(max_length=300, help_text=help_text, required=False, show_hidden_initial=True, widget=widget)


def history(actions: ActionQuerySet) -> str:
    lines = (
        (
            f"{action.at:%Y-%m-%d %H:%M}",
            action,
            action.by or "a deleted account",
            in_words(action.reason),
            " (undone)" if action.undone_at else "",
        )
        for action in actions.as_log()
    )
    return format_html_join("", "<div>{} · <bdi>{}</bdi> · by <bdi>{}</bdi> · <bdi>{}</bdi>{}</div>", lines) or "None"
