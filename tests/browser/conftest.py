import pytest

from tests.browser.chromium import CHROMIUM, DESKTOP, launched


@pytest.fixture(scope="package")
def browser():
    if not CHROMIUM:
        pytest.skip("Install Chromium and put it on PATH, as with: apt install chromium-headless-shell")
    with launched() as chromium:
        yield chromium


@pytest.fixture
def visit(browser, site):
    """Opens an address as a new visitor. Any script error or content-policy report fails the test.

    A test that wants the service worker asks for it, since Playwright cannot hold back a request that one makes.
    """
    contexts, errors = [], []

    def visit(address, **options):
        contexts.append(browser.new_context(**{"base_url": site.url, "service_workers": "block", **DESKTOP, **options}))
        contexts[-1].set_default_timeout(20_000)
        contexts[-1].on("weberror", lambda error: errors.append(error.error))
        contexts[-1].on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
        page = contexts[-1].new_page()
        page.goto(address)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not errors
