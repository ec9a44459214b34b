"""One spelling for all cases of a text. SQLite compares only ASCII letters without case."""

import unicodedata


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).split())


def folded(text: str) -> str:
    # allauth lowers names again, which folding alone does not survive in Cherokee.
    return tidy(tidy(text).casefold()).lower()


def searchable(text: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFD", folded(text)) if not "\u0300" <= char <= "\u036f")
