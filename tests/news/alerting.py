"""Shorthand for the inbox and alerts, and a push service on loopback that decrypts what it is sent."""

import html
import json
import os
import re
import ssl
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
import trustme
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_encode

from dicesite.inbox.blocking import token_for

KEY, SECRET = ec.derive_private_key(7, ec.SECP256R1()), b"sixteen bytes..."
KEYS = {
    "p256dh": urlsafe_base64_encode(KEY.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)),
    "auth": urlsafe_base64_encode(SECRET),
}
# It passes the guard. No test that uses it runs a worker.
UNUSED_ENDPOINT = "https://fcm.googleapis.com/fcm/send/unused"


def lines(client):
    """Each line of the inbox, as its words and its address."""
    found = re.findall(r'<a class="go" href="(.*?)"><bdi>(.*?)</bdi></a>\s*<p>(.*?)</p>', client.get("/inbox/").text)
    return [(html.unescape(f"{title}: {says}"), address) for address, title, says in found]


def news(client):
    return [words for words, _ in lines(client)]


def bell(client):
    found = re.search(r'data-part="unread">\s*(\d+)', client.get("/about/").text)
    return int(found[1]) if found else 0


def block(client, player):
    assert client.post("/inbox/blocked/", {"block": token_for(player)}).status_code == 302


def subscribe(client, endpoint=UNUSED_ENDPOINT, push=("turn",), **more):
    chosen = {"push": push, "hour": 18, "endpoint": endpoint, **KEYS} | more
    return client.post("/inbox/alerts/", chosen, SERVER_NAME="localhost")


class PushService(ThreadingHTTPServer):
    """It answers with `status`, once `is_awake` is set."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert("127.0.0.1").configure_cert(context)
        authority.cert_pem.write_to_path(certificate := folder / "push-authority.pem")
        self.socket = context.wrap_socket(self.socket, server_side=True)
        self.host = f"127.0.0.1:{self.server_port}"
        self.environment = {"PUSH_HOSTS": self.host, "REQUESTS_CA_BUNDLE": os.fspath(certificate), "no_proxy": "*"}
        self.status, self.messages, self.requests, self.is_awake = 201, [], [], threading.Event()
        self.is_awake.set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.is_awake.set()
        self.shutdown()
        self.server_close()

    def endpoint(self, name="a"):
        return f"https://{self.host}/{name}"

    @property
    def bodies(self):
        return [message["body"] for message in self.messages]

    def handle_error(self, *_):
        """A sender that has given up waiting has closed its connection."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, sealed = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        service.requests.append((self.path, self.headers))
        service.is_awake.wait(60)
        if service.status == 201:
            service.messages.append(json.loads(http_ece.decrypt(sealed, private_key=KEY, auth_secret=SECRET)))
        self.send_response(service.status)
        self.send_header("Location", service.endpoint("elsewhere"))
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass
