import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from editor.models import Draft
from editor.services import drafts
from games.engines.dice_path import parse
from tests.checked_cases import BOARD_FILES
from tests.moves import HTMX, new_draft, send, work


def save(client, draft, layout, page="a", version=1, **more):
    values = {"layout": layout, "title": "Mine", "version": version, "page": page, **more}
    reply = client.post(f"{draft.get_absolute_url()}save/", values, headers=HTMX)
    draft.refresh_from_db()
    return reply


@pytest.mark.parametrize("path", sorted((BOARD_FILES / "same").iterdir()), ids=lambda path: path.name)
def test_an_upload_reads_in_every_spelling_and_downloads_the_same(guest, path):
    address = guest.post("/editor/", {"file": SimpleUploadedFile(path.name, path.read_bytes())}).url
    assert parse(guest.get(f"{address}board.txt").content) == parse((BOARD_FILES / "same/clean.txt").read_bytes())


def test_an_unfinished_draft_imports_with_its_faults_listed(guest):
    draft = new_draft(guest, "S . S\n. # .")
    page = guest.get(draft.get_absolute_url()).text
    assert ("There are 2 starts" in page, "There is no flag" in page) == (True, True)
    assert new_draft(guest, guest.get(f"{draft.get_absolute_url()}board.txt").text).layout == draft.layout
    assert guest.get(f"{draft.get_absolute_url()}test/").url == draft.get_absolute_url()


def test_a_malformed_upload_lists_its_faults_and_keeps_the_text(guest):
    page = guest.post("/editor/", {"file": SimpleUploadedFile("b.txt", b"totl: 4\nS 7 F")}).text
    assert all(part in page for part in ("Line 1: Unknown key", "Line 2: Unknown mark", "S 7 F</textarea>"))
    assert not Draft.objects.exists()


def test_an_invalid_drawing_still_saves(ada):
    draft = new_draft(ada, "S . F")
    assert "no start" in save(ada, draft, "# # F").text
    assert (draft.puzzle.rows, draft.title, draft.jobs.count()) == (("##F",), "Mine", 0)


def test_a_second_tab_is_shown_the_conflict_and_overwrites_nothing(ada):
    draft = new_draft(ada, "S . F")
    save(ada, draft, "S * F", page="a")
    reply = save(ada, draft, "S 4 F", page="b")
    assert (reply.status_code, reply.json()["content"]["rows"], draft.puzzle.rows) == (409, ["S*F"], ("S*F",))
    save(ada, draft, "S 4 F", page="b", version=reply.json()["version"])
    assert draft.puzzle.rows == ("S4F",)


def test_a_lost_reply_is_no_conflict_even_after_a_reload(ada):
    draft = new_draft(ada, "S . F")
    save(ada, draft, "S * F")
    assert save(ada, draft, "S 4 F").status_code == 200
    assert save(ada, draft, "S . . F", page="reloaded", earlier_page="a").status_code == 200


def test_without_javascript_a_fault_or_a_conflict_keeps_what_was_typed(ada):
    address = f"{new_draft(ada, 'S . F').get_absolute_url()}save/"
    assert "S ? F</textarea>" in ada.post(address, {"layout": "S ? F", "version": 1}).text
    assert ada.post(address, {"layout": "S * F", "version": 1}).status_code == 302
    assert "S 4 F</textarea>" in ada.post(address, {"layout": "S 4 F", "version": 1}).text


def test_rename_duplicate_and_delete(ada):
    address = ada.post("/editor/blank/").url
    assert "Renamed." in ada.post(f"{address}rename/", {"title": " New\tname "}, follow=True).text
    assert "Made “Copy of New name”." in ada.post(f"{address}duplicate/", follow=True).text
    assert [draft.title for draft in ada.get("/editor/").context["drafts"]] == ["Copy of New name", "New name"]
    ada.post(f"{address}delete/")
    assert Draft.objects.get().title == "Copy of New name"


def test_the_limit_on_drafts_is_named(ada, monkeypatch):
    monkeypatch.setattr(drafts, "MOST_DRAFTS", 1)
    ada.post("/editor/blank/")
    assert "limit is 1 drafts" in ada.post("/editor/blank/").text


def test_test_play_gives_hints_and_records_nothing(ada):
    address = f"{new_draft(ada, 'S . F').get_absolute_url()}test/"
    work()
    assert ada.get(address).context["scene"].playable.par == 2
    assert "roll east" in send(ada, address, "", button="hint")["HX-Trigger"]
    send(ada, address, "EE")
    assert not ada.player.progress.exists()
    assert (
        "No route wins"
        in send(ada, f"{new_draft(ada, 'S # F').get_absolute_url()}test/", "", button="hint")["HX-Trigger"]
    )


@pytest.mark.parametrize("title", ['a"; x=\r\nSet-Cookie: b', "../../etc", "骰子 🎲"])
def test_a_title_stays_text_in_a_file_name(ada, title):
    draft = new_draft(ada, "S . F")
    save(ada, draft, "S . F", title=title)
    name = ada.get(f"{draft.get_absolute_url()}board.txt")["Content-Disposition"].partition("=")[2].strip('"')
    assert name.endswith(".txt")
    assert not set(name) & set('";/\r\n ')


def test_work_taken_over_from_a_tab_does_not_overwrite_what_that_tab_drew_later(ada):
    draft = new_draft(ada, "S . F")
    save(ada, draft, "S * * F", page="a-2")
    assert save(ada, draft, "S * 4 F", page="b-1", earlier_page="a-1").status_code == 409


def test_test_play_starts_afresh_if_the_draft_was_redrawn_under_it(ada):
    draft = new_draft(ada, "S . F")
    page = ada.post(f"{draft.get_absolute_url()}test/", {"route": "E"}).url
    save(ada, draft, "S # F")
    assert ada.get(page).context["scene"].attempt.route == ""
