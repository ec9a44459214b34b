import pytest
from django.urls import reverse
from django.utils import timezone

from dicesite.accounts import account_data
from editor.services.publishing import PUBLISHING, PUBLISHING_BY_LINK
from editor.sets.models import MOST_BOARDS
from games.dice_path.models import Board
from games.dice_path.standings import STARS
from games.players.models import Standing
from tests.moves import make_set, publish, win, work
from tests.site.addresses import RULES, furnish

LAYOUT = "S * . F"


@pytest.fixture
def secret(ada):
    return publish(ada, LAYOUT, "Hushed corner", link_only="yes")


def make_public(client, board):
    return client.post(f"{board.get_absolute_url()}details/", {"title": "Loud", "listed": "on", "make_public": "on"})


@pytest.mark.usefixtures("twelve", "table")
def test_a_stranger_finds_neither_board_nor_set_at_any_address(ada, bob, guest):
    address = furnish(ada, bob)
    secret = publish(ada, LAYOUT, "Hushed corner", link_only="yes")
    quiet = make_set(ada, [secret], "Hushed class")
    win(bob, secret)
    pages = [*map(address, RULES), "/boards/?q=hushed", "/sets/?q=hushed", "/players/Bob/"]
    seen = b"".join(guest.get(page).content for page in pages)
    assert [word for word in ("Hushed", secret.slug, quiet.slug) if word.encode() in seen] == []
    for thing in (secret, quiet):
        assert '<meta name="robots" content="noindex">' in guest.get(thing.get_absolute_url()).text


def test_it_wins_no_stars_or_likes_for_a_table_until_it_is_made_public(ada, bob, secret):
    def tables():
        return set(Standing.objects.values_list("table", flat=True)) & {STARS, "authors"}

    win(bob, secret)
    bob.post(f"{secret.get_absolute_url()}like/", {"liked": "yes"})
    account_data.rebuild([ada.player.pk, bob.player.pk])
    assert tables() == set()
    make_public(ada, secret)
    assert tables() == {STARS, "authors"}
    assert list(Board.objects.in_gallery()) == [secret]


def test_no_duplicate_refusal_gives_it_away(ada, bob, secret):
    assert publish(bob, LAYOUT).in_gallery
    assert "public already" in make_public(ada, secret).text
    assert Board.objects.get(pk=secret.pk).link_only


def test_a_public_layout_can_be_published_again_by_link_only(ada, bob):
    publish(bob, LAYOUT)
    assert publish(ada, LAYOUT, link_only="yes").link_only


def test_a_public_copy_does_not_link_to_it(bob, guest, secret):
    win(bob, secret)
    draft = bob.post(f"{secret.get_absolute_url()}copy/").url
    work()
    copy = bob.post(f"{draft}publish/", {"layout": secret.layout, "title": "Mine"}).url
    assert secret.slug not in guest.get(copy).text


def test_its_high_scores_are_kept_from_search_engines(ada, guest, secret):
    def kept_out(board):
        return "noindex" in guest.get(reverse("scores:board", args=[board.slug])).text

    assert kept_out(secret)
    assert not kept_out(publish(ada, LAYOUT))


def test_publishing_by_link_has_a_limit_of_its_own_that_a_whole_set_fits_in(ada, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    for _ in range(PUBLISHING.most):
        PUBLISHING.spend(ada.player.pk)
    for _ in range(PUBLISHING_BY_LINK.most - 1):
        PUBLISHING_BY_LINK.spend(ada.player.pk)
    assert PUBLISHING_BY_LINK.most >= MOST_BOARDS
    assert publish(ada, LAYOUT, link_only="yes").link_only
    assert publish(ada, LAYOUT, link_only="yes").status_code == 429
