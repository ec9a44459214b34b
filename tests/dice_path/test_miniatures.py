import pytest

from games.dice_path.presenters.miniature import Badges
from games.dice_path.templatetags.boards import miniature
from games.engines.dice_path import Board, parse


@pytest.mark.parametrize("flag", ["", "flag: 6"])
@pytest.mark.parametrize("total", ["", "total: 30"])
def test_a_miniature_shows_just_what_its_flag_asks_for(flag, total):
    picture = miniature(parse(f"{flag}\n{total}\nS . F"))
    assert ("#face-6" in picture) is bool(flag)
    assert ("Total 30" in picture) is bool(total)


@pytest.mark.parametrize(("width", "height"), [(2, 1), (12, 1), (1, 12), (3, 3), (12, 12)])
def test_badges_are_one_size_on_any_board(width, height):
    badges = Badges(Board(("." * width,) * height, total=30))
    longer_side = max(map(float, badges.view_box.split()[2:]))
    scale = float(badges.transform.partition("scale(")[2].rstrip(")"))
    assert scale * 100 == pytest.approx(longer_side, rel=0.01)
