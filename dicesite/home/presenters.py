"""The home page: a player's day, with the one thing to do first."""

from datetime import datetime, timedelta
from functools import cached_property

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from editor.groups.presenters import ways as groups
from games.dice_path.models import Board
from games.dice_path.presenters import ways as dice_path
from games.dice_path.presenters import yesterday
from games.dice_path.presenters.chapters import ChaptersPresenter
from games.five_dice.models import Game
from games.five_dice.presenters import today as daily_dice
from games.five_dice.presenters import ways as five_dice
from games.players.models import Player, today
from games.web.ways import Way
from games.web.words import sentences

from .habits import usual_way

# Play that was left longer ago than this is still listed, but no longer leads the page.
FRESH = timedelta(days=2)
NEW, MOST_NEW = timedelta(days=7), 4


class HomePresenter:
    def __init__(self, player: Player | None) -> None:
        self.player = player
        self.journey = ChaptersPresenter(player)
        self.with_friends = five_dice.with_friends(player)
        self.memberships = groups.memberships(player)
        self.in_groups = [groups.as_member(member) for member in self.memberships]
        self.today = [dice_path.daily(player), five_dice.daily(player)]
        self._stopped = sorted(_stopped(player), key=lambda each: each[0], reverse=True) if player else []

    @property
    def stopped(self) -> list[Way]:
        return [way for _left_at, way in self._stopped]

    @cached_property
    def lead(self) -> Way:
        """A group, a waiting friend, what was just left, a streak, a class, a habit, and then the rest."""
        wanting = [
            *self.in_groups,
            *(way for way in self.with_friends if way.is_waiting),
            *(way for left_at, way in self._stopped if left_at > timezone.now() - FRESH),
            *(way for way in self.today if way.streak and not way.is_done),
            groups.class_in_hand(self.player),
            usual_way(self.player, *self.today) if self.player else None,
            dice_path.next_of_the_twelve(self.journey),
            *(way for way in self.today if not way.is_done),
        ]
        return next(filter(None, wanting), None) or dice_path.practice(self.player)

    @property
    def recap(self) -> str:
        return sentences(yesterday.recap(self.player), daily_dice.recap(self.player)) if self.player else ""

    @property
    def sections(self) -> list[tuple[str, list[Way]]]:
        """Those with anything to show, besides what leads the page."""
        more = [(_("More to play"), self._more())]
        fresh = [
            (_("Today"), self.today),
            (_("Where you stopped"), self.stopped),
            (_("Days that you missed"), yesterday.missed(self.player) if self.player else []),
            (_("New this week"), self._new_boards()),
        ]
        people = [
            (_("Your groups"), self.in_groups + groups.owned(self.player)),
            (_("With friends"), self.with_friends),
        ]
        ordered = [*people, *fresh, *more] if self.player else [*more, *fresh]
        rest = [(heading, [way for way in ways if way.address != self.lead.address]) for heading, ways in ordered]
        return [(heading, ways) for heading, ways in rest if ways]

    def _new_boards(self) -> list[Way]:
        boards = Board.objects.in_gallery().by_players().filter(created__gt=timezone.now() - NEW)
        if self.player:
            boards = boards.exclude(author=self.player).exclude(progress__player=self.player)
        newest = boards.order_by("-created")[:MOST_NEW]
        return [dice_path.to_new_board(board) for board in newest]

    def _more(self) -> list[Way]:
        editor = Way(_("Editor"), _("Draw a board of your own."), reverse("editor:desk"), picture="editor")
        ways = [five_dice.drills(self.player), five_dice.lobby(), dice_path.front_page(), editor, groups.joining()]
        return [way for way in ways if way]


def _stopped(player: Player) -> list[tuple[datetime, Way]]:
    """The latest open attempt, game and draft, each with when it was left. Today's games have their own place."""
    found = []
    if progress := player.progress.with_open_attempt().exclude(board__date=today()).select_related("board").first():
        found.append((progress.route_at, dice_path.resume(progress)))
    for game in Game.objects.resumable_by(player).with_seats()[:1]:
        found.append((game.updated, five_dice.resume(game)))
    if draft := player.drafts.unpublished().begun().first():
        way = Way(str(draft), _("Your draft."), draft.get_absolute_url(), puzzle=draft.puzzle, action=_("Keep drawing"))
        found.append((draft.updated, way))
    return found
