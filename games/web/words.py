"""Writes lists, numbers, dates and quotations for use in a sentence, and hands plurals to scripts."""

from collections.abc import Callable, Iterable
from datetime import date

from django.utils.formats import date_format, number_format
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

_LONGEST_QUOTED = 20
# Between them these take every plural form of any language. The first takes the usual one.
_SAMPLE_COUNTS = (5, 1, 2, 0, 3, 11, 20, 100)


def listed(things: Iterable[object]) -> str:
    """Such as `1, 2, 3`."""
    return pgettext("between the items of a list", ", ").join(map(str, things))


def all_of(things: Iterable[object]) -> str:
    """Such as `1, 2 and 3`."""
    return str(get_text_list([str(thing) for thing in things], pgettext("before the last item of a list", "and")))


def one_of(things: Iterable[object]) -> str:
    """Such as `1, 2 or 3`."""
    return str(get_text_list([str(thing) for thing in things], pgettext("before the last item of a list", "or")))


def sentences(*each: object) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return " ".join(str(sentence) for sentence in each if sentence)


def grouped(number: int) -> str:
    """Such as `5,000`."""
    return number_format(number, force_grouping=True)


def percentage(share: float, places: int = 0) -> str:
    # Translators: A percentage, such as "12%".
    return _("%(number)s%%") % {"number": number_format(f"{100 * share:.{places}f}")}


def written(day: date, form: str = "day") -> str:
    """A date. The forms use the letters of Django's `date` filter."""
    forms = {
        # Translators: As in "3 December". See Django's `date` filter for the letters.
        "day": pgettext("a date’s format", "j F"),
        # Translators: As in "3 Dec".
        "short": pgettext("a date’s format", "j M"),
        # Translators: As in "3 December 2029".
        "full": pgettext("a date’s format", "j F Y"),
        # Translators: As in "Mon 3 Dec 2029".
        "short weekday": pgettext("a date’s format", "D j M Y"),
        # Translators: As in "Monday 3 December".
        "weekday": pgettext("a date’s format", "l j F"),
        # Translators: As in "2029-12-03", in a result that someone shares.
        "digits": pgettext("a date’s format", "Y-m-d"),
        # Translators: As in "December 2029".
        "month": pgettext("a date’s format", "F Y"),
    }
    return date_format(day, forms[form])


def quoted(text: str) -> str:
    """The start of what someone typed, with anything unprintable spelled out."""
    shown = "".join(char if char.isprintable() else f"U+{ord(char):04X}" for char in text[:_LONGEST_QUOTED])
    if len(text) > _LONGEST_QUOTED:
        return _("“%(text)s…”") % {"text": shown}
    return _("“%(text)s”") % {"text": shown}


def plural_forms(sentence_for: Callable[[int], str]) -> list[tuple[int, str]]:
    """Each form of a sentence, unfilled, with a count that takes it. A script picks one by its language's rules."""
    forms: dict[str, int] = {}
    for count in _SAMPLE_COUNTS:
        forms.setdefault(sentence_for(count), count)
    return [(count, form) for form, count in forms.items()]
