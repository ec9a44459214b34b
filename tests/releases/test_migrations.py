"""Rows that release 2 could store, and that its recorded site lacks."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.live_site import LiveSite
from tests.releases.record import KEY

pytestmark = pytest.mark.slow
STORE = """
INSERT INTO sets_setlike (player_id, board_set_id, at) VALUES (1, 1, '2026-11-02');
INSERT INTO moderation_playerreport (id, player_id, about_id, name, reason, at, settled)
    VALUES (1, 1, 3, 'Old name', 'Rude', '2026-11-02', 1);
INSERT INTO moderation_action (id, kind, player_id, reason, old_name, new_name, at)
    VALUES (1, 'dismiss', 3, 'Nothing needed doing.', '', '', '2026-11-03');
INSERT INTO moderation_action_player_reports (action_id, playerreport_id) VALUES (1, 1);
UPDATE sets_boardset SET title = 'Deleted set', author_id = NULL, link_only = 1 WHERE title = 'Walks';
UPDATE players_player SET suspended = 'The name is not suitable for this site.' WHERE id = 3;
UPDATE sets_group SET closed = NULL, final_boards = '[]';
UPDATE sets_member SET final = '[]';
"""
READ = """
import json
from dicesite.moderation.models import Action
from editor.groups.models import Group
from editor.groups.presenters.grid import Grid
from editor.models import Like
group = Group.objects.get(name="Walkers")
print(json.dumps({
    "likes": list(Like.objects.exclude(board_set=None).values_list("player", "board_set")),
    "reports": list(Action.objects.get().reports.values_list("about", "name", "reason", "settled")),
    "reasons": list(Action.objects.values_list("reason", "player__suspended").get()),
    "title": group.board_set.title,
    "has_ended": bool(group.closed and group.board_set.deleted),
    "stars": sum(row.stars for row in Grid(group, group.lessons_with_boards()).rows),
    "codes": [len(group.code), *{len(member.code) for member in group.members.all()}],
    "told": group.members.exclude(told=None).count(),
}))
"""
STARS = """
SELECT SUM(stars) FROM dice_path_progress AS progress
JOIN sets_member AS member ON member.player_id = progress.player_id
JOIN sets_group AS class ON class.id = member.group_id AND class.name = 'Walkers'
JOIN sets_entry AS entry ON entry.board_set_id = class.board_set_id AND entry.board_id = progress.board_id
"""


def test_likes_reports_and_a_group_on_a_deleted_set_come_through(tmp_path):
    site = LiveSite(tmp_path, SECRET_KEY=KEY)
    (tmp_path / "data").mkdir()
    path = tmp_path / "data/dicesite.sqlite3"
    path.write_bytes(gzip.decompress((Path(__file__).parent / "2/dicesite.sqlite3.gz").read_bytes()))
    with closing(sqlite3.connect(path)) as database:
        database.executescript(STORE)
        [(stars,)] = database.execute(STARS)
    assert site.run("migrate").returncode == 0
    reports = [[3, "Old name", "Rude", True]]
    assert json.loads(site.python(READ)) == {
        "likes": [[1, 1]],
        "reports": reports,
        "reasons": ["#harmless", "#name"],
        "title": "",
        "has_ended": True,
        "stars": stars,
        "codes": [6, 10],
        "told": 0,
    }
    assert stars > 0
