"""Speaks web push. Its libraries take 20 MB, so a process imports this only once it has a use for it."""

import json
import logging
from email.utils import parseaddr
from enum import Enum, auto
from http import HTTPStatus

import requests
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.utils.http import urlsafe_base64_encode
from py_vapid import Vapid
from pywebpush import WebPushException, webpush

from . import hosts
from .models import PushKey, Subscription

log = logging.getLogger(__name__)
TIMEOUT_SECONDS = 5


class Outcome(Enum):
    SENT = auto()
    FAILED = auto()
    DEAD = auto()


def new_key() -> dict[str, str]:
    pair = Vapid()
    pair.generate_keys()
    public = pair.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return {"private": pair.private_pem().decode(), "public": urlsafe_base64_encode(public)}


def push(key: PushKey, subscription: Subscription, message: dict[str, str], seconds: int) -> Outcome:
    """The service keeps it for `seconds`, for a browser that is off. This uses no database."""
    if not hosts.is_allowed(subscription.endpoint):
        return Outcome.FAILED
    contact = settings.CONTACT_EMAIL or parseaddr(settings.DEFAULT_FROM_EMAIL)[1]
    try:
        with requests.Session() as session:
            session.max_redirects = 0
            webpush(
                {"endpoint": subscription.endpoint, "keys": {"p256dh": subscription.p256dh, "auth": subscription.auth}},
                json.dumps(message),
                vapid_private_key=Vapid.from_pem(key.private.encode()),
                vapid_claims={"sub": f"mailto:{contact}"},
                timeout=TIMEOUT_SECONDS,
                ttl=seconds,
                requests_session=session,
            )
    except WebPushException as error:
        status = getattr(error.response, "status_code", None)
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            return Outcome.DEAD
        log.warning("A push service refused an alert, with status %s.", status)
        return Outcome.FAILED
    except requests.RequestException as error:
        # The error's own words hold the address, which is a secret of the player's.
        log.warning("A push service did not take an alert: %s.", type(error).__name__)
        return Outcome.FAILED
    except ValueError:
        return Outcome.DEAD  # its key is no point on the curve
    return Outcome.SENT
