"""Tells the application that its server is stopping, which ASGI says only after every reply has ended."""

import asyncio
import signal
import threading
from collections.abc import Callable
from types import FrameType


def on_sigterm(callback: Callable[[], None]) -> None:
    """Calls back on the running loop, and leaves the server's own handler at work. Without one, does nothing."""
    loop, servers_handler = asyncio.get_running_loop(), signal.getsignal(signal.SIGTERM)
    if not callable(servers_handler) or threading.current_thread() is not threading.main_thread():
        return

    def handler(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(callback)
        servers_handler(number, frame)

    signal.signal(signal.SIGTERM, handler)
    # As asyncio has it, so that the signal breaks off no system call of a request in flight.
    signal.siginterrupt(signal.SIGTERM, False)
