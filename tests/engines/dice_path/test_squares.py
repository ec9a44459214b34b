"""Ice, turntables, cracks and gates, as a player or an author would notice them."""

import pytest

from games.engines.dice_path import BoardFileError, Refused, parse, play
from games.engines.dice_path.squares import MARKS


def refused(text, route):
    with pytest.raises(Refused) as caught:
        play(parse(text), route)
    return caught.value.reason


def test_a_slide_is_one_roll_with_one_face_and_gives_its_path():
    attempt = play(parse("total: 9\nS / / . F"), "E")
    assert (attempt.position.die, attempt.position.total) == ((4, 2, 1), 4)
    assert attempt.paths == (((0, 1), (0, 2), (0, 3)),)


@pytest.mark.parametrize(("beyond", "column"), [("", 3), ("#", 3), ("[", 3), ("2", 3), ("4", 4), ("]", 4), ("%", 4)])
def test_a_slide_stops_on_the_last_ice_before_whatever_refuses_it(beyond, column):
    assert play(parse(f"F S / / {beyond}"), "E").position.square.column == column


def test_a_slide_stops_before_a_hole():
    assert play(parse("F S / %\n# . . ."), "ESWWNE").position.square == (0, 2)


@pytest.mark.parametrize(("mark", "die"), [(")", (4, 1, 5)), ("(", (4, 6, 2))])
def test_a_turntable_keeps_the_top(mark, die):
    assert play(parse(f"S {mark} F"), "E").position.die == die


def test_a_cracked_square_bears_the_die_once():
    assert refused("S % . F", "EEW") == "hole"


def test_each_arrival_on_a_switch_swaps_the_gates():
    assert play(parse("S ! [ F"), "EEE").won
    assert refused("S ! [ F", "EWEE") == "gate"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("S F * * * * * *\n% % % % % % ! !", "too_many_changes"),
        ("total: 9\nS F % % % * * !", "too_many_changes_with_total"),
    ],
)
def test_past_the_limit_a_board_is_refused_by_name(text, code):
    with pytest.raises(BoardFileError) as caught:
        parse(text)
    assert [fault.code for fault in caught.value.faults] == [code]


def test_all_switches_count_as_one():
    assert parse("total: 9\nS F % % * * ! ! !")


@pytest.mark.parametrize("between", ["", " ", "\t", ",", ";", "|", '","'])
@pytest.mark.parametrize("spell", [{}, {"/": "'/"}, {"/": "’/"}, {"%": "\uff05"}, {"[": r"\[", "*": r"\*"}])
def test_every_mark_reads_in_every_spelling(between, spell):
    rows = (MARKS[11:].ljust(11, "."), MARKS[:11])
    quote = '"' if '"' in between else ""
    text = "".join(f"{quote}{between.join(row).translate(str.maketrans(spell))}{quote}\r\n" for row in rows)
    assert parse(text).rows == parse(f"Slippery\nflag: 2\n{text}").rows == rows
