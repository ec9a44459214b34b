"""`dicesite createsuperuser`: Django's own, but it says what to do on a site that has never started."""

from django.contrib.auth.management.commands import createsuperuser
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from dicesite.serving.preparation import refuse_a_later_database
from games.command import BadInput


class Command(createsuperuser.Command):
    def check_migrations(self) -> None:
        refuse_a_later_database()
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            raise BadInput("The database is not ready. Start the site once, with `dicesite serve` or `make run`.")
