"""Granian's own command, with web processes that can be stopped while they are still loading the site."""

import os
import signal
from importlib import import_module

from granian.cli import entrypoint


def _restore_sigterm() -> None:
    """A forked process keeps its parent's handler until it has loaded, and that one would swallow the signal."""
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


if __name__ == "__main__":
    import_module("dicesite.wsgi")  # before the fork, so that the web processes share it
    os.register_at_fork(after_in_child=_restore_sigterm)
    entrypoint()
