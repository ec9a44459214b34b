"""Play without a connection: the pages that a service worker stores, and the progress that goes with them."""
