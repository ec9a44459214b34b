import math
import random
from collections import Counter
from itertools import pairwise

import pytest
from django.test import Client

from dicesite.accounts import account_data
from games.dice_path import standings
from games.dice_path.models import Board, Deal, Kind
from games.dice_path.rating import SETTLED_AFTER, Outcome, board_rating
from games.dice_path.services import practice, stock
from games.dice_path.wishes import PRACTICE
from games.dice_path.words.squares import PIECES
from games.engines import dice_path
from games.engines.dice_path.difficulty import Difficulty
from games.engines.dice_path.generator import Candidate, Miss
from games.engines.dice_path.squares import Piece
from games.engines.dice_path.symmetry import lookalikes
from games.players.models import Player, Standing
from tests.moves import celebrated, send, win
from tests.visitor import PASSWORD

pytestmark = pytest.mark.usefixtures("twelve")
PLAIN = dice_path.parse("S . F")


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """What these tests find must not depend on the machine's speed."""
    monkeypatch.setattr(stock, "HURRIED_SECONDS", 60)
    monkeypatch.setattr(stock, "ROUND_SECONDS", 60)


@pytest.fixture
def shelves(monkeypatch):
    """Stand-ins for every wish at every score, so that nothing is generated."""
    monkeypatch.setattr(stock, "generate", lambda wish, *_: pytest.fail(f"The shelves have nothing for {wish}."))
    shelve(copies=1)


def shelve(copies):
    facts = {"kind": Kind.PRACTICE, "layout": PLAIN.layout, "title": "Plain", "par": 2, "two_star": 4, "size": 3}
    Board.objects.bulk_create(
        Board(difficulty_score=score, pieces=" ".join(each for each in Piece if each in wish.pieces), **facts)
        for wish in PRACTICE
        for score in wish.difficulty.scores[:25]
        for _ in range(copies)
    )


def close(deal, outcome):
    """Rates a deal without playing it, for tests that need many."""
    deal.close(outcome)
    deal.rate(deal.player.deals.all().rating())
    deal.save()


def next_board(client, **choice):
    return Board.objects.get(slug=client.post("/practice/", choice).url.split("/")[2])


def history(player):
    return list(player.deals.rated().values_list("board", "outcome", "rating", "change"))


@pytest.mark.slow
def test_a_newcomer_on_a_new_site_begins_easy_meets_each_piece_alone_and_no_board_twice(guest):
    boards, lessons = [], {}
    for number in range(8):
        boards.append(board := next_board(guest))
        page = guest.get(board.get_absolute_url()).text
        lessons.update((number, piece) for piece, words in PIECES.items() if f">{words.rule}</p>" in page)
        win(guest, board)
    assert lessons == {0: Piece.FACE, 2: Piece.STAMPS, 4: Piece.GEMS, 6: Piece.TOTAL}
    assert [boards[number].pieces for number in lessons] == [f"rocks {piece}" for piece in lessons.values()]
    assert boards[0].difficulty == Difficulty.EASY
    assert len({min(lookalikes(board.puzzle)) for board in boards}) == 8
    assert all(one.shape != other.shape for one, other in pairwise(boards))


def test_a_shape_that_was_just_dealt_is_passed_over_whatever_the_boards_are_called(guest, shelves):
    Board.objects.in_stock().update(shape="cup")
    first = next_board(guest)
    fitting = Board.objects.in_stock().filter(pieces="rocks face", difficulty_score=13, deals=None).last()
    Board.objects.filter(pk=fitting.pk).update(shape="bench", title="Amber cup")
    assert next_board(guest, skip=first.slug) == fitting


def test_leaving_and_returning_gives_the_same_board_whatever_is_chosen(guest, shelves):
    assert next_board(guest) == next_board(guest) == next_board(guest, level="easier", piece="gems")


@pytest.mark.parametrize(
    ("extra", "hint", "outcome"), [(0, False, "win"), (2, False, "draw"), (4, False, "loss"), (0, True, "loss")]
)
def test_only_the_first_finish_is_rated(ada, shelves, extra, hint, outcome):
    board = next_board(ada)
    if hint:
        send(ada, board.get_absolute_url(), "", button="hint")
    reply = win(ada, board, extra)
    [(_, rated_as, rating, change)] = rated = history(ada.player)
    assert (rated_as, change, change > 0) == (outcome, round(rating) - 1500, outcome == "win")
    assert f"({change:+})" in reply.text
    win(ada, board, extra)
    send(ada, board.get_absolute_url(), "EE", age=86400)
    assert history(ada.player) == rated
    assert not ada.player.standings.exists()


def test_the_outcome_is_still_named_during_another_try_but_not_given_to_a_later_finish(ada, shelves):
    board = next_board(ada)
    win(ada, board, extra=2)
    send(ada, board.get_absolute_url(), "E")
    assert "A draw" in ada.get(board.get_absolute_url()).text
    assert "Only your first finish was rated" in win(ada, board).text


def test_a_review_leads_on_to_the_next_board(ada, shelves):
    win(ada, board := next_board(ada), extra=2)
    assert 'action="/practice/"' in ada.post(f"/path/review/{board.slug}/", follow=True).text


def test_a_skip_is_one_loss_even_from_two_tabs(ada, shelves):
    first = next_board(ada)
    second = next_board(ada, skip=first.slug)
    assert next_board(ada, skip=first.slug) == second != first
    assert "Your skip was rated" in win(ada, first).text
    assert [each[:2] for each in history(ada.player)] == [(first.pk, "loss")]


def test_a_board_played_from_a_link_is_neither_rated_nor_dealt_later(ada, bob, shelves):
    board = next_board(ada)
    assert "Not rated" in win(bob, board).text
    assert (history(bob.player), next_board(bob) == board) == ([], False)


def test_a_choice_of_piece_and_level_lasts_from_board_to_board(sign_up, shelves):
    def later_boards(level):
        client = sign_up(f"Likes {level or 'it'}")
        for _ in range(7):
            close(practice.deal(client.player), Outcome.DRAW)
        win(client, next_board(client, piece="gems", level=level), extra=2)
        return next_board(client)

    easier, same, harder = boards = [later_boards(level) for level in ("easier", "", "harder")]
    assert all("gems" in board.pieces for board in boards)
    assert easier.difficulty_score < same.difficulty_score < harder.difficulty_score


def test_an_unknown_piece_is_refused_by_name(guest):
    reply = guest.post("/practice/", {"piece": "dragons"})
    assert (reply.status_code, "dragons" in reply.text, Deal.objects.exists()) == (400, True, False)


def test_a_skip_that_names_no_board_is_refused_by_name(guest):
    reply = guest.post("/practice/", {"skip": "a\0b"})
    assert (reply.status_code, "Skip: " in reply.text, Deal.objects.exists()) == (400, True, False)


@pytest.mark.slow
def test_players_of_known_strength_are_put_in_order_and_then_win_half_to_four_fifths(shelves):
    shelve(copies=4)
    chance, ratings, shares = random.Random(1), [], []

    def play(player, strength):
        """Plays at their strength, give or take. A near thing is a draw."""
        deal = practice.deal(player)
        luck = chance.random()
        lead = strength - board_rating(deal.board.difficulty_score) + 400 * math.log10(luck / (1 - luck))
        close(deal, Outcome.WIN if lead > 40 else Outcome.DRAW if lead > -40 else Outcome.LOSS)
        return lead > 40

    for strength in (1350, 1650, 1950, 2250):
        player = Player.objects.create()
        for _ in range(30):
            play(player, strength)
        ratings.append(player.deals.all().rating().value)
        shares.append(sum(play(player, strength) for _ in range(80)) / 80)
    assert ratings == sorted(ratings)
    assert all(0.5 <= share <= 0.8 for share in shares), shares


def test_a_settled_rating_is_ranked_charted_exported_rebuilt_and_erased(ada, shelves):
    for number in range(SETTLED_AFTER - 2):
        close(practice.deal(ada.player), list(Outcome)[number % 3])
    for extra in (0, 2):
        assert not Standing.objects.on(standings.RATING).exists()
        win(ada, next_board(ada), extra)
    assert Standing.objects.on(standings.RATING).exists()
    played = history(ada.player)
    rating = round(played[-1][2])
    assert all(str(rating) in ada.get(address).text for address in ("/scores/rating/", "/players/ada/", "/practice/"))
    assert account_data.export(ada.player)["practice"][-1]["rating"] == rating
    ada.player.deals.update(rating=0, change=0)
    ada.player.standings.all().withdraw()
    account_data.rebuild([ada.player.pk])
    assert history(ada.player) == played
    assert ada.player.standings.get().figures == {"rating": rating, "boards": SETTLED_AFTER}
    account_data.erase(ada.player)
    assert not Deal.objects.exists()


def test_signing_in_keeps_the_first_result_on_each_board_and_rates_them_in_order(ada, bob, shelves):
    guest = Client()
    win(guest, shared := next_board(guest), extra=4)
    win(ada, next_board(ada))
    win(guest, next_board(guest))
    waiting = next_board(guest)
    guest.post("/accounts/login/", {"login": "ada", "password": PASSWORD})
    win(bob, next_board(bob), extra=4)
    win(bob, next_board(bob))
    assert history(ada.player) == history(bob.player)
    assert history(ada.player)[0][:2] == (shared.pk, Outcome.LOSS)
    assert next_board(ada) == waiting


def test_the_stock_grows_only_as_a_player_nears_its_end(ada, bob, monkeypatch):
    monkeypatch.setattr(stock, "PRACTICE", PRACTICE[:1])
    # Every board of this one wish fits equally well.
    monkeypatch.setattr(stock, "_AS_GOOD", 20)

    def stocked():
        for _ in range(stock.SPARE + 3):
            stock.replenish()
        return Board.objects.in_stock().count()

    assert stocked() == 0
    next_board(ada)
    assert stocked() == 1 + stock.SPARE
    assert next_board(bob) == next_board(ada)
    assert stocked() == 1 + stock.SPARE
    next_board(ada, skip=next_board(ada).slug)
    assert stocked() == 2 + stock.SPARE


def test_a_turned_twin_is_never_stocked_and_a_board_that_missed_its_wish_goes_to_one_player(ada, bob, monkeypatch):
    made = [dice_path.parse(text) for text in ("S . . F", "F . . S", "S . . . F")]
    monkeypatch.setattr(stock, "generate", lambda *_: Candidate(1, made.pop(0), [Miss("piece_missing")]))
    first, second = next_board(ada), next_board(bob)
    assert (first.par, second.par) == (3, 4)
    assert not Board.objects.in_stock().exists()


def test_a_rating_gained_is_celebrated_once_and_a_new_high_is_named(guest, shelves):
    first = celebrated(win(guest, board := next_board(guest)))
    deal = Deal.objects.get()
    assert first == f"Rating up {deal.change} Now {deal.rating:.0f}."
    assert not celebrated(win(guest, board))
    assert celebrated(win(guest, next_board(guest))).endswith("your highest yet.")


def test_a_loss_and_a_finish_after_a_skip_are_not_celebrated(guest, shelves):
    assert not celebrated(win(guest, next_board(guest), extra=6))
    next_board(guest, skip=(skipped := next_board(guest)).slug)
    assert not celebrated(win(guest, skipped))


def test_pieces_come_one_at_a_time_and_are_combined_slowly(ada, shelves):
    shelve(copies=2)
    met = Counter()
    for _ in range(40):
        deal = practice.deal(ada.player)
        pieces = set(deal.board.pieces.split()) - {"rocks"}
        new = {piece for piece in pieces if not met[piece]}
        assert new == ({deal.lesson} if deal.lesson else set())
        assert all(len(pieces) <= 2 for piece in pieces if met[piece] < 2)
        assert all(deal.board.difficulty <= Difficulty.MEDIUM for piece in pieces if met[piece] < 2)
        met.update(pieces)
        close(deal, Outcome.WIN)
    assert set(met) == set(Piece) - {"rocks"}
    assert deal.board.difficulty == Difficulty.FIENDISH


def test_a_chosen_piece_that_needs_another_waits_for_that_ones_lesson(ada, shelves):
    first = next_board(ada, piece="cracks")
    assert first.pieces == "rocks gems"
    assert "The piece that you chose comes after this board." in ada.get(first.get_absolute_url()).text
    assert next_board(ada, skip=first.slug).pieces == "rocks gems cracks"
