from urllib.parse import quote

import pytest

from tests.deployment.servers import TlsRedis
from tests.live_site import LiveSite, eventually
from tests.visitor import Visitor

SECRET = "a#b/c?d@e"


def address(server, query=""):
    return f"rediss://:{quote(SECRET, safe='')}@localhost:{server.port}/1{query}"


def test_solves_pass_through_redis_with_the_right_certificate(tmp_path, certificates, trusted):
    with TlsRedis(certificates["right"], SECRET) as redis:
        url = address(redis, f"?ssl_ca_certs={trusted}")
        with LiveSite(tmp_path, "--only=web", "--only=workers", REDIS_URL=url) as site:
            author = Visitor(site)
            assert author.wait_for_par(author.draft("S . F")) == 2


@pytest.mark.parametrize("wrong", ["for another name", "from a stranger"])
def test_the_web_server_and_the_workers_refuse_a_wrong_certificate(tmp_path, certificates, trusted, wrong):
    with TlsRedis(certificates[wrong], SECRET) as redis:
        settings = {"REDIS_URL": address(redis), "SSL_CERT_FILE": trusted}
        with LiveSite(tmp_path, "--only=web", "--only=workers", **settings) as site:
            assert site.health()["broker"] == "unreachable"
            for who in ("Check REDIS_URL", "consumer: Cannot connect"):
                eventually(lambda who=who: site.logged(f"{who}.*certificate verify failed"))
