"""Turns a solved draft into a published board."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from editor.models import Draft
from editor.services.lookalikes import boards_like
from editor.solving.results import LOWEST_PAR, Findings
from games.dice_path.models import Board, BoardQuerySet, Kind
from games.engines import dice_path
from games.locks import take_turns
from games.players.limits import HOUR, Limit
from games.players.models import Player
from games.web.errors import Problem

PUBLISHING = Limit("published_boards", 20, HOUR, gettext_lazy("The limit is %(most)d published boards an hour."))
# These flood no gallery, so a whole set can be published at one go.
PUBLISHING_BY_LINK = Limit(
    "link_only_boards", 60, HOUR, gettext_lazy("The limit is %(most)d link-only boards an hour.")
)


class Unpublishable(Exception):
    def __init__(self, cause: str, twin: Board | None = None) -> None:
        super().__init__(cause)
        self.twin = twin


def publish(draft: Draft, layout: str, title: str, note: str, link_only: bool = False) -> Board:
    """Publishes what the author saw on screen. Doing so twice gives the same board."""
    with draft.author.locked():
        draft.author.check_not_suspended()
        if not (current := Draft.objects.filter(pk=draft.pk).first()):
            raise Problem(_("This draft was deleted in another tab."), 410)
        if current.layout != layout:
            raise Unpublishable(_("The saved draft is not the layout that you had on screen. Look it over again."))
        if not current.published_as:
            current.title, current.note = title, note
            current.published_as = _board(current, link_only)
            current.save()
            current.jobs.all().delete()
        return current.published_as


def _board(draft: Draft, link_only: bool) -> Board:
    findings = Findings(draft)
    if not findings.solution:
        raise Unpublishable(_("This layout is not solved yet. Publish once its par shows."))
    if not findings.publishable:
        raise Unpublishable(
            _("A published board needs a winning route, with a par of at least %(par)d.") % {"par": LOWEST_PAR}
        )
    twins = twins_of(draft.puzzle)
    if hidden := twins.filter(author=draft.author_id, hidden=True).first():
        raise Unpublishable(_("Staff hid a board of yours with this layout, so it cannot be published again."), hidden)
    # Hidden, future and link-only boards are not looked at, so no refusal can give one away.
    if not link_only and (twin := twins.findable().order_by("-listed", "pk").first()):
        raise Unpublishable(why_taken(twin, draft.author), twin)
    limit = PUBLISHING_BY_LINK if link_only else PUBLISHING
    limit.spend(draft.author_id)
    return Board.objects.add(
        draft.puzzle,
        findings.solution,
        findings.difficulty_score,
        kind=Kind.PUBLISHED,
        author=draft.author,
        note=draft.note,
        source=draft.source,
        link_only=link_only,
    )


def why_taken(twin: Board, author: Player) -> str:
    if twin.listed:
        return _("This layout is public already, perhaps turned or mirrored.")
    if twin.author_id == author.pk:
        return _("You published this layout before, and withdrew it. You can list that board again, with its results.")
    return _("Someone published this layout before, and withdrew it. It can be published only by link.")


def twins_of(puzzle: dice_path.Board) -> BoardQuerySet:
    """The boards with this layout, turned or mirrored too. No other can be published until the transaction ends."""
    take_turns("publishing")
    return boards_like(puzzle)
