import pytest

from games.web.text import natural_key
from tests.groups.classroom import join, open_group, stars, walks


@pytest.mark.parametrize(
    "names",
    [
        ["Dora", "Đorđe", "Ewa", "Lena", "Łukasz", "Maja", "Øystein", "Zofia"],
        ["ann", "Bob", "carl"],
        ["Émile 1", "Emile 2", "Emma"],
        ["Егор", "Ёжик", "Иван", "Ирина", "Йован", "Яна"],
        ["Pupil", "Pupil 1", "pupil 2", "Pupil 03", "Pupil 10", "Pupil 10b", "Pupil 100", "Pupils"],
        ["طالب ٢", "طالب ١٠"],
    ],
)
def test_names_sort_as_people_expect(names):
    backwards = names[::-1]
    assert sorted(backwards, key=natural_key) == names


def test_a_group_lists_letters_with_a_stroke_beside_their_plain_ones(ada):
    group = open_group(ada, walks(ada.player, 1))
    for nickname in ["Zofia", "Łukasz", "Đorđe"]:
        join(group, nickname)
    assert list(stars(ada, group)) == ["Đorđe", "Łukasz", "Zofia"]
