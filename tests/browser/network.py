"""Stands between a page and the site, to delay or drop some of its requests."""

from tests.live_site import eventually


class Gate:
    """Lets the requests that match through, until told to hold or drop them.

    Chromium starts and stops intercepting an open page a moment after it says so, and a request in that moment
    slips past or hangs. So a gate loads its page afresh, and stays in place for as long as the page does.
    """

    def __init__(self, page, pattern):
        self.page, self.held = page, []
        self.open()
        page.route(pattern, lambda route: self.treat(route))
        page.reload()

    def open(self):
        self.treat = lambda route: route.continue_()

    def hold(self):
        self.treat = self.held.append

    def drop(self):
        self.treat = lambda route: route.abort()

    def release(self, number):
        """Waits for that many requests to have been held, and sends the last of them on."""
        # Playwright hands over requests only during a call to it.
        eventually(lambda: self.page.evaluate("true") and len(self.held) >= number)
        self.held[number - 1].continue_()
