"""Every address of the site, with what each kind of visitor gets from it."""

from types import SimpleNamespace
from typing import NamedTuple

from django.urls import URLResolver, get_resolver, reverse

from dicesite.alerts.models import Choices
from dicesite.moderation.models import Action
from editor.groups.models import Group
from editor.sets.models import BoardSet
from games.dice_path.services.daily import todays_board
from tests.groups.classroom import join, open_group
from tests.moves import act, make_set, new_draft, play_out, publish, send, start_at, start_game, win, work

VISITORS = ("owner", "other", "guest", "staff")


class Rule(NamedTuple):
    """Statuses in the order of VISITORS, or one for all. `of` names the thing whose slug is in the address."""

    get: int | tuple
    post: int | tuple = 405
    of: str = ""
    data: dict = {}


def private(status):
    return status, 404, 404, 404


def accounts_only(status, guest=302):
    return status, status, guest, status


def staff_only(status):
    return 403, 403, 302, status


SIGNED_OUT_ONLY = (302, 302, 200, 302)
CONTENT = {"title": "T", "note": "N", "layout": "S . . . F", "version": 1, "page": "a-1", "earlier_page": ""}
MOVE = {"route": "", "undone": "", "restarted": "", "button": "", "page": "a", "counter": 1, "age": 0}
PASSWORDS = {"oldpassword": "", "password": "", "password1": "", "password2": ""}
SET = {"title": "T", "note": "N", "link_only": "no", "in_order": ""}
DRILL = {"dice": "11666", "rolls_left": 2, "card": "", "times": 0, "kind": "", "do": "roll", "hold": 0}
ALERTS = {"push": "turn", "mail": "turn", "hour": 18, "time_zone": "UTC", "endpoint": "", "p256dh": "", "auth": ""}
SETTLING = {"action": "dismiss", "reason": "", "seen": "2999-01-01T00:00Z"}

RULES = {
    "home": Rule(200),
    "healthz": Rule(200),
    "about": Rule(200),
    "privacy": Rule(200),
    "robots": Rule(200),
    "sitemap": Rule(200),
    "manifest": Rule(200),
    "favicon": Rule(302),
    "service_worker": Rule(200),
    "offline_site": Rule(200),
    "offline_daily": Rule(200),
    "offline_progress": Rule(200),
    "five_dice:pad": Rule(200),
    "inbox:inbox": Rule(200),
    "inbox:blocked": Rule(200, 302, data={"block": "", "unblock": 0, "challenges": "on"}),
    "inbox:challenge": Rule(405, (403, 302, 302, 302), "name"),
    "inbox:alerts": Rule(200, 302, data=ALERTS),
    "inbox:unsubscribe": Rule(200, 200, "unsubscribing"),
    "five_dice:duel": Rule(200, 302),
    "preferences": Rule(200, 302, data={"theme": "dark", "sounds": "on", "shortcuts": "off"}),
    "profile": Rule(200, of="name"),
    "dice_path:chapters": Rule(200),
    "dice_path:rules": Rule(200),
    "five_dice:rules": Rule(200),
    "dice_path:board": Rule(200, 204, "number", MOVE),
    "dice_path:finale": Rule(302),
    "dice_path:today": Rule(200),
    "dice_path:archive": Rule(200),
    "dice_path:daily": Rule(200, 204, "day", MOVE),
    "dice_path:practice": Rule(200, 302, data={"piece": "gems", "level": "easier", "skip": ""}),
    "dice_path:practice_board": Rule(200, 204, "practice", MOVE),
    "dice_path:review": Rule((403, 200, 403, 403), (403, 302, 403, 403), "board"),
    "five_dice:lobby": Rule(
        200, 302, data={"kind": "people", "person1": "A", "person2": "B", "computer1": "", "rules": "nordic"}
    ),
    "five_dice:game": Rule((200, 403, 403, 403), (302, 403, 403, 403), "game", {"version": 1, "do": "roll", "hold": 0}),
    "five_dice:events": Rule(200, of="live"),
    "five_dice:review": Rule(200, of="finished"),
    "five_dice:retry": Rule(200, of="finished"),
    "five_dice:position": Rule(200),
    "five_dice:drills": Rule(200, 302, data=DRILL),
    "five_dice:drill": Rule(private(200), of="drill"),
    "five_dice:today": Rule(200, 302),
    "five_dice:invitation": Rule(200, 302, "finished"),
    "five_dice:result": Rule(200, of="replay"),
    "five_dice:fair": Rule(200, of="game"),
    "five_dice:record": Rule(200, of="finished"),
    "editor:desk": Rule(200, 302, data={"text": "S F", "note": ""}),
    "editor:blank": Rule(405, 302),
    "editor:surprise": Rule(405, 302, data={"size": 4, "difficulty": 0, "pieces": "rocks"}),
    "editor:draft": Rule(private(200), of="draft"),
    "editor:solver": Rule(private(200), of="draft"),
    "editor:download": Rule(private(200), of="draft"),
    "editor:test": Rule(private(200), private(204), "draft", MOVE),
    "editor:save": Rule(405, private(302), "draft", CONTENT),
    "editor:publish": Rule(405, private(302), "draft", CONTENT),
    "editor:retry": Rule(405, private(302), "draft"),
    "editor:rename": Rule(405, private(302), "draft", {"title": "T"}),
    "editor:duplicate": Rule(405, private(302), "draft"),
    "editor:delete": Rule(405, private(302), "draft"),
    "boards:gallery": Rule(200),
    "boards:play": Rule(200, 204, "board", MOVE),
    "boards:download": Rule(200, of="board"),
    "boards:figures": Rule(private(200), of="board"),
    "boards:image": Rule(200, of="board"),
    "boards:copy": Rule(405, (302, 302, 403, 403), "board"),
    "boards:like": Rule(405, (403, 302, 403, 403), "board", {"liked": "yes"}),
    "boards:report": Rule(405, accounts_only(302, 403), "board", {"reason": "R"}),
    "boards:correct": Rule(
        (200, 403, 403, 403), (302, 403, 403, 403), "board", {"title": "T", "note": "", "listed": ""}
    ),
    "sets:index": Rule(200),
    "sets:new": Rule(accounts_only(200), 302, data=SET),
    "sets:collect": Rule(405, accounts_only(302, 403), "board", {"set": "new", "new_set": "T"}),
    "sets:set": Rule(200, of="set"),
    "sets:board": Rule(200, 204, "set_board", MOVE),
    "sets:finale": Rule((302, 200, 302, 302), of="set"),
    "sets:download": Rule(200, of="set"),
    "sets:image": Rule(200, of="set"),
    "sets:like": Rule(405, (403, 302, 403, 403), "set", {"liked": "yes"}),
    "sets:report": Rule(405, accounts_only(302, 403), "set", {"reason": "R"}),
    "sets:edit": Rule((200, 403, 302, 403), (302, 403, 302, 403), "set", SET),
    "sets:arrange": Rule(405, (404, 403, 403, 403), "set", {"board": "none", "to": 1, "do": ""}),
    "sets:delete": Rule(405, (302, 403, 403, 403), "set"),
    "groups:open": Rule(accounts_only(200), 302, "set", {"name": "N"}),
    "sets:worksheets": Rule(200, of="set"),
    "sets:answer_key": Rule(200, 302, "set"),
    "join": Rule(200, 302, data={"code": "CCCCCC", "who": ""}),
    "groups:open_league": Rule(accounts_only(200), 302, data={"name": "N", "nickname": "Me"}),
    "groups:carry_on": Rule(405, 302, "group"),
    "groups:report": Rule(405, accounts_only(302, 403), "group", {"reason": "R"}),
    "groups:sets": Rule(private(200), private(302), "group", {"set": "spare"}),
    "groups:take_out_set": Rule(405, private(302), "group", {"set": "spare"}),
    "groups:projector": Rule(private(200), private(204), "group_board", MOVE),
    "groups:members": Rule(private(200), of="group"),
    "groups:member_code": Rule(405, private(302), "member"),
    "groups:route": Rule(private(200), private(302), "route"),
    "groups:code": Rule(405, private(302), "group"),
    "groups:reopen": Rule(405, private(302), "group"),
    "groups:leave": Rule(405, 302, "group"),
    "groups:group": Rule(200, (403, 409, 302, 302), "group", {"nickname": "Sam"}),
    "groups:not_you": Rule(accounts_only(200), 302, "group"),
    "groups:results": Rule(private(200), of="group"),
    "groups:grid": Rule(private(200), of="group"),
    "groups:download": Rule(private(200), of="group"),
    "groups:member": Rule(private(200), private(302), "member", {"nickname": "Sam"}),
    "groups:remove_member": Rule(405, private(302), "member"),
    "groups:rename": Rule(405, private(302), "group", {"name": "N"}),
    "groups:admit": Rule(405, private(302), "group", {"admits": "no"}),
    "groups:close": Rule(405, private(302), "group"),
    "groups:delete": Rule(405, private(302), "group"),
    "scores:index": Rule(200),
    "scores:daily": Rule(200),
    "scores:named": Rule(200, of="table"),
    "scores:chapter_board": Rule(200, of="number"),
    "scores:board": Rule(200, of="board"),
    "report_player": Rule(accounts_only(200), (403, 302, 302, 302), "name", {"reason": "R"}),
    "staff:overview": Rule(staff_only(200)),
    "staff:queue": Rule(staff_only(200)),
    "staff:log": Rule(staff_only(200)),
    "staff:settle_board": Rule(405, staff_only(302), "board", SETTLING),
    "staff:settle_set": Rule(405, staff_only(302), "set", SETTLING),
    "staff:settle_group": Rule(405, staff_only(302), "group", SETTLING),
    "staff:settle_player": Rule(405, staff_only(302), "player", SETTLING),
    "staff:undo": Rule(405, staff_only(302), "action"),
    "account_name": Rule(accounts_only(200), 302, data={"name": "Cleo"}),
    "account": Rule(accounts_only(200)),
    "account_everything": Rule(accounts_only(200)),
    "account_results": Rule(accounts_only(200)),
    "account_delete": Rule(accounts_only(200), accounts_only(200), data={"password": "wrong", "boards": "keep"}),
    "account_login": Rule(SIGNED_OUT_ONLY, SIGNED_OUT_ONLY, data={"login": "x", "password": "y", "next": ""}),
    "account_signup": Rule(SIGNED_OUT_ONLY, SIGNED_OUT_ONLY, data={"username": "ab", "email": "", "password1": "y"}),
    "account_logout": Rule(accounts_only(200), 302, data={"next": ""}),
    "account_inactive": Rule(200),
    "account_reauthenticate": Rule(accounts_only(200), accounts_only(200), data=PASSWORDS),
    "account_request_reauthentication_code": Rule(302, 302),
    "account_confirm_reauthentication_code": Rule(302, 302),
    "account_email": Rule(accounts_only(200), 302, data={"email": "a@example.org", "action_remove": ""}),
    "account_email_verification_sent": Rule(200),
    "account_confirm_email": Rule(200, 200, "key"),
    "account_change_password": Rule(accounts_only(200), accounts_only(200), data=PASSWORDS),
    "account_set_password": Rule(302, 302, data=PASSWORDS),
    "account_confirm_login_code": Rule(302, 302),
    "account_reset_password": Rule(200, 302, data={"email": "a@example.org"}),
    "account_reset_password_done": Rule(200),
    "account_reset_password_from_key": Rule(200, 200, "reset", PASSWORDS),
    "account_reset_password_from_key_done": Rule(200),
    # The admin guards all of its addresses in one place.
    "admin:index": Rule((302, 302, 302, 200), (302, 302, 302, 200)),
}


def address_names(patterns=None, prefix=""):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        if not isinstance(pattern, URLResolver):
            yield f"{prefix}{pattern.name}"
        elif pattern.namespace == "admin":
            yield "admin:index"
        else:
            yield from address_names(pattern.url_patterns, f"{pattern.namespace}:" if pattern.namespace else prefix)


def furnish(owner, other):
    """Gives the owner one of everything, and returns a function from a name to its address."""
    play_out(owner, finished := start_game(owner))
    act(owner, game := start_game(owner), "roll")
    live = start_game(owner, "friends")
    win(other, board := publish(owner, "S . F"), extra=2)
    draft = new_draft(owner, CONTENT["layout"])
    work()
    other.post(f"{board.get_absolute_url()}report/", {"reason": "Dull"})
    board_set = make_set(owner, [board], link_only="no")
    other.post(f"{board_set.get_absolute_url()}report/", {"reason": "Dull"})
    member = join(group := open_group(owner, board_set), "Other", other).member
    Group.objects.filter(pk=group.pk).update(code=RULES["join"].data["code"])
    send(other, board.get_absolute_url(), "E")
    other.post(f"{group.get_absolute_url()}report/", {"reason": "Rude"})
    spare = BoardSet.objects.create(slug="spare", author=owner.player)
    spare.entries.create(board=board, position=1)
    group.lessons.create(board_set=spare)
    other.post(reverse("report_player", args=[owner.player.name]), {"reason": "Rude"})
    action = Action.objects.create(kind=Action.Kind.DISMISS, player=owner.player, reason="Fine")
    things = SimpleNamespace(
        name=[owner.player.name], number=[1], day=[todays_board().date], table=["accuracy"], key=["k"]
    )
    slugs = {"game": [game.slug], "finished": [finished.slug], "board": [board.slug], "draft": [draft.slug]}
    slugs |= {"live": [live.slug], "practice": [owner.post("/practice/").url.split("/")[2]]}
    slugs |= {"set": [board_set.slug], "set_board": [board_set.slug, board.slug]}
    slugs |= {"group": [group.slug], "member": [group.slug, member.pk]}
    slugs |= {"group_board": [group.slug, board.slug], "route": [group.slug, member.pk, board.slug]}
    slugs["drill"] = [owner.post("/five-dice/drills/", DRILL).url.split("/")[3]]
    play_out(owner, replay := start_at(owner, f"/five-dice/{finished.slug}/dice/"))
    slugs["replay"] = [replay.slug]
    owner.post("/inbox/alerts/", ALERTS)
    slugs["unsubscribing"] = [Choices.objects.get(player=owner.player).token]
    owner.get("/inbox/")  # so that opening it again changes nothing
    arguments = vars(things) | slugs | {"player": [owner.player.pk], "action": [action.pk], "reset": ["1", "k"], "": []}
    return lambda name: reverse(name, args=arguments[RULES[name].of])
