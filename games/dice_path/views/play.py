"""The base views of every page that holds the Dice Path player: GET shows it, and POST takes a move."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy
from django.views import View
from django_htmx.http import trigger_client_event

from games.dice_path.forms import Move, read_move
from games.dice_path.hints import hint_for
from games.dice_path.models import Board, Progress
from games.dice_path.presenters import endings
from games.dice_path.presenters.par_rate import par_rate
from games.dice_path.presenters.play import Playable, PlayPresenter
from games.dice_path.services.progress import Advance, count_hint, save_attempt
from games.dice_path.words import play as words
from games.engines import dice_path
from games.players.limits import MINUTE, Limit, address
from games.players.models import Standing
from games.players.visitors import player_for, player_of
from games.web.celebrations import Celebration
from games.web.htmx import wants_partial
from games.web.lanes import Lane, move_to
from games.web.words import sentences

HINTS = Limit("hints", 120, MINUTE, gettext_lazy("The limit is %(most)d hints a minute."))
# Without JavaScript a move redirects, and what the next page should say waits in the session.
LAST_MOVE = "last_move"


class PlayView(View):
    """Stores nothing. A subclass's `dispatch` sets `playable`."""

    http_method_names = ["get", "head", "post"]
    template_name: str
    playable: Playable
    # Set only while answering the finish that made it, so that a reload or a repeat celebrates nothing.
    advance: Advance | None = None
    # Set only while answering a player's first hint on a board that has one.
    clue = ""

    def get(self, request: HttpRequest, **_: Any) -> HttpResponse:
        last_move = self._last_move()
        if advance := last_move.pop("advance", None):
            self.advance = Advance(*advance)
        context = self.get_context_data()
        scene = self._presenter(context.get("progress"), last_move)
        return render(request, self.template_name, {**context, "scene": scene})

    def post(self, request: HttpRequest, **_: Any) -> HttpResponse:
        move = read_move(self.playable.puzzle, request.POST, self.playable.address)
        if move.wants_hint:
            move_to(request, Lane.HINTS)
        self.advance = self.save(move)
        hint = self._hint(move) if move.wants_hint else None
        # Only a script names its page.
        if wants_partial(request) or move.origin.page:
            return self.reply_to_script(move, hint)
        refused = {"message": move.refusal, "tone": "refusal" if move.refusal else ""}
        said = self._in_words(hint, move) if hint else refused
        position = {"route": move.attempt.route, "undone": move.undone, "restarted": move.restarted}
        request.session[LAST_MOVE] = [self.playable.address, {**position, **said, "advance": self.advance}]
        return redirect(f"{self.playable.address}?result" if move.attempt.won else self.playable.address)

    def get_context_data(self) -> dict[str, Any]:
        return {}

    def save(self, move: Move) -> Advance | None:
        return None

    def count_hint(self, move: Move) -> None:
        pass

    def opening_route(self, progress: Progress) -> str:
        # A win adds `?result` to the address, so that a reload, Back or a sign-up returns to its card.
        if progress.route or "result" not in self.request.GET:
            return progress.route
        return progress.last_finish or progress.best_route

    def reply_to_script(self, move: Move, hint: dice_path.Hint | None) -> HttpResponse:
        reply = HttpResponse(status=204)
        if hint:
            advice = {
                "route": move.attempt.route,
                "undo": hint.undo or 0,
                "late": words.late_advice(hint, move.attempt),
            }
            trigger_client_event(reply, "hint", {**advice, **self._in_words(hint, move)})
        return reply

    def _hint(self, move: Move) -> dice_path.Hint:
        player = player_of(self.request)
        HINTS.spend(player.pk if player else address(self.request))
        hint = hint_for(move.attempt)
        if hint.roll or hint.undo:
            self.count_hint(move)
        return hint

    def _in_words(self, hint: dice_path.Hint, move: Move) -> dict[str, str]:
        hinted = hint.roll or ("undo" if hint.undo else "")
        return {"message": sentences(words.advice(hint, move.attempt), self.clue), "tone": "hint", "hinted": hinted}

    def _last_move(self) -> dict[str, Any]:
        session = self.request.session
        is_for_here = session.get(LAST_MOVE, [None])[0] == self.playable.address
        return dict(session.pop(LAST_MOVE)[1]) if is_for_here else {}

    def _presenter(self, progress: Progress | None, last_move: dict[str, Any]) -> PlayPresenter:
        playable = self.playable
        last = last_move or {"route": self.opening_route(progress) if progress else ""}
        try:
            return PlayPresenter(playable, progress, dice_path.play(playable.puzzle, last.pop("route")), **last)
        except dice_path.Refused:  # a draft was redrawn between the move and this page
            return PlayPresenter(playable, progress, dice_path.play(playable.puzzle, ""))


class BoardView(PlayView):
    """Keeps progress on a stored board. A subclass's `dispatch` calls `set_board`."""

    def set_board(self, board: Board, address: str, introduction: str) -> None:
        self.board = board
        self.playable = Playable.of(board, address, introduction)

    def get_context_data(self) -> dict[str, Any]:
        return self.result() | {"par_rate": par_rate(self.board)}

    def result(self) -> dict[str, Any]:
        """The player's progress, and what to show of their best finish."""
        player = player_of(self.request)
        progress = Progress.of(player, self.board)
        standing = Standing.objects.of(player, self.board.table) if progress and progress.stars else None
        may_copy = self.board.may_be_copied(progress.stars if progress else 0)
        return {
            "board": self.board,
            "progress": progress,
            "standing": standing,
            "may_copy": may_copy,
            "advance": self.advance,
            "celebration": self.celebration(progress, self.advance) if progress and self.advance else None,
        }

    def celebration(self, progress: Progress, advance: Advance) -> Celebration | None:
        return endings.of_board(progress, advance)

    def save(self, move: Move) -> Advance | None:
        return save_attempt(player_for(self.request), self.board, move.attempt, move.origin)

    def count_hint(self, move: Move) -> None:
        if count_hint(player_for(self.request), self.board, move.attempt.position) == 1:
            self.clue = self.board.shown_clue

    def reply_to_script(self, move: Move, hint: dice_path.Hint | None) -> HttpResponse:
        if not move.attempt.won:
            return super().reply_to_script(move, hint)
        context = {**self.result(), "here": self.playable.address, "attempt": move.attempt}
        return render(self.request, "dice_path/saved_win.html", context)
