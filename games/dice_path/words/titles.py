"""The words of the site's own boards and sets. They are stored in English, and translated for each reader."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

# The contexts under which `makemessages` lists them.
BUILT_IN = "a built-in board or set"
FIRST_WORD = "the word in a generated board’s name"
SHAPE = "the shape in a generated board’s name"


def built_in(text: str) -> str:
    """A title, note or clue."""
    return pgettext(BUILT_IN, text) if text else ""


def generated(title: str) -> str:
    word, space, shape = title.partition(" ")
    if not space:
        return title
    # Translators: A generated board’s name, such as "Amber bow". Any word can meet any shape.
    return _("%(word)s %(shape)s") % {"word": pgettext(FIRST_WORD, word), "shape": pgettext(SHAPE, shape)}
