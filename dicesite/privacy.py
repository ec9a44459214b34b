"""All that the site stores, for its privacy page. A test holds this list to the models."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Stored(NamedTuple):
    heading: "StrOrPromise"
    what: "StrOrPromise"
    how_long: "StrOrPromise"
    models: tuple[str, ...]


_WITH_ACCOUNT = _("Until you delete your account.")
_WITH_PLAYER = _("Until you delete your account. A guest’s goes a year after their last visit.")

STORED = [
    Stored(
        _("Your account"),
        _(
            "Your name, your language, a hash of your password, and when you joined, last signed in and last played. "
            "An email address, if you give one, is used only to sign in, to reset your password, "
            "and for any alerts that you ask for. "
            "Your name is public. Earlier names are kept, "
            "with when you last changed it, so that old links lead to you."
        ),
        _WITH_ACCOUNT,
        ("accounts.User", "accounts.FormerName", "account.EmailAddress", "account.EmailConfirmation", "players.Player"),
    ),
    Stored(
        _("Your play"),
        _(
            "Your routes, hints, best finishes, practice results and drills, and your games move by move, with their "
            "times and any names typed for their seats. "
            "An account’s results are public on the tables and its profile. Anyone with its link can see a "
            "finished game, or watch one among friends and see who is connected. "
            "If a host removes you from a game, that is kept with it, and only its host and you see it. "
            "A score on today’s dice is counted, without a name, in the spread that its other players see. "
            "If you play them from an invitation, its sender sees your name and result. "
            "A board’s author sees counts of how its players did, without names."
        ),
        format_lazy("{} {}", _WITH_PLAYER, _("A game among friends then stays for the others, without your name.")),
        (
            "dice_path.Progress",
            "dice_path.Deal",
            "five_dice.Game",
            "five_dice.Seat",
            "five_dice.Removal",
            "five_dice.Drill",
            "players.Standing",
        ),
    ),
    Stored(
        _("Duels and challenges"),
        _(
            "Your duels, with their rivals and your rating. A rival sees your name and card, and once the duel is "
            "settled, anyone with its link can. If you play someone’s dice, they are told your name and score."
        ),
        _("As long as your play. A duel then stays for its rival, without your name."),
        ("five_dice.Duel",),
    ),
    Stored(
        _("News and blocks"),
        _("The lines of your inbox, and whom you have blocked. Only you see them."),
        _("News for 30 days, and a block until you lift it or either of you is deleted."),
        ("news.Notice", "players.Block"),
    ),
    Stored(
        _("Alerts"),
        _(
            "Which alerts you asked for, your reminder’s hour and time zone, and an address for each browser that "
            "gets them. They pass through its maker’s push service, which cannot read them but sees when they are sent."
        ),
        _("Your choices last as long as your play. A browser’s address goes when you stop its alerts, or sign out."),
        ("alerts.Choices", "alerts.Subscription"),
    ),
    Stored(
        _("Your drafts"),
        _("What you draw in the editor, and what the solver found out about it. Only you can open them."),
        _WITH_PLAYER,
        ("editor.Draft", "editor.Job"),
    ),
    Stored(
        _("Published boards"),
        _("Their layouts, titles and notes, with your name. They are public, or open to anyone with the link."),
        _(
            "For good, since others have results on them. Deleting your account removes your name, and the titles and "
            "notes too if you choose."
        ),
        ("dice_path.Board",),
    ),
    Stored(
        _("Sets"),
        _("Their titles, notes and boards, with your name. They are public, or open to anyone with the link."),
        _("Until you delete the set. Deleting your account removes your name, and the sets too if you choose."),
        ("sets.BoardSet", "sets.Entry"),
    ),
    Stored(
        _("Likes and reports"),
        _(
            "Which boards and sets you liked, which of those and which players and groups you reported and why, and "
            "what others reported of you. Only staff read reports, so your download holds only your own."
        ),
        format_lazy(
            "{} {}", _WITH_ACCOUNT, _("Others’ reports of a board or set that you leave published stay with it.")
        ),
        ("editor.Like", "editor.Report"),
    ),
    Stored(
        _("Groups"),
        _(
            "The groups that you open, and your nickname and personal code in those that you join. The owner of a "
            "class, and nobody else, sees that nickname with your stars, rolls and hints on the boards of its sets, "
            "and your routes since you were told so. In a league, every member sees your nickname and points, and "
            "staff see the nickname if the league is reported. "
            "A closed group keeps its results as they stood."
        ),
        format_lazy("{} {}", _WITH_PLAYER, _("It goes sooner if you leave, are removed, or the group is deleted.")),
        ("groups.Group", "groups.Lesson", "groups.Member", "groups.Spell"),
    ),
    Stored(
        _("What staff did"),
        _(
            "Each change that staff make to an account, a board, a set or a group, who made it and why, "
            "and any name that they removed."
        ),
        _("Until the account that it is about is deleted."),
        ("admin.LogEntry", "moderation.Action"),
    ),
    Stored(
        _("Your session"),
        _("A hash of the token that says which player this browser is, the day of your last visit, and its language."),
        _("A year from that visit. A token that was replaced at a sign-in or out is kept as long, but opens nothing."),
        ("players.Session",),
    ),
    Stored(
        _("Counts against abuse"),
        _(
            "How often something was tried by a player or from a network address, and where some forms that you "
            "sent led, so that a second press does nothing twice."
        ),
        _("A little over a day, at most."),
        ("players.Tally", "players.Press"),
    ),
    Stored(
        _("Mail"),
        _("Email that is waiting to be sent to you."),
        _("Until it is sent, or for a day."),
        ("dicesite.Mail",),
    ),
]

# These hold nothing about anyone.
IMPERSONAL = (
    "alerts.PushKey",
    "auth.Group",
    "auth.Permission",
    "contenttypes.ContentType",
    "dicesite.Incident",
    "dicesite.KeyFingerprint",
    "editor.Heartbeat",
    "five_dice.DailyDice",
    "players.ActiveDay",
    "players.Headcount",
    "players.Installation",
)
