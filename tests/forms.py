"""Reads a page's forms, and copies a browser, so that a test can send what a person would."""

import copy
from html.parser import HTMLParser

from django.test import Client


class Forms(HTMLParser):
    """The action of each form that posts, with its hidden and ticked fields."""

    def __init__(self, page, ticked=True):
        super().__init__()
        self.found, self.address, self.fields = [], page.wsgi_request.path, {}
        self.ticked = ticked
        self.feed(page.text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self.fields = {}
            if given.get("method") == "post":
                self.found.append((given.get("action") or self.address, self.fields))
        elif tag == "input" and given.get("type") == "hidden":
            self.fields[given["name"]] = given.get("value") or ""
        elif tag == "input" and self.ticked and "checked" in given and "name" in given:
            self.fields.setdefault(given["name"], []).append(given.get("value", "on"))


def form_on(client, address, action=None):
    found = Forms(client.get(address)).found
    return next(fields for to, fields in found if to == (action or address))


def browser_of(client, checks_csrf=True):
    """It has the same cookies, but the client never hears of its replies."""
    twin = Client(enforce_csrf_checks=checks_csrf)
    twin.cookies = copy.deepcopy(client.cookies)
    return twin


def unheard(client):
    return browser_of(client, checks_csrf=False)
