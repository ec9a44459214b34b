"""Follows the list that opens docs/deploying.md, with its paths and ports moved to scratch ones."""

import re
import shlex
import socket
import ssl
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest

from tests.deployment.servers import Nginx, from_the_docs, program
from tests.live_site import LiveSite, eventually, free_port
from tests.visitor import PASSWORD


def moved(text, folder):
    places = {"/opt/dicesite": sys.prefix, "/etc": folder, "/var/lib/dicesite": folder / "data", "/var/backups": folder}
    return re.sub("|".join(places), lambda found: str(places[found[0]]), text)


@pytest.fixture
def browser(trusted):
    with httpx.Client(verify=ssl.create_default_context(cafile=trusted), trust_env=False, timeout=30) as client:
        yield client


def submit(browser, origin, page, **fields):
    """Sends a page's form as a browser does, naming where it came from."""
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', browser.get(origin + page).text)[1]
    form = {"csrfmiddlewaretoken": token, **fields}
    return browser.post(origin + page, data=form, headers={"Origin": origin}, follow_redirects=True)


def test_the_list_leads_to_a_public_site_with_staff_and_a_backup(tmp_path, certificates, browser):
    port = free_port()
    settings = moved(from_the_docs("DICESITE_DATA="), tmp_path).replace("//dice.example", f"//localhost:{port}")
    settings = settings.replace("@mail.example", f"@localhost:{free_port()}")
    (tmp_path / "dicesite.env").write_text(settings)
    (tmp_path / "dicesite").mkdir()
    installed, subcommand = re.search("ExecStart=(.*)", moved(from_the_docs("[Service]"), tmp_path))[1].split()
    assert subcommand == "serve"
    site = LiveSite(tmp_path, program=[installed], **dict(line.split("=", 1) for line in shlex.split(settings)))

    def shell(command, **environment):
        bare = {"PATH": "/usr/bin:/bin", "PYTHONPATH": site.environment["PYTHONPATH"]}
        subprocess.run(moved(command, tmp_path), shell=True, env=bare | environment, check=True)

    with site, Nginx(certificates["right"], site.port, port) as nginx:
        assert (
            browser.get(f"http://localhost:{nginx.plain_port}/path/").headers["Location"] == "https://localhost/path/"
        )
        home = browser.get(nginx.url)
        assert "Dice Club" in home.text
        assert "Strict-Transport-Security" in home.headers
        eventually(lambda: browser.get(f"{nginx.url}/healthz").json()["status"] == "ok")
        assert "64 KiB" in browser.post(f"{nginx.url}/editor/", content=b"." * (2**20 + 1)).text

        staff = from_the_docs("createsuperuser").removeprefix("runuser -u dicesite -- ")
        answers = "createsuperuser --noinput --username Owner --email owner@dice.example"
        shell(staff.replace("createsuperuser", answers), DJANGO_SUPERUSER_PASSWORD=PASSWORD)
        arrived = submit(browser, nginx.url, "/accounts/login/", login="Owner", password=PASSWORD, next="/admin/")
        assert (arrived.status_code, arrived.url.path) == (200, "/admin/")

        *_, nightly = from_the_docs("* * *").split(maxsplit=6)
        shell(nightly.replace(r"\%", "%"))
        assert not site.logged("WARNING|ERROR")
    [backup] = (tmp_path / "dicesite").iterdir()
    assert "Players: 1" in LiveSite(tmp_path / "new server").run("restore", backup).stdout


def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    unit = Path(tmp_path, "dicesite.service")
    unit.write_text(moved(from_the_docs("[Service]"), tmp_path))
    done = subprocess.run([program("systemd-analyze"), "verify", unit], capture_output=True, text=True, check=False)
    assert (done.returncode, "dicesite" in done.stderr) == (0, False), done.stderr


def test_forms_work_on_another_port_without_site_url(tmp_path, certificates, browser):
    with (
        LiveSite(tmp_path, "--only=web", TRUSTED_PROXIES="1") as site,
        Nginx(certificates["right"], site.port) as nginx,
    ):
        arrived = submit(browser, nginx.url, "/accounts/signup/", username="Ada", password1=PASSWORD)
    assert (arrived.status_code, arrived.url.path) == (200, "/")


def test_with_no_settings_the_page_and_the_log_name_them(tmp_path, certificates, browser):
    with LiveSite(tmp_path, "--only=web") as site, Nginx(certificates["right"], site.port) as nginx:
        refusal = submit(browser, nginx.url, "/accounts/signup/", username="Ada", password1=PASSWORD)
    assert re.search("SITE_URL.*TRUSTED_PROXIES", refusal.text)
    assert site.logged(f"{nginx.url}.*SITE_URL.*TRUSTED_PROXIES")


def test_an_event_passes_the_proxy_while_its_stream_is_still_open(certificates, browser):
    def stream_one_event(upstream):
        connection, _ = upstream.accept()
        connection.recv(65536)
        headers = b"Content-Type: text/event-stream\r\nX-Accel-Buffering: no\r\nTransfer-Encoding: chunked"
        connection.sendall(b"HTTP/1.1 200 OK\r\n%s\r\n\r\n9\r\ndata: 1\n\n\r\n" % headers)
        return connection

    with (
        socket.create_server(("127.0.0.1", 0)) as upstream,
        Nginx(certificates["right"], upstream.getsockname()[1]) as nginx,
        ThreadPoolExecutor() as pool,
    ):
        upstream.settimeout(30)
        streaming = pool.submit(stream_one_event, upstream)
        with browser.stream("GET", f"{nginx.url}/five-dice/game/events") as reply, streaming.result():
            assert next(reply.iter_lines()) == "data: 1"
