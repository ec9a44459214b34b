import re
from urllib.parse import quote

import pytest

from tests.deployment.servers import MailServer
from tests.live_site import LiveSite, eventually
from tests.visitor import PASSWORD, Visitor

# aiosmtpd warns about an attribute that it sets itself.
pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data is deprecated")
SECRET = "a#b/c+d"


@pytest.fixture
def site_with(tmp_path, trusted):
    def site_with(scheme, port, **settings):
        url = f"{scheme}://club:{quote(SECRET, safe='')}@localhost:{port}"
        return LiveSite(tmp_path, "--only=web", "--only=workers", EMAIL_URL=url, SSL_CERT_FILE=trusted, **settings)

    return site_with


def sign_up(site, name="ada"):
    visitor = Visitor(site)
    assert visitor.post("/accounts/signup/", username=name, password1=PASSWORD, email=f"{name}@example.org").is_redirect
    return visitor


@pytest.mark.parametrize(("scheme", "implicit_tls"), [("smtps", True), ("smtp+tls", False)])
def test_a_reset_link_arrives_from_the_chosen_sender(site_with, certificates, scheme, implicit_tls):
    sender = "Dice Club <dice@club.example>"
    with (
        MailServer(certificates["right"], SECRET, "dice@club.example", implicit_tls) as server,
        site_with(scheme, server.port, DEFAULT_FROM_EMAIL=sender) as site,
    ):
        ada = sign_up(site)
        [confirmation] = eventually(lambda: server.messages)
        ada.post(re.search(r"/accounts/confirm-email/\S+", confirmation.get_content())[0])
        visitor = Visitor(site)
        visitor.post("/accounts/password/reset/", email="ada@example.org")
        eventually(lambda: server.messages[1:])
        assert [message["From"] for message in server.messages] == [sender] * 2
        link = re.search(r"/accounts/password/reset/key/\S+", server.messages[-1].get_content())[0]
        assert "Choose a new password</h1>" in visitor.get(visitor.get(link).headers["Location"]).text


def test_the_sender_is_otherwise_named_after_the_site(site_with, certificates):
    with (
        MailServer(certificates["right"], SECRET, "no-reply@dice.example", implicit_tls=True) as server,
        site_with("smtps", server.port, SITE_NAME='Кости, "Inc."', SITE_URL="http://dice.example") as site,
    ):
        sign_up(site)
        eventually(lambda: server.messages)
    [sender] = server.messages[0]["From"].addresses
    assert sender.display_name == 'Кости, "Inc."'


def test_a_mail_server_with_a_wrong_certificate_gets_no_mail(site_with, certificates):
    with (
        MailServer(certificates["for another name"], SECRET, "no-reply@localhost", implicit_tls=True) as server,
        site_with("smtps", server.port) as site,
    ):
        ada = sign_up(site)
        eventually(lambda: "could not be sent" in ada.get("/accounts/").text)
    assert site.logged("EMAIL_URL.*certificate verify failed")


def test_mail_that_was_waiting_at_a_restart_is_sent(site_with, certificates):
    with MailServer(certificates["right"], SECRET, "no-reply@localhost", implicit_tls=True) as server:
        site = site_with("smtps", server.port)
        with_workers, site.arguments = site.arguments, ["--only=web"]
        with site:
            sign_up(site)
        site.arguments = with_workers
        with site:
            assert eventually(lambda: server.messages)[0]["To"] == "ada@example.org"
