import contextlib
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.dice_path.words.faults import first_causes
from games.engines.dice_path import BoardFileError, parse, read, solve, write
from games.plain_text import plain
from tests.checked_cases import BOARD_FILES
from tests.engines.dice_path.plain_search import random_board

CLEAN = parse((BOARD_FILES / "same/clean.txt").read_bytes())
CAUSES = {
    "blank-cells-for-floor.csv": ["Line 1", "write . for floor"],
    "blank-row-for-floor.csv": ["Line 2", "write . for floor"],
    "comment-above-title.txt": ["Line 1", "no comments"],
    "key-after-a-bullet.txt": ["Line 1", "looks like a key"],
    "key-with-a-dash.txt": ["Line 1", "looks like a key"],
    "empty-cell.csv": ["Line 1", "write . for floor"],
    "empty.txt": ["no squares"],
    "impossible-die.txt": ["Line 2", "opposite faces"],
    "key-twice.txt": ["Line 2", "“flag” is given twice"],
    "ragged.txt": ["Line 2", "equal length"],
    "too-many-gems.txt": ["6 gems", "limit is 5"],
    "too-wide.txt": ["13 wide", "12 × 12"],
    "total-too-high.txt": ["Line 1", "1 to 250"],
    "two-starts-no-flag.txt": ["Line 1: There are 2 starts", "no flag"],
    "unknown-key.txt": ["Line 2", "“totl”"],
    "unknown-mark.txt": ["Line 2", "“7”"],
}


def message(source):
    with pytest.raises(BoardFileError) as caught:
        parse(source)
    return "\n".join(first_causes(caught.value.faults))


def test_the_clean_file():
    solution = solve(CLEAN)
    assert (CLEAN.title, solution.par, solution.best_routes) == ("Café corner", 10, 3)


@pytest.mark.parametrize("path", sorted((BOARD_FILES / "same").iterdir()), ids=lambda path: path.name)
def test_every_spelling_reads_as_the_clean_file(path):
    assert parse(path.read_bytes()) == CLEAN


@pytest.mark.parametrize("path", sorted((BOARD_FILES / "refused").iterdir()), ids=lambda path: path.name)
def test_every_bad_file_names_its_cause(path):
    said = message(path.read_bytes())
    assert all(cause in said for cause in CAUSES[path.name]), said


@pytest.mark.parametrize(
    "text",
    [
        ",flag,6,\n,S,,.\n,.,,F",
        "\tflag: 6\n\tS .\n\t. F",
        "\tflag\t6\n\tS\t.\n\t.\tF",
        "flag:,6\nS .,\n. F,",
        '"flag:";"6"\n"S .";""\n". F";""',
        '"flag: 6",,\n"S","."\n".","F"',
        '"","flag","6"\n"","S","."\n"",".","F"',
        "| flag | 6 |\n| S | . |\n| . | F |",
        "sep=;\rflag;6.0\rS;.\r.;F",
        'flag: "6"\n"S" "."\n"." "F"',
        "S.\n.F\nFlag = 6",
        "> flag: 6\n>\n> > S .\n>. F",
        "> ```text\n> flag: 6\n> S .\n> . F\n> ```",
        "```flag: 6\nS .\n. F```",
        "| flag | 6 |\n|:--|--:|\n\nS | .\n--- | :-:\n. | F",
        "ＦＬＡＧ＝６\nＳ，．\n，\n．，Ｆ",
        "title:\ntop =\nsouth\t\nflag: 6\ntotal\nS .\n. F",
    ],
)
def test_more_spellings(text):
    assert parse(text) == parse("flag: 6\nS .\n. F")


@pytest.mark.parametrize("text", ["S\n.\nF", "S,\n.,\nF,", "top,1\nS,\n.,\nF,", ",S\n,.\n,F"])
def test_one_column(text):
    assert parse(text).rows == ("S", ".", "F")


@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("Hello, world", "Hello, world"),
        ('"Hello, world",,', "Hello, world"),
        ('title,"Hello, ""you""",,', 'Hello, "you"'),
        ('"title: Hello, world",,', "Hello, world"),
        ("title: Part 2: the return", "Part 2: the return"),
        ("Part two: the return", "Part two: the return"),
        ("42", "42"),
        ("Total", "Total"),
        ("Level 3", "Level 3"),
        ("Top 10 tricks", "Top 10 tricks"),
        ("第一章：迷路", "第一章：迷路"),
        ("title：迷路（１），", "迷路（１），"),
        ("title: > a ```", "> a ```"),
    ],
)
def test_titles_keep_their_punctuation(line, title):
    assert parse(f"{line}\ntop: 1\nS F").title == title


@pytest.mark.parametrize(
    "line",
    [
        "totl: 20",
        "totl,20",
        "titel: Hello",
        "total 20",
        "flag6",
        "flag is 6",
        "1. flag: 6",
        "**flag**: any",
        "flag → 6 please",
        "flag - 6,,",
        "• flg: 6",
        "ｆｌａｇ　６",
        "- title: Mine",
    ],
)
def test_a_mistyped_first_key_is_not_taken_for_a_title(line):
    assert "Line 1" in message(f"{line}\ntop: 1\nS F")


@pytest.mark.parametrize(
    ("header", "die"),
    [("", (1, 2, 3)), ("top: 6", (6, 2, 4)), ("top: 2", (2, 1, 4)), ("south: 1", (2, 1, 4))],
)
def test_a_face_left_out_is_the_lowest_that_fits(header, die):
    assert parse(f"{header}\nflag: ANY\nS F").die == die


def test_every_fault_is_listed_at_once():
    said = message("top: 2\nsouth: 2\nflag: 9\ntotal: many\nS x S\n. .\n. . .")
    causes = ["two places", "1 to 6", "“many”", "“x”", "2 starts", "equal length", "no flag"]
    assert [cause in line for cause, line in zip(causes, said.splitlines(), strict=True)] == [True] * 7


@pytest.mark.parametrize(
    ("source", "limit"),
    [
        ("S\n" + ".\n" * 11 + "F", "13 high"),
        ("S******\nF******\n......*", "limit is 12"),
        (f"title: {'x' * 61}\nS F", "limit is 60"),
        ("S F" + " " * 65534, "64 KiB"),
        (f"total: {'9' * 9000}\nS F", "1 to 250"),
        (b"\x89PNG\0\0", "not a text file"),
        (b"\xff\xfeS\0F", "not a text file"),
    ],
    ids=range(7),
)
def test_limits_are_named(source, limit):
    assert limit in message(source)


def test_a_fence_on_the_first_row_does_not_hide_it():
    assert parse("```SF\n..```").rows == ("SF", "..")


def test_a_row_of_dashes_is_not_taken_for_a_tables_rule():
    assert message("S | .\n- | -\n. | F").startswith("Line 2: Unknown mark “-”")


def test_a_grid_without_floor_still_loses_its_outer_columns():
    assert parse(",S,#,\n,*,F,").rows == ("S#", "*F")


@pytest.mark.parametrize(
    "text",
    [
        "S,*,#\n,,\n#,*,F",
        '"S";"*"\n"";""\n"#";"F"',
        "S\t*\n\t\n#\tF",
        "| S | * |\n|   |   |\n| # | F |",
        "Ｓ，＊\n，\n＃，Ｆ",
        "S\n\nF",
        'S\n""\nF',
    ],
)
def test_a_row_of_empty_cells_is_refused_in_a_grid_without_floor(text):
    assert message(text) == "Line 2: Square 1 is an empty cell: write . for floor."


@pytest.mark.parametrize(
    "text", ["S *\n\n# F", "S,*\n\n#,F", "\tS *\n\t\n\t# F", ",\nS,*\n#,F\n,", "|S|*|\n|--|--|\n|#|F|"]
)
def test_spacing_and_outer_rows_are_dropped_from_a_grid_without_floor(text):
    assert parse(text).rows == ("S*", "#F")


def test_lone_squares_among_tabs_are_not_pushed_into_one_column():
    assert message("S\t\t\n\t*\t\n\t\tF") == message("S,,\n,*,\n,,F")


def test_an_indented_column_is_one_column():
    assert parse("\tS\n\t*\n\tF").rows == ("S", "*", "F")


def test_each_comment_in_the_header_is_named_and_nothing_else():
    _, faults = read("# one\n# another\ntitle: Mine\n// a third\nflag - 6\nS . F")
    assert [fault.line for fault in faults] == [1, 2, 4, 5]


def test_a_word_in_a_cell_beside_squares_is_an_unknown_mark():
    assert message("title,Mine\nS,.,note\n.,F,.").startswith("Line 2: Unknown mark “note”")


def test_a_file_of_bad_lines_gets_twenty_faults_and_a_count():
    said = message("x\n" * 32_000).splitlines()
    assert said[0].startswith("The file has 32,000 lines")
    assert said[20:] == ["And 982 more."]


def test_every_fault_of_a_shorter_file_is_counted():
    assert message("x: 1\n" * 50 + "S F").splitlines()[20:] == ["And 30 more."]


def test_an_error_tells_a_scripts_author_each_line_and_code_with_its_facts():
    with pytest.raises(BoardFileError) as caught:
        parse("S . .\n. x\n. . .")
    assert str(caught.value).splitlines() == [
        "line 2: unequal_rows length=2 usual=3",
        "line 2: unknown_marks marks=['x']",
        "no_flag",
    ]


def test_an_errors_text_stays_short_whatever_the_file():
    with pytest.raises(BoardFileError) as caught:
        parse(f"total: {'9' * 9000}\n" + "x\n" * 900)
    assert len(str(caught.value)) < 1000


def test_an_unfinished_board_is_read_with_its_faults():
    board, faults = read("S # .\n. ?")
    assert board.rows == ("S#.", "...")
    assert len(faults) == 3


@given(st.integers(0, 999), st.text(max_size=20) | st.text('",;|: a=>`-，：＂', max_size=8))
def test_what_is_written_reads_back_the_same(seed, title):
    board = replace(random_board(seed), title=plain(title))
    assert parse(write(board).encode()) == board


@given(st.binary() | st.text() | st.text('SF.#*14 \t\r\n,;|":=>`-：Ｓtopflag\xa0\x0b\x85'))
def test_junk_is_a_board_or_a_clear_error(junk):
    with contextlib.suppress(BoardFileError):
        board = parse(junk)
        assert parse(write(board)) == board


@pytest.mark.parametrize("padding", [",,", ";;", "\t\t", ',"",""'])
@pytest.mark.parametrize(
    "text",
    ["My board\nS.F", "Мост\nS.F", "My board\nflag: 6\nS.F", "title: Mine\na comment\nS.F", "top: 1\nflag 6\nS.F"],
)
def test_empty_cells_after_each_line_change_nothing(text, padding):
    assert read(text.replace("\n", f"{padding}\n")) == read(text)


def test_a_title_straight_above_the_grid_is_asked_for_its_key():
    assert message("My board\nS..F").endswith("If it is the title, write “title:” first.")
