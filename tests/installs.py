"""Checks that a wheel, and pip's install of this repository, each serve the site from an empty folder."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.live_site import ROOT, LiveSite
from tests.visitor import Visitor

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def files(folder):
    return {path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts}


def check(requirement, folder):
    venv, home, temporary = folder / "venv", folder / "home", folder / "tmp"
    subprocess.check_call([sys.executable, "-m", "venv", "--without-pip", venv])
    subprocess.check_call(
        [*PIP, "--python", venv / "bin/python", "install", "-c", ROOT / "constraints.txt", requirement]
    )
    home.mkdir()
    temporary.mkdir()
    before, LiveSite.first = files(folder), None
    apart = {"HOME": str(home), "TMPDIR": str(temporary), "PYTHONPATH": ""}
    with LiveSite(folder / "empty", program=[venv / "bin/dicesite"], **apart) as site:
        visitor = Visitor(site)
        page = visitor.get("/path/1/").text
        assets = re.findall(r'"(/static/[^"#]+)', page)
        assert ("Sidestep" in page, {visitor.get(asset).status_code for asset in assets}) == (True, {200})
        assert visitor.wait_for_par(visitor.draft("S . F")) == 2
    stray = files(folder) - before - files(site.folder / "data") - {site.log}
    assert not stray, f"written outside the data folder: {stray}"
    print(f"{requirement} serves the site.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.check_call([*PIP, "wheel", "--no-deps", "--wheel-dir", scratch, ROOT])
        check(next(Path(scratch).glob("*.whl")), Path(scratch, "wheel"))
        check(f"git+{ROOT.as_uri()}", Path(scratch, "git"))
