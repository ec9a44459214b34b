"""Fails if a catalogue is not what `make messages` would make it, or if gettext finds fault with it."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent


def messages_in(contents: bytes) -> bytes:
    """Without the header, which holds the date."""
    return contents.partition(b"\n\n")[2]


def main() -> int:
    before = {path: path.read_bytes() for path in ROOT.glob("dicesite/locale/*/LC_MESSAGES/django.po")}
    try:
        subprocess.run(["make", "--silent", "messages", "ARGS=--verbosity=0"], cwd=ROOT, check=True)
        stale = [path for path, contents in before.items() if messages_in(path.read_bytes()) != messages_in(contents)]
    finally:
        for path, contents in before.items():
            path.write_bytes(contents)
    for path in stale:
        print(f"{path.relative_to(ROOT)} is stale. Run `make messages`, and translate what is new.")
    faulty = [path for path in before if subprocess.call(["msgfmt", "--check-format", "--output-file=/dev/null", path])]
    return 1 if stale or faulty else 0


if __name__ == "__main__":
    sys.exit(main())
