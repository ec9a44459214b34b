import pytest
from django.core.management import CommandError, call_command
from django.db.migrations.recorder import MigrationRecorder

from dicesite.accounts.models import User


def make_owner(name):
    call_command("createsuperuser", username=name, email="", interactive=False, verbosity=0)


@pytest.mark.django_db
def test_an_owner_keeps_the_capitals_of_their_name():
    make_owner("Olive McKay")
    assert User.objects.get(is_superuser=True).player.name == "Olive McKay"


def test_a_name_that_a_player_has_is_refused_in_words(ada):
    with pytest.raises(CommandError, match="already taken"):
        make_owner("ADA")


@pytest.mark.django_db
def test_a_site_that_has_never_started_says_so():
    MigrationRecorder.Migration.objects.all().delete()
    with pytest.raises(CommandError, match="Start the site once"):
        make_owner("Olive")


@pytest.mark.django_db
def test_a_locked_out_owner_sets_a_password_by_their_name_as_shown(monkeypatch):
    make_owner("Olive McKay")
    monkeypatch.setattr("getpass.getpass", lambda prompt: "a new long password")
    call_command("changepassword", "Olive McKay")
    assert User.objects.get(is_superuser=True).check_password("a new long password")
