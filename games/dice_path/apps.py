"""What the admin calls this app."""

from django.apps import AppConfig


class DicePathConfig(AppConfig):
    name = "games.dice_path"
    verbose_name = "Dice Path"
