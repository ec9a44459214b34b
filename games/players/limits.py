"""Rate limits, counted in the database so that they hold across processes."""

import ipaddress
import math
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from django.db import connection
from django.db.models import F
from django.db.models.functions import Least
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import ngettext

from games.web.errors import Problem
from games.web.words import sentences

from .models import Tally

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

MINUTE, HOUR, DAY = 60, 3600, 86400
# The ORM cannot add to a row or else insert it, and read the result, in one statement.
_COUNT = """
    INSERT INTO players_tally (key, count, expires) VALUES (%(key)s, 1, %(expires)s)
    ON CONFLICT (key) DO UPDATE SET count = players_tally.count + 1 RETURNING count
"""


@dataclass(frozen=True)
class Limit:
    """`code` names its counts. `sentence` says what the limit is, and may hold `%(most)d`."""

    code: str
    most: int
    seconds: int
    sentence: "StrOrPromise"

    def spend(self, who: object) -> None:
        """Counts one use, and raises a Problem if that is too many. A rolled-back transaction uncounts it."""
        key, ends = self._window(who)
        with connection.cursor() as cursor:
            cursor.execute(_COUNT, {"key": key, "expires": connection.ops.adapt_datetimefield_value(ends)})
            [(count,)] = cursor.fetchall()
        if count > self.most:
            wait = math.ceil((ends - timezone.now()).total_seconds())
            minutes = max(1, math.ceil(wait / MINUTE))
            later = ngettext("Try again in a minute.", "Try again in %(minutes)d minutes.", minutes)
            cause = sentences(self.sentence % {"most": self.most}, later % {"minutes": minutes})
            raise Problem(cause, 429, retry_after=wait)

    def refund(self, who: object) -> None:
        """Uncounts a use that came to nothing."""
        key, _ = self._window(who)
        Tally.objects.filter(key=key, count__gt=0).update(count=Least(F("count"), self.most) - 1)

    def _window(self, who: object) -> tuple[str, datetime]:
        """The key of the present count, and when it ends."""
        ends = (timezone.now().timestamp() // self.seconds + 1) * self.seconds
        key = salted_hmac("limit", f"{self.code} {who} {ends}", algorithm="sha256").hexdigest()
        return key, datetime.fromtimestamp(ends, UTC)


def address(request: HttpRequest) -> str:
    """Who is asking, where there is no player yet. One IPv6 connection owns a whole /64."""
    given: str = request.META.get("REMOTE_ADDR", "")
    try:
        ip = ipaddress.IPv6Address(given)
    except ValueError:
        return given
    return str(ip.ipv4_mapped or ipaddress.ip_network((int(ip), 64), strict=False))
