"""Sorts requests into lanes. Each lane has threads of its own, so slow work waits only behind its own kind."""

from enum import Enum
from urllib.parse import parse_qsl

# A route at its limit fits. Anything larger is a file, or takes a while just to read.
_SMALL_BODY = 16 * 1024
_SLOW_ENDINGS = (
    "/preview.png",
    "/boards.zip",
    "/everything.json",
    "/results.csv",
    "/sitemap.xml",
    "/staff/",
    "/figures/",
)


class Lane(Enum):
    PAGES = "pages"
    PASSWORDS = "passwords"
    SLOW = "slow"
    HEALTH = "health"


# For each web process. A thread keeps its database connection, so these also count those.
THREADS = {Lane.PAGES: 2, Lane.PASSWORDS: 1, Lane.SLOW: 1, Lane.HEALTH: 1}


def lane_of(method: str, path: str, content_type: str, body: bytes) -> Lane:
    if path == "/healthz":
        return Lane.HEALTH
    if path.startswith(("/path/review/", "/five-dice/drills/")):
        return Lane.SLOW
    if method != "POST":
        return Lane.SLOW if path.endswith(_SLOW_ENDINGS) else Lane.PAGES
    plain = len(body) <= _SMALL_BODY and not content_type.lower().startswith("multipart/")
    fields = dict(parse_qsl(body.decode("latin-1"))) if plain else {}
    if path.startswith("/accounts/"):
        return Lane.PASSWORDS
    if not plain or path in ("/editor/", "/practice/") or fields.get("button", "").strip() == "hint":
        return Lane.SLOW
    return Lane.PAGES
