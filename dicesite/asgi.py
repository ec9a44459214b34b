"""The ASGI application that `dicesite serve` runs: the WSGI one, behind a front that nobody can stall."""

from . import wsgi
from .serving.front import Front

application = Front(wsgi.application)
