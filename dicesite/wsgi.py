"""The WSGI application."""

import gc
from importlib import import_module

from django.core.wsgi import get_wsgi_application

application = get_wsgi_application()

# All that is loaded by now lives for ever, and a full collection that walked it would stall a request.
import_module("dicesite.urls")
gc.freeze()
gc.set_threshold(20_000)
