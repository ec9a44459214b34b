"""A browser without a screen, for a live site."""

import html
import re
import uuid

import httpx

from tests.live_site import eventually

PASSWORD = "felt and ivory"


class Visitor:
    def __init__(self, site, cookies=()):
        self.site, self.cookies = site, {"csrftoken": "a" * 32, **dict(cookies)}

    def request(self, method, address, htmx=False, **options):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        headers = {"Cookie": cookies, "X-CSRFToken": self.cookies["csrftoken"]}
        headers |= {"HX-Request": "true"} if htmx else {}
        # The site is plain http, so loading certificates would only waste time.
        with httpx.Client(trust_env=False, timeout=30, verify=False) as client:
            reply = client.request(method, self.site.url + address, headers=headers, **options)
        self.cookies |= dict(reply.cookies)
        return reply

    def get(self, address):
        return self.request("GET", address)

    def post(self, address, **data):
        return self.request("POST", address, data=data)

    def move(self, address, **data):
        return self.request("POST", address, htmx=True, data=data)

    def sign_up(self):
        self.name = f"p{uuid.uuid4().hex[:10]}"
        assert self.post("/accounts/signup/", username=self.name, password1=PASSWORD).status_code == 302
        return self

    def sign_in(self, name):
        return self.post("/accounts/login/", login=name, password=PASSWORD)

    def field(self, address, name):
        return html.unescape(re.search(rf'name="{name}" value="([^"]*)"', self.get(address).text)[1])

    def start_game(self):
        return self.post("/five-dice/", kind="solo").headers["Location"]

    def play_out(self, game, boxes=13):
        """From its start, rolling once a turn."""
        for version in range(0, 2 * boxes, 2):
            box = re.search(r'id="box-(\w+)"', self.move(game, version=version, do="roll").text)[1]
            assert self.move(game, version=version + 1, do=f"{box}!").is_success

    def draft(self, text):
        return self.post("/editor/", text=text).headers["Location"]

    def panel(self, draft):
        return self.get(f"{draft}solver/").text

    def wait_for_par(self, draft):
        return int(eventually(lambda: re.search(r'data-part="par">(\d+)', self.panel(draft)), 60)[1])
