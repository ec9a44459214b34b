"""What a finish has earned. Each is asked only about a finish that has just become its player's best."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.dice_path.chapters import CHAPTERS
from games.dice_path.models import Deal, Progress
from games.dice_path.rating import Rating
from games.dice_path.services.progress import Advance
from games.web.celebrations import Celebration, personal_best
from games.web.words import sentences

from .chapters import ChaptersPresenter


def of_board(progress: Progress, advance: Advance) -> Celebration | None:
    rolls = progress.best_rolls or 0
    if advance.rolls_before <= rolls:
        return None
    fewer = _("From %(before)d rolls to %(now)d.") % {"before": advance.rolls_before, "now": rolls}
    more = {0: "", 1: _("One more star."), 2: _("Two more stars.")}[progress.stars - advance.stars_before]
    return personal_best(sentences(fewer, more))


def of_run(name: str, headline: str, stars: Sequence[int], advance: Advance) -> Celebration | None:
    """For the twelve or a set, given the stars on each board. A set of one board is just that board."""
    if len(stars) < 2 or not all(stars):
        return None
    if min(stars) == 3 and advance.stars_before < 3:
        return Celebration("star", _("Every star!"), _("All %(boards)d boards, each at par.") % _tally(stars), name)
    if advance.is_first:
        return Celebration(
            "table", headline, _("All %(boards)d boards, with %(stars)d of %(most)d stars.") % _tally(stars), name
        )
    return None


def of_the_twelve(journey: ChaptersPresenter, number: int, advance: Advance) -> Celebration | None:
    every_board = [card.stars for card in journey.cards]
    if whole := of_run(_("Dice Path"), _("The twelve are done"), every_board, advance):
        return whole
    place, chapter = next((place, each) for place, each in enumerate(CHAPTERS, 1) if number in each.numbers)
    stars = [card.stars for card in journey.cards if card.board.number in chapter.numbers]
    if not advance.is_first or not all(stars):
        return None
    onward = _("Next: %(chapter)s.") % {"chapter": CHAPTERS[place].name} if place < len(CHAPTERS) else ""
    occasion = _("Chapter %(number)d of %(count)d") % {"number": place, "count": len(CHAPTERS)}
    # Translators: A chapter is finished, as in "Stamps complete".
    headline = _("%(chapter)s complete") % {"chapter": chapter.name}
    detail = sentences(_("%(stars)d of %(most)d stars.") % _tally(stars), onward)
    return Celebration(chapter.emblem, headline, detail, occasion)


def of_practice(deal: Deal | None, advance: Advance) -> Celebration | None:
    if not deal or not advance.is_first or not deal.route or deal.change <= 0:
        return None
    earlier = deal.player.deals.rated().exclude(pk=deal.pk).order_by("-rating").first()
    rating = round(deal.rating)
    is_highest = earlier and rating > round(max(earlier.rating, Rating().value))
    detail = _("Now %(rating)d, your highest yet.") if is_highest else _("Now %(rating)d.")
    return Celebration("arrow", _("Rating up %(change)d") % {"change": deal.change}, detail % {"rating": rating})


def _tally(stars: Sequence[int]) -> dict[str, int]:
    return {"boards": len(stars), "stars": sum(stars), "most": 3 * len(stars)}
