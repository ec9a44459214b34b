"""How forms are drawn, and the fields that any form may use."""

from typing import Any

from django import forms
from django.forms.renderers import TemplatesSetting

from games.plain_text import plain


class BoundField(forms.BoundField):
    """Text runs in its own script's direction. A field with an error takes focus, which brings it into view."""

    def build_widget_attrs(self, attrs: dict[str, Any], widget: forms.Widget | None = None) -> dict[str, Any]:
        attrs = super().build_widget_attrs(attrs, widget)
        if isinstance(widget or self.field.widget, (forms.TextInput, forms.SearchInput)):
            attrs["dir"] = "auto"
        # Otherwise Back fills these in again, for whoever sits there next. Password managers still do.
        if (widget or self.field.widget).attrs.get("autocomplete") in ("username", "email"):
            attrs["autocomplete"] = "off"
        if attrs.get("aria-invalid"):
            attrs["autofocus"] = True
        return attrs


class Renderer(TemplatesSetting):
    bound_field_class = BoundField
    form_template_name = "dicesite/fields.html"
    field_template_name = "dicesite/field.html"


class LineField(forms.CharField):
    """Text on one line, without control characters."""

    def to_python(self, value: Any) -> str:
        return plain(super().to_python(value) or "")
