"""The site's two typefaces, for pages and preview images alike. static/dicesite/tokens.css declares them."""

from dataclasses import dataclass
from pathlib import Path

import fontpkg


@dataclass(frozen=True)
class Typeface:
    """`axes` gives each axis of the variable font, in its order, the value or the range that the site uses."""

    family: str
    axes: dict[str, int | tuple[int, int]]

    @property
    def source(self) -> Path:
        return fontpkg.path(self.family)


SANS = Typeface("Figtree", {"wght": (400, 700)})
# Headings have one weight, since a range of them would double the file.
SERIF = Typeface("Fraunces", {"opsz": 24, "wght": 640, "SOFT": 50, "WONK": 0})
