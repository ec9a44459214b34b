"""Settings under which a worker starts its child afresh, as on macOS, instead of forking."""

import billiard

from tests.live_settings import *  # noqa: F403

billiard.set_start_method("spawn", force=True)
