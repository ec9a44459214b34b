"""What staff hid stays out of other people's downloads."""

from dicesite.moderation import services
from dicesite.moderation.cases import Case, Kind
from tests.moves import make_set, publish, win

DATA, RESULTS = "/accounts/everything.json", "/accounts/results.csv"


def test_a_hidden_title_is_only_in_its_authors_download(ada, bob, moderator):
    board = publish(ada, "S . F", title="Rude words")
    board_set = make_set(ada, [board], title="Rude words", link_only="no")
    win(bob, board)
    for work in (board, board_set):
        bob.post(f"{work.get_absolute_url()}like/", {"liked": "yes"})
        bob.post(f"{work.get_absolute_url()}report/", {"reason": "Look"})
    assert bob.get(DATA).text.count("Rude words") == 5
    for work in (board, board_set):
        services.act(moderator.player, Case.of_work(work), Kind.HIDE)
    assert "Rude words" not in bob.get(DATA).text + bob.get(RESULTS).text
    own = ada.get(DATA).text
    assert "Rude words" in own
    assert own.count("It is not suitable for this site.") == 4
