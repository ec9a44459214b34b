"""Takes out the English that earlier releases stored: in jobs' answers, and as the title of a board with none."""

import re
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

UNTITLED, WITHDRAWN = "Untitled board", "Withdrawn board"
DIFFICULTIES = ["easy", "medium", "tricky", "hard", "fiendish"]
MISSES = {
    r"Its par is only 1\.": "par_too_low",
    r"It has no (?:flag )?(?P<piece>\w+)\.": "piece_missing",
    r"Its (?:flag )?(?P<piece>\w+) could go without changing par\.": "piece_needless",
    r"It is (?P<found>\w+), not (?P<wished>\w+)\.": "other_difficulty",
    r"It has (?P<count>[\d,]+) best routes\.": "too_many_routes",
    r"Its best route leaves much of the floor unused\.": "floor_unused",
    r"Its best route goes round every stamp\.": "stamps_avoided",
}


def code_the_answers(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A board with no route is solved again. A surprise cannot be, since that would redraw its draft."""
    jobs = apps.get_model("editor", "Job").objects.using(schema_editor.connection.alias)
    jobs.filter(kind="par", answer__has_key="why").update(state="queued", tries=0, answer={})
    for pk, answer in list(jobs.filter(kind="surprise", answer__has_key="missed").values_list("pk", "answer")):
        missed = [miss for sentence in answer["missed"] if (miss := _as_a_code(sentence))]
        jobs.filter(pk=pk).update(answer={"missed": missed})


def _as_a_code(sentence: str) -> dict[str, Any] | None:
    for pattern, code in MISSES.items():
        if found := re.fullmatch(pattern, sentence):
            return {"code": code, "facts": {name: _fact(name, text) for name, text in found.groupdict().items()}}
    return None


def _fact(name: str, text: str) -> str | int:
    if name == "piece":
        return text
    return int(text.replace(",", "")) if name == "count" else DIFFICULTIES.index(text)


def empty_the_titles(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A copy's draft took its title from its source. A title that its author typed is kept."""
    boards = apps.get_model("dice_path", "Board").objects.using(schema_editor.connection.alias).filter(kind="published")
    drafts = apps.get_model("editor", "Draft").objects.using(schema_editor.connection.alias)
    drafts.filter(title=UNTITLED, source__title=UNTITLED).update(title="")
    typed = drafts.filter(title=UNTITLED, published_as__isnull=False).values("published_as")
    untitled = boards.filter(title=UNTITLED).exclude(pk__in=typed)
    withdrawn = boards.filter(title=WITHDRAWN, author=None, listed=False)
    for pk, title, search_text in list((untitled | withdrawn).values_list("pk", "title", "search_text")):
        boards.filter(pk=pk).update(title="", search_text=search_text.removeprefix(title.lower()).strip())


class Migration(migrations.Migration):
    dependencies = [("editor", "0002_settled_reports"), ("dice_path", "0009_shapes_and_streaks")]

    operations = [
        migrations.RunPython(code_the_answers, migrations.RunPython.noop),
        migrations.RunPython(empty_the_titles, migrations.RunPython.noop),
    ]
