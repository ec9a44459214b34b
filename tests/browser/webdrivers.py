"""Starts Chromium, Firefox or WebKitGTK through Selenium, from the programs on PATH."""

import shutil

import pytest
from selenium import webdriver


def program(name):
    """Given a driver's path, Selenium downloads nothing."""
    return shutil.which(name) or pytest.fail(f"{name} is not on PATH. `.ci/run` shows how to install it.")


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    # Playwright starts it the same way for the other tests: as root, Chromium has no sandbox.
    for argument in ("--no-sandbox", "--disable-gpu", "--disable-quic", "--disable-background-networking"):
        options.add_argument(argument)
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(program("WebKitWebDriver")))
