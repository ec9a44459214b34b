"""What a finish has earned. Each is asked only about a finish that has just become its player's best."""

from collections.abc import Sequence

from games.dice_path.chapters import CHAPTERS
from games.dice_path.models import Deal, Progress
from games.dice_path.rating import Rating
from games.dice_path.services.progress import Advance
from games.web.celebrations import Celebration, personal_best

from .chapters import ChaptersPresenter


def of_board(progress: Progress, advance: Advance) -> Celebration | None:
    rolls = progress.best_rolls or 0
    if advance.rolls_before <= rolls:
        return None
    more = {0: "", 1: " One more star.", 2: " Two more stars."}[progress.stars - advance.stars_before]
    return personal_best(f"From {advance.rolls_before} rolls to {rolls}.{more}")


def of_run(name: str, headline: str, stars: Sequence[int], advance: Advance) -> Celebration | None:
    """For the twelve or a set, given the stars on each board. A set of one board is just that board."""
    if len(stars) < 2 or not all(stars):
        return None
    if min(stars) == 3 and advance.stars_before < 3:
        return Celebration("star", "Every star!", f"All {len(stars)} boards, each at par.", name)
    if advance.is_first:
        return Celebration("table", headline, f"All {len(stars)} boards, with {_tally(stars)}.", name)
    return None


def of_the_twelve(journey: ChaptersPresenter, number: int, advance: Advance) -> Celebration | None:
    every_board = [card.stars for card in journey.cards]
    if whole := of_run("Dice Path", "The twelve are done", every_board, advance):
        return whole
    place, chapter = next((place, each) for place, each in enumerate(CHAPTERS, 1) if number in each.numbers)
    stars = [card.stars for card in journey.cards if card.board.number in chapter.numbers]
    if not advance.is_first or not all(stars):
        return None
    onward = f" Next: {CHAPTERS[place].name}." if place < len(CHAPTERS) else ""
    occasion = f"Chapter {place} of {len(CHAPTERS)}"
    return Celebration(chapter.emblem, f"{chapter.name} complete", f"{_tally(stars)}.{onward}", occasion)


def of_practice(deal: Deal | None, advance: Advance) -> Celebration | None:
    if not deal or not advance.is_first or not deal.route or deal.change <= 0:
        return None
    earlier = deal.player.deals.rated().exclude(pk=deal.pk).order_by("-rating").first()
    rating = round(deal.rating)
    is_highest = earlier and rating > round(max(earlier.rating, Rating().value))
    detail = f"Now {rating}, your highest yet." if is_highest else f"Now {rating}."
    return Celebration("arrow", f"Rating up {deal.change}", detail)


def _tally(stars: Sequence[int]) -> str:
    return f"{sum(stars)} of {3 * len(stars)} stars"
