from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from editor.models import Draft, Job
from editor.services import drafts
from editor.solving import jobs
from editor.tasks import answer_par
from editor.views import index
from tests.editor.zips import zipped, zipped_by_windows
from tests.moves import new_draft

NOTICE = "Check the title"
ENCODINGS = [
    ("迷路", "shift_jis", True),
    ("Лабиринт", "cp1251", True),
    ("Café", "cp1252", True),
    ("Plain", "cp1252", False),
    ("Лабиринт", "utf-8", False),
    ("한글", "utf-8", False),
    ("迷路", "utf-16", False),
]


def upload(client, data):
    return client.post("/editor/", {"file": SimpleUploadedFile("board.txt", data)}, follow=True).text


@pytest.mark.parametrize(("title", "encoding", "guessed"), ENCODINGS)
def test_an_import_says_when_it_guessed_the_encoding(guest, title, encoding, guessed):
    assert (NOTICE in upload(guest, f"title: {title}\nS . F".encode(encoding))) is guessed


@pytest.mark.parametrize(("title", "encoding", "guessed"), ENCODINGS)
def test_solve_says_when_it_guessed_the_encoding(tmp_path, capsys, title, encoding, guessed):
    (tmp_path / "board").write_text(f"title: {title}\nS . F", encoding)
    call_command("solve", str(tmp_path / "board"), "--json")
    assert (NOTICE in capsys.readouterr().err) is guessed


def test_a_guessed_text_offered_for_mending_has_the_notice_too(guest):
    assert NOTICE in upload(guest, "title: Лабиринт\nS ? F".encode("cp1251"))


@pytest.mark.parametrize("data", [b"\xff\xfeS\0F", b"\x89PNG\0\0"], ids=["cut UTF-16", "picture"])
def test_what_is_not_text_is_refused_with_no_word_of_a_title(guest, data):
    page = upload(guest, data)
    assert "not a text file" in page
    assert NOTICE not in page


def test_a_file_of_bad_lines_gets_a_short_page(guest):
    page = upload(guest, b"x\n" * 32_000)
    assert page.count("Unknown mark") == 18
    assert "And 982 more." in page


def board(title):
    return f"title: {title}\nS . F".encode()


def pack(count):
    return {"pack.zip": zipped({f"{number}.txt": board(number) for number in range(count, 0, -1)})}


def send_files(client, files, **more):
    uploads = [SimpleUploadedFile(name, data) for name, data in files.items()]
    return client.post("/editor/", {"file": uploads, **more}, follow=True)


def listed(reply):
    return [draft.title for draft in reply.context["drafts"]]


def test_files_and_zips_are_listed_in_order_above_older_drafts(guest):
    new_draft(guest, "title: Old\nS F")
    reply = send_files(guest, {"z.txt": board("First"), **pack(2), "No title.txt": b"S F"})
    assert listed(reply) == ["First", "1", "2", "No title", "Old"]
    assert "Imported 4 boards as drafts." in reply.text


@pytest.mark.parametrize(
    ("name", "code_page"),
    [
        ("Мост.txt", "cp866"),
        ("Søen.txt", "cp850"),
        pytest.param("сад.txt", "cp866", id="also valid as UTF-8"),
        pytest.param("表2.txt", "cp932", id="half of a letter is a backslash"),
        pytest.param("ソ.txt", "cp932", id="that backslash is before the dot"),
    ],
)
def test_a_name_in_an_unstated_code_page_gives_no_title(guest, name, code_page):
    send_files(guest, {"pack.zip": zipped_by_windows(name, code_page)})
    assert Draft.objects.get().title == ""


def test_a_readable_name_in_an_unreadable_folder_gives_the_title(guest):
    send_files(guest, {"pack.zip": zipped_by_windows("Доски/Bridge.txt", "cp866")})
    assert Draft.objects.get().title == "Bridge"


def test_a_name_that_is_stated_to_be_utf8_gives_the_title(guest):
    send_files(guest, {"pack.zip": zipped({"Мост.txt": "S . F"})})
    assert Draft.objects.get().title == "Мост"


def test_a_refusal_marks_what_it_cannot_read_of_a_name(guest):
    page = send_files(guest, {"pack.zip": zipped_by_windows("Søen.txt", "cp850", "S x F")}).text
    assert "“S?en.txt” in “pack.zip”: Line 1" in page


def test_a_zip_of_one_board_opens_it(guest):
    assert send_files(guest, pack(1)).request["PATH_INFO"] == Draft.objects.get().get_absolute_url()


def test_one_message_leads_workers_through_all_in_order(ada, monkeypatch, django_capture_on_commit_callbacks):
    woken, solved = [], []
    monkeypatch.setattr(jobs, "wake", lambda queue, author: woken.append(author) if queue == "par" else None)
    with django_capture_on_commit_callbacks(execute=True):
        send_files(ada, pack(12))
    assert len(woken) == 1
    while woken:
        answer_par(woken.pop())
        solved.append(Job.objects.filter(state=Job.State.DONE).latest("since").draft.title)
    assert solved == [str(number) for number in range(1, 13)]


def test_a_zip_of_fifty_is_imported_whole(ada):
    assert "Imported 50 boards as drafts." in send_files(ada, pack(50)).text


def test_bad_files_among_good_ones_are_all_named_and_nothing_is_imported(guest):
    files = {"good.txt": board("Good"), "a.zip": zipped({"<b>.txt": "S ? F"}), "long.txt": b"x\n" * 99}
    page = send_files(guest, files).text
    assert "Nothing was imported." in page
    assert "“&lt;b&gt;.txt” in “a.zip”: Line 1: Unknown mark" in page
    assert "Import it alone to see its other faults." in page
    assert not Draft.objects.exists()


def test_a_damaged_zip_is_named_and_nothing_is_imported(guest):
    page = send_files(guest, {"good.txt": board("Good"), "cut.zip": pack(2)["pack.zip"][:50]}).text
    assert "“cut.zip”: This zip is damaged" in page
    assert not Draft.objects.exists()


def test_a_spreadsheet_is_told_to_be_saved_as_csv(guest):
    assert "plain text or CSV" in send_files(guest, {"b.xlsx": zipped({"[Content_Types].xml": "<Types/>"})}).text


@pytest.mark.parametrize("count", [51, 101])
def test_too_many_loose_files_are_told_the_limit(guest, count):
    page = send_files(guest, {f"{number}.txt": b"S F" for number in range(count)}).text
    assert "The limit is 50 at a time." in page


def test_unfinished_boards_and_guessed_encodings_are_pointed_out(guest):
    page = send_files(guest, {"a.txt": b"S . .", "b.txt": "title: Café\nS F".encode("cp1252")}).text
    assert "1 cannot be played yet" in page
    assert "The encoding of “b.txt” was guessed." in page


@pytest.mark.parametrize(
    ("name", "limit", "cause"),
    [
        ("MOST_DRAFTS", 3, "The limit is 3 drafts. Delete 2 first."),
        ("NEW_DRAFTS", replace(drafts.NEW_DRAFTS, most=3), "The limit is 3 new drafts an hour."),
        ("SOLVES", replace(drafts.SOLVES, most=3), "The limit is 3 solves a minute."),
    ],
)
def test_an_import_past_a_limit_makes_nothing_and_uses_none_of_it(ada, monkeypatch, name, limit, cause):
    monkeypatch.setattr(drafts, name, limit)
    assert f"None of the 5 boards was imported. {cause}" in send_files(ada, pack(5)).text
    assert listed(send_files(ada, pack(3))) == ["1", "2", "3"]


def test_a_second_press_imports_nothing_more(ada):
    ada.get("/editor/")
    data = pack(3)["pack.zip"]
    for _ in range(2):
        reply = ada.post("/editor/", {"file": SimpleUploadedFile("pack.zip", data), "press": "same"})
        assert reply["Location"] == "/editor/"
    assert Draft.objects.count() == 3


@pytest.fixture
def two_refusals(monkeypatch, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    monkeypatch.setattr(index, "REFUSED_IMPORTS", replace(index.REFUSED_IMPORTS, most=2))


@pytest.mark.parametrize("who", ["ada", "guest"])
@pytest.mark.parametrize("files", [{"a.txt": b"S ? F"}, {"a.zip": zipped({"a.txt": "S ? F"})}], ids=["file", "zip"])
def test_refused_imports_spend_a_limit(request, two_refusals, who, files):
    client = request.getfixturevalue(who)
    assert [send_files(client, files).status_code for _ in range(3)] == [200, 200, 429]


def test_imports_that_find_no_room_spend_it_too(ada, two_refusals, monkeypatch):
    monkeypatch.setattr(drafts, "MOST_DRAFTS", 1)
    assert [send_files(ada, pack(2)).status_code for _ in range(3)] == [400, 400, 429]


def test_a_repeated_press_spends_it_too(ada, two_refusals):
    replies = [ada.post("/editor/", {"text": "S . F", "press": "same"}) for _ in range(4)]
    assert [reply.status_code for reply in replies] == [302, 302, 302, 429]


def test_a_class_behind_one_address_imports_without_spending_it(db, two_refusals):
    assert {send_files(Client(), pack(1)).status_code for _ in range(3)} == {200}
