"""How forms are drawn, and the fields that any form may use."""

from typing import Any

from django import forms
from django.forms.renderers import TemplatesSetting

from games.engines.dice_path.spelling import plain


class Renderer(TemplatesSetting):
    form_template_name = "dicesite/fields.html"
    field_template_name = "dicesite/field.html"


class LineField(forms.CharField):
    """Text on one line, without control characters."""

    def to_python(self, value: Any) -> str:
        return plain(super().to_python(value) or "")
