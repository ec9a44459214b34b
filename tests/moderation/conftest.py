import pytest

from dicesite.accounts.models import User


@pytest.fixture
def moderator(sign_up):
    client = sign_up("Mo")
    User.objects.filter(username="mo").update(is_staff=True)
    return client
