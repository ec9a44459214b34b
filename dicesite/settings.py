"""Django's settings. docs/commands.md lists the environment variables."""

from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
from csp.constants import NONE, SELF

from . import environment
from .environment import env
from .languages import catalogues

django_stubs_ext.monkeypatch()

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside this package. A checkout keeps them beside it.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DATA_FOLDER = environment.writable_data_folder()
SECRET_KEY = environment.secret_key(DATA_FOLDER)
DEBUG = env.bool("DEBUG", default=False)
SITE_URL = environment.address("SITE_URL", "http", "https", path="/?").rstrip("/")
REDIS_URL = environment.redis_url()
TRUSTED_PROXIES = environment.count("TRUSTED_PROXIES")
WEB_CONCURRENCY = environment.count("WEB_CONCURRENCY")
SITE_NAME = " ".join(environment.text("SITE_NAME").split()) or "dicesite"
CONTACT_EMAIL = environment.text("CONTACT_EMAIL")
SIGNUPS = environment.text("SIGNUPS").lower() or "open"

_SITE = urlsplit(SITE_URL)
ALLOWED_HOSTS = [
    *environment.text("ALLOWED_HOSTS").replace(",", " ").split(),
    *filter(None, [_SITE.hostname]),
    "localhost",
    "127.0.0.1",
    "[::1]",
]

INSTALLED_APPS = [
    "dicesite",
    "dicesite.accounts",
    "dicesite.alerts",
    "dicesite.highscores",
    "dicesite.moderation",
    "editor",
    "editor.sets",
    "editor.groups",
    "games.dice_path",
    "games.five_dice",
    "games.news",
    "games.players",
    "allauth",
    "allauth.account",
    "csp",
    "django_htmx",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "dicesite.incidents.note_slow_requests",
    "dicesite.middleware.forwarded_address",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "dicesite.middleware.refuse_large_bodies",
    "dicesite.middleware.store_nothing",
    "games.players.sessions.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "dicesite.languages.middleware.ReadersLanguage",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "dicesite.page_owners.CheckPageOwner",
    "dicesite.middleware.ExplainProblems",
    "dicesite.middleware.count_players",
    "dicesite.middleware.refresh_old_pages",
    "dicesite.middleware.outbox_receipts",
]

ROOT_URLCONF = "dicesite.urls"
WSGI_APPLICATION = "dicesite.wsgi.application"
ASGI_APPLICATION = "dicesite.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "dicesite.templatetags.forms",
                "dicesite.templatetags.site",
                "games.web.templatetags.icons",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "dicesite.context_processors.site",
            ],
        },
    }
]
FORM_RENDERER = "games.web.forms.Renderer"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_FOLDER / "static"
STATIC_ROOT.mkdir(exist_ok=True)
STATICFILES_DIRS = [_ASSETS / "static"]
STATICFILES_FINDERS = [
    "django.contrib.staticfiles.finders.FileSystemFinder",
    "django.contrib.staticfiles.finders.AppDirectoriesFinder",
    "dicesite.fonts.FontFinder",
]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "dicesite.storage.HashedFiles"},
}

DATABASES = {"default": environment.database(DATA_FOLDER)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "dicesite_cache",
        "KEY_FUNCTION": "dicesite.cache.hashed_key",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    }
}

TIME_ZONE = "UTC"
LANGUAGES = catalogues.languages()
LANGUAGE_CODE = environment.language([code for code, _name in LANGUAGES])
LOCALE_PATHS = [catalogues.compiled(DATA_FOLDER)]
LANGUAGE_COOKIE_NAME = "language"

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["dicesite.accounts.backends.NameOrEmail"]
PASSWORD_HASHERS = ["dicesite.accounts.hashers.Argon2"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "dicesite.accounts.addresses.TellOfNewPassword"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
SESSION_ENGINE = "games.players.sessions"
# The installation's own name is added to this.
SESSION_COOKIE_NAME = "dicesite_session"
# A year from the last use, which is noted once a day.
SESSION_COOKIE_AGE = 366 * 24 * 60 * 60

ACCOUNT_ADAPTER = "dicesite.accounts.adapter.Adapter"
ACCOUNT_FORMS = {
    "login": "dicesite.accounts.forms.SignIn",
    "signup": "dicesite.accounts.forms.SignUp",
    "reset_password": "dicesite.accounts.forms.AskForReset",
    "reset_password_from_key": "dicesite.accounts.forms.NewPassword",
    "change_password": "dicesite.accounts.forms.ChangePassword",
    "add_email": "dicesite.accounts.forms.AddEmail",
}
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*"]
ACCOUNT_PRESERVE_USERNAME_CASING = False
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_EMAIL_VERIFICATION = "optional"
# This lets several accounts claim one address. The adapter refuses one that is confirmed.
ACCOUNT_PREVENT_ENUMERATION = "strict"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_MAX_EMAIL_ADDRESSES = 2
# Limits by address leave room for a classroom behind one.
ACCOUNT_RATE_LIMITS = {
    "signup": "120/m/ip",  # the adapter has the limit for an hour
    "login": "240/m/ip",
    "login_failed": "120/m/ip,10/5m/key",
    "reset_password": "60/m/ip",
    "reset_password_from_key": "120/m/ip",
    "confirm_email": None,  # the adapter has the limits for each mailbox
}

EMAIL_IS_SENT = bool(environment.text("EMAIL_URL"))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = environment.sender(SITE_NAME, _SITE.hostname)
globals().update(environment.mail())
# A request only stores its mail. A worker sends it, through the backend that EMAIL_URL chose.
EMAIL_DELIVERY_BACKEND = globals()["EMAIL_BACKEND"]
EMAIL_BACKEND = "dicesite.mail.StoringBackend"
ADMINS = [("", CONTACT_EMAIL)] if CONTACT_EMAIL else []
SERVER_EMAIL = DEFAULT_FROM_EMAIL
EMAIL_SUBJECT_PREFIX = f"[{SITE_NAME}] "

# Those of Chrome, Firefox, Safari and Edge.
PUSH_HOSTS = environment.text("PUSH_HOSTS").lower().replace(",", " ").split() or [
    "fcm.googleapis.com:443",
    ".push.services.mozilla.com:443",
    ".push.apple.com:443",
    ".notify.windows.com:443",
]

# Security

_HTTPS = _SITE.scheme == "https"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _HTTPS
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if _HTTPS else 0
# HSTS covers this host alone. Its subdomains may be other people's, and preloading takes months to undo.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
SECURE_SSL_HOST = _SITE.netloc if _HTTPS else None
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if TRUSTED_PROXIES else None
CSRF_TRUSTED_ORIGINS = [f"{_SITE.scheme}://{_SITE.netloc}"] if SITE_URL else []
DATA_UPLOAD_MAX_MEMORY_SIZE = 2**20
# How long a request's body may take to arrive.
REQUEST_BODY_SECONDS = 20
CSRF_FAILURE_VIEW = "dicesite.views.errors.stale_form"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
