"""The real settings on a scratch data folder, with quick passwords and uncollected static files."""

import atexit
import os
import shutil
import tempfile

os.environ["DICESITE_DATA"] = tempfile.mkdtemp(prefix="dicesite-tests-")
atexit.register(shutil.rmtree, os.environ["DICESITE_DATA"], ignore_errors=True)
# A developer's own site must stay out of reach. TEST_DATABASE_URL chooses PostgreSQL.
for name in (
    "SITE_NAME",
    "SIGNUPS",
    "CONTACT_EMAIL",
    "REDIS_URL",
    "SITE_URL",
    "EMAIL_URL",
    "DEFAULT_FROM_EMAIL",
    "TRUSTED_PROXIES",
    "SECRET_KEY",
    "ALLOWED_HOSTS",
    "DEBUG",
    "LANGUAGE_CODE",
):
    os.environ.pop(name, None)
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")

from dicesite.settings import *  # noqa: E402, F403
from dicesite.settings import STORAGES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
