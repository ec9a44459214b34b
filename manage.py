#!/usr/bin/env python
"""Runs the site's commands. Installed, it is named `dicesite`."""

from dicesite.cli import main

if __name__ == "__main__":
    main()
