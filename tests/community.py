"""Fills the site with random play, through the same functions that its pages call."""

import random
from datetime import timedelta

from dicesite.accounts import account_data
from dicesite.accounts.models import User
from editor import opinions
from editor.groups.services import groups
from editor.groups.services.members import join
from editor.sets.models import BoardSet, Entry
from games.dice_path.models import Board, Kind
from games.dice_path.services import progress
from games.engines import dice_path, five_dice
from games.five_dice.models import Game
from games.five_dice.services import moves, own
from games.players.models import Player, today
from tests.moves import longer


def account(name):
    user = User(username=name.lower())
    user.typed_name = name
    user.save()
    return user.player


def finish_board(player, board, extra=0, hints=0):
    attempt = dice_path.play(board.puzzle, longer(dice_path.solve(board.puzzle).route, extra))
    for position in attempt.positions[:hints]:
        progress.count_hint(player, board, position)
    progress.save_attempt(player, board, attempt, progress.Origin())


def play_five_dice(player, chance, rivals=(), turns=13, coached_in=None):
    open_games = [game.slug for game in Game.objects.open_to(player)]
    game = own.start(player, own.LineUp(computers=tuple(rivals)), open_games)
    # Few secrets and few choices make for tied scores.
    game.secret = str(chance.randrange(3))
    game.save()
    choose = chance.choice([max, min])
    for turn in range(turns):
        moves.roll(player, game, [])
        if turn == coached_in:
            own.mark_coached(player, game)
        offers = game.now.card.offers(game.now.dice)
        moves.fill(player, game, choose(offers, key=offers.get))
    return game


def gather(owner, members, boards):
    board_set = BoardSet.objects.create(author=owner, title="Walks")
    Entry.objects.bulk_create(Entry(board_set=board_set, board=board, position=board.pk) for board in boards)
    group = groups.open_group(owner, board_set, "Walkers")
    for number, member in enumerate(members):
        join(member, group, f"Walker {number}")
    return group


def populate(seed, clock, accounts=7, steps=220):
    """Plays, merges guests and deletes accounts at random, as `clock` moves on."""
    chance = random.Random(seed)
    players = [account(f"Player {number}") for number in range(accounts)]
    for number in range(4):
        puzzle = dice_path.parse(f"title: Walk {number}\nS {'. ' * (number + 1)}F")
        Board.objects.add_solved_here(puzzle, kind=Kind.PUBLISHED, author=players[number % 3])
    Board.objects.add_solved_here(dice_path.parse("title: Day\nS * F"), kind=Kind.DAILY, date=today())
    # A served site has more, and spare rolls would overshoot a total.
    boards = [board for board in Board.objects.exclude(number__gt=3).filter(shipped_as="") if not board.puzzle.total]
    players += [Player.objects.create() for _ in range(4)]
    group = gather(players[0], players[1:], [board for board in boards if board.kind == Kind.PUBLISHED])
    for step in range(1, steps + 1):
        clock.shift(timedelta(hours=chance.choice([1, 2, 9])))
        player, board = chance.choice(players), Board.objects.get(pk=chance.choice(boards).pk)
        if step % (steps // 4) == 0 and not players[-1].has_account and step < steps:
            account_data.merge(players.pop(), chance.choice(players[:4]))
        elif step == steps // 2 + 1:
            account_data.erase(players.pop(1))
        elif chance.random() < 0.55:
            finish_board(player, board, chance.choice([0, 2, 2, 30]), chance.choice([0, 0, 1]))
            if board.kind == Kind.PUBLISHED and player.has_account and board.author != player:
                opinions.set_like(player, board, chance.random() < 0.8)
        else:
            rivals = chance.choice([[], [], [five_dice.Level.RELAXED]])
            play_five_dice(player, chance, rivals, chance.choice([13, 13, 2]), chance.choice([None, None, None, 1]))
    groups.close(group.owner, group)
    return players
