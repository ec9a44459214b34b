"""Checks that a wheel, an install from git and the lowest allowed dependencies each serve the site."""

import re
import subprocess
import sys
import tempfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.live_site import ROOT, LiveSite
from tests.visitor import Visitor

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def files(folder):
    return {path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts}


def lowest_versions():
    """Each dependency, pinned to its lower bound."""
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    unbounded = [each for each in dependencies if ">=" not in each]
    assert not unbounded, f"no lower bound: {unbounded}"
    return [each.replace(">=", "==") for each in dependencies]


def install(folder, *requirements):
    subprocess.check_call([*PIP, "--python", folder / "venv/bin/python", "install", *requirements])


def check(name, requirement, folder, versions=("--constraint", ROOT / "constraints.txt")):
    """A second check in one folder keeps the dependencies, and installs the site afresh."""
    venv, home, temporary = folder / "venv", folder / "home", folder / "tmp"
    if venv.exists():
        subprocess.check_call([*PIP, "--python", venv / "bin/python", "uninstall", "--yes", "dicesite"])
    else:
        subprocess.check_call([sys.executable, "-m", "venv", "--without-pip", venv])
        home.mkdir()
        temporary.mkdir()
    install(folder, *versions, requirement)
    before = files(folder)
    apart = {"HOME": str(home), "TMPDIR": str(temporary), "PYTHONPATH": ""}
    with LiveSite(folder / name, program=[venv / "bin/dicesite"], plain=True, **apart) as site:
        visitor = Visitor(site)
        page = visitor.get("/path/1/").text
        assets = re.findall(r'"(/static/[^"#]+)', page)
        assert ("Sidestep" in page, {visitor.get(asset).status_code for asset in assets}) == (True, {200})
        assert "Seitenschritt" in Visitor(site, {"language": "de"}).get("/path/1/").text
        assert visitor.wait_for_par(visitor.draft("S . F")) == 2
    stray = files(folder) - before - files(site.folder / "data") - {site.log}
    assert not stray, f"written outside the data folder: {stray}"
    print(f"The {name} install serves the site.")


def check_lowest(wheel, folder):
    """Also runs the tests of the code that leans on allauth's and kombu's inner workings."""
    check("lowest", wheel, folder, lowest_versions())
    install(folder, *lowest_versions(), "aiosmtpd", "httpx", "hypothesis", "pytest-django", "time-machine", "trustme")
    accounts = [f"tests/accounts/test_{name}.py" for name in ("accounts", "recovery", "signing_in")]
    tests = [*accounts, "tests/site/test_file_queue.py", "tests/deployment/test_redis_tls.py"]
    subprocess.check_call([folder / "venv/bin/pytest", "--quiet", "-m", "not slow", *tests], cwd=ROOT)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.check_call([*PIP, "wheel", "--no-deps", "--wheel-dir", scratch, ROOT])
        [wheel] = Path(scratch).glob("*.whl")
        with ThreadPoolExecutor() as beside:
            lowest = beside.submit(check_lowest, wheel, Path(scratch, "lowest"))
            check("wheel", wheel, Path(scratch, "pinned"))
            check("git", f"git+{ROOT.as_uri()}", Path(scratch, "pinned"))
            lowest.result()
