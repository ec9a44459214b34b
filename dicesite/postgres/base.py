"""The backend itself."""

import selectors

from django.db.backends.postgresql import base


class DatabaseWrapper(base.DatabaseWrapper):
    def is_usable(self) -> bool:
        """Runs before every request. A server that has gone leaves something to read, so silence needs no query."""
        if self.connection is None or self.connection.closed or self.errors_occurred:
            return super().is_usable()
        with selectors.PollSelector() as waiting:
            waiting.register(self.connection.fileno(), selectors.EVENT_READ)
            return not waiting.select(timeout=0) or super().is_usable()
