import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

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
