"""Checks the JavaScript, CSS and templates that .ci/exempt does not list. With --format, formats them instead."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
EXEMPT = {line for line in (ROOT / ".ci/exempt").read_text().splitlines() if not line.startswith("#")}
BIOME, TSC = "node_modules/.bin/biome", "node_modules/.bin/tsc"
DJLINT = [sys.executable, "-m", "djlint", "--quiet"]


def checked(*patterns: str) -> list[str]:
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard", *patterns]
    names = subprocess.check_output(listing, cwd=ROOT, text=True).splitlines()
    return [name for name in names if name not in EXEMPT and (ROOT / name).exists()]


def passes(command: list[str], files: list[str]) -> bool:
    return not files or subprocess.call([*command, *files], cwd=ROOT) == 0


def types_are_right() -> bool:
    """tsc reads every file that a checked one imports, so what it says of the exempt ones is dropped."""
    done = subprocess.run([TSC, "--pretty", "false"], cwd=ROOT, capture_output=True, text=True, check=False)
    errors = [line for line in (done.stdout + done.stderr).splitlines() if not line.startswith(" ")]
    ours = [error for error in errors if error.partition("(")[0] not in EXEMPT]
    print(*ours, sep="\n", end="\n" if ours else "")
    return not ours


def exemptions_are_current() -> bool:
    gone = sorted(name for name in EXEMPT if not (ROOT / name).is_file())
    if gone:
        print("Take these out of .ci/exempt:", *gone)
    return not gone


def main() -> int:
    scripts_and_styles, templates = checked("*.js", "*.css"), checked("templates/*.html")
    if "--format" in sys.argv:
        passes([*DJLINT, "--reformat"], templates)  # it exits 1 whenever it has changed a file
        return 0 if passes([BIOME, "check", "--write"], scripts_and_styles) else 1
    results = [
        passes([BIOME, "ci", "--error-on-warnings"], scripts_and_styles),
        types_are_right(),
        passes([*DJLINT[:-1], "--lint", "--check"], templates),
        exemptions_are_current(),
    ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
