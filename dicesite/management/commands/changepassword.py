"""`dicesite changepassword`: Django's own, but it takes a name as it is typed."""

from typing import Any

from django.contrib.auth.management.commands import changepassword

from dicesite.accounts.models import User
from dicesite.alerts.models import Subscription
from dicesite.serving.preparation import refuse_a_later_database


class Command(changepassword.Command):
    def handle(self, *arguments: Any, **options: Any) -> Any:
        refuse_a_later_database()
        username = User.normalize_username(options["username"])
        report = super().handle(*arguments, **options | {"username": username})
        # Its browsers are now signed out.
        Subscription.objects.filter(player__user__username=username).delete()
        return report
