import pytest

from editor.sets import shipped
from editor.sets.models import BoardSet
from games.dice_path.models import Board
from tests.moves import finish, win


@pytest.fixture
def loaded(db):
    shipped.load_shipped_sets()


@pytest.mark.slow
@pytest.mark.usefixtures("twelve", "loaded")
def test_a_new_site_has_four_sets_in_its_gallery_and_board_twelve_leads_to_them(guest):
    assert sorted(each.boards().count() for each in BoardSet.objects.listed()) == [12, 12, 12, 16]
    gallery = guest.get("/boards/").text
    assert [each.slug for each in shipped.SHIPPED if f"/sets/{each.slug}/" not in gallery] == []
    assert "by dicesite" in guest.get("/boards/", {"q": "padlock"}).text
    for number in range(1, 13):
        finish(guest, number)
    assert "/path/finale/" in guest.get("/path/12/").text
    finale = guest.get("/path/finale/").text
    assert [each.slug for each in shipped.SHIPPED if f"/sets/{each.slug}/" not in finale] == []
    assert "Play Shifting ground" in finale
    assert "Practise without end" in finale


@pytest.mark.slow
@pytest.mark.usefixtures("loaded")
def test_a_changed_file_retires_its_board_which_keeps_its_results_and_can_return(bob, monkeypatch):
    gentle, read = BoardSet.objects.get(slug="gentle"), shipped._read
    before = list(gentle.boards())
    win(bob, before[0])
    with monkeypatch.context() as changed:
        changed.setattr(shipped, "_read", lambda name: "title: New\nS . F" if name == "gentle/01.txt" else read(name))
        shipped.load_shipped_sets()
    assert [board.title for board in gentle.boards()] == ["New", *(board.title for board in before[1:])]
    assert bob.player.progress.get().stars == 3
    shipped.load_shipped_sets()
    assert list(gentle.boards()) == before
    assert Board.objects.in_gallery().count() == 52
