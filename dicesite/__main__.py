"""Lets `python -m dicesite` stand for `dicesite`."""

from .cli import main

main()
