"""Alerts: news that reaches a player by web push or by mail, if they have asked for it."""
