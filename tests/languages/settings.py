"""For a live site that also speaks the generated language."""

import os

from tests.languages.pseudo import CODE
from tests.live_settings import *  # noqa: F403
from tests.live_settings import LANGUAGES, LOCALE_PATHS

LANGUAGES += [(CODE, "Generated")]
LOCALE_PATHS += [os.environ["GENERATED_LOCALE"]]
