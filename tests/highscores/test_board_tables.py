import pytest

from games.dice_path.models import Board
from tests.moves import finish, send

pytestmark = pytest.mark.usefixtures("twelve")


def ranks(client, address):
    return [(row.rank, row.standing.player.name) for row in client.get(address).context["page"].rows]


def test_fewest_rolls_then_fewest_hints_and_ties_share_a_rank_earliest_first(sign_up, guest):
    for name, extra, hints in [("Slow", 2, 0), ("Helped", 0, 1), ("Zed", 0, 0), ("Abe", 0, 0)]:
        client = sign_up(name)
        if hints:
            send(client, "/path/1/", "", button="hint")
        finish(client, 1, extra)
    finish(guest, 1)
    address = guest.get(f"/scores/board/{Board.objects.get(number=1).slug}/").url
    assert ranks(guest, address) == [(1, "Zed"), (1, "Abe"), (3, "Helped"), (4, "Slow")]
    assert guest.get(address).context["page"].own_row.rank == 1


def test_overall_puts_stars_before_rolls(ada, bob):
    finish(ada, 1)
    finish(bob, 1)
    finish(bob, 2, extra=60)
    assert ranks(ada, "/scores/overall/") == [(1, "Bob"), (2, "Ada")]
