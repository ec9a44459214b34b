"""What WebKit ignores without a word."""

import re

from tests.live_site import ROOT

CSS = "\n".join(path.read_text() for path in (ROOT / "static").rglob("*.css"))


def test_user_select_has_its_prefixed_twin():
    assert re.findall(r"-webkit-user-select: (\w+)", CSS) == re.findall(r"(?<!-)user-select: (\w+)", CSS)


def test_text_decoration_names_only_a_line():
    assert not re.findall(r"text-decoration: \w+ [^;]+", CSS)
