"""nginx, PgBouncer, Redis over TLS and a mail server, each on loopback."""

import email.policy
import os
import re
import shutil
import socket
import ssl
import textwrap
from contextlib import suppress
from pathlib import Path

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.live_site import ROOT, free_port
from tests.services import Postgres, Redis, Server


def program(name):
    found = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
    assert found, f"Install {name}. docs/developing.md lists the packages."
    return found


def from_the_docs(containing):
    """The one block of code in docs/deploying.md that has these words."""
    blocks = re.findall(r"```\w+\n(.*?) *```", (ROOT / "docs/deploying.md").read_text(), re.DOTALL)
    [block] = [each for each in blocks if containing in each]
    return textwrap.dedent(block)


class Listener(Server):
    user = None

    def answers(self):
        assert self.process.poll() is None, f"{self.command} stopped"
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True


class Nginx(Listener):
    """Runs the docs' block, with only its ports, host name and certificate changed."""

    def __init__(self, certificate, upstream, port=None):
        self.certificate, self.upstream, self.chosen_port = certificate, upstream, port

    def create(self):
        self.port, self.plain_port = self.chosen_port or self.port, free_port()
        self.url = f"https://localhost:{self.port}"
        block = re.sub(r"listen \[::\].*", "", from_the_docs("proxy_pass"))
        block = re.sub(r"/etc/letsencrypt/\S+\.pem", str(self.certificate), block)
        block = block.replace("127.0.0.1:8000", f"127.0.0.1:{self.upstream}").replace("dice.example", "localhost")
        block = block.replace("listen 443 ", f"listen 127.0.0.1:{self.port} ")
        block = block.replace("listen 80;", f"listen 127.0.0.1:{self.plain_port};")
        scratch = "".join(f"{each}_temp_path {each};" for each in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        main = "daemon off; master_process off; pid nginx.pid; events {}"
        Path(self.folder).chmod(0o755)
        Path(self.folder, "nginx.conf").write_text(f"{main} http {{ access_log off; gzip on; {scratch} {block} }}")
        self.command = [program("nginx"), "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]


class PgBouncer(Listener):
    user = Postgres.user

    def __init__(self, postgres, mode, pool_size):
        self.postgres, self.mode, self.pool_size = postgres, mode, pool_size

    def create(self):
        if self.user:
            shutil.chown(self.folder, self.user)
        settings = f"""
            [databases]
            * = host=127.0.0.1 port={self.postgres.port} user=dicesite
            [pgbouncer]
            listen_addr = 127.0.0.1
            listen_port = {self.port}
            unix_socket_dir =
            auth_type = any
            pool_mode = {self.mode}
            default_pool_size = {self.pool_size}
            server_round_robin = 1
        """
        Path(self.folder, "pgbouncer.ini").write_text(textwrap.dedent(settings))
        self.command = [program("pgbouncer"), "pgbouncer.ini"]

    def before(self, database_url):
        return database_url.replace(f":{self.postgres.port}/", f":{self.port}/")

    def stop(self):
        self.process.kill()
        self.process.wait()


class TlsRedis(Listener):
    def __init__(self, certificate, password):
        self.certificate, self.password = certificate, password

    def create(self):
        self.command = [
            *(Redis.program, "--bind", "127.0.0.1", "--port", "0", "--save", "", "--requirepass", self.password),
            *("--tls-port", str(self.port), "--tls-auth-clients", "no"),
            *("--tls-cert-file", self.certificate, "--tls-key-file", self.certificate),
        ]


class MailServer:
    """As a provider's: it wants TLS and a password, and takes mail only from its customer's address."""

    def __init__(self, certificate, password, sender, implicit_tls):
        self.password, self.sender, self.port, self.messages = password, sender, free_port(), []
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        tls.load_cert_chain(certificate)
        # aiosmtpd counts only STARTTLS as encryption.
        implicit = {"ssl_context": tls, "auth_require_tls": False}
        options = implicit if implicit_tls else {"tls_context": tls, "require_starttls": True}
        self.controller = Controller(self, "127.0.0.1", self.port, authenticator=self.sign_in, **options)

    def __enter__(self):
        self.controller.start()
        return self

    def __exit__(self, *_):
        self.controller.stop()

    def sign_in(self, server, session, envelope, mechanism, given):
        return AuthResult(success=given.password.decode() == self.password, handled=False)

    async def handle_DATA(self, server, session, envelope):
        if not session.authenticated or envelope.mail_from != self.sender:
            return "550 Not your address"
        self.messages.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"
