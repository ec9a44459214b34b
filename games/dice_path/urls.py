"""The addresses of Dice Path."""

from datetime import date

from django.urls import path, register_converter

from .views import chapters as views
from .views import daily as daily_pages


class Day:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, text: str) -> date:
        return date.fromisoformat(text)

    def to_url(self, day: date) -> str:
        return day.isoformat()


register_converter(Day, "day")

app_name = "dice_path"
urlpatterns = [
    path("path/", views.chapters, name="chapters"),
    path("path/<int:number>/", views.board, name="board"),
    path("daily/", daily_pages.todays, name="today"),
    path("daily/archive/", daily_pages.archive, name="archive"),
    path("daily/<day:day>/", daily_pages.dated, name="daily"),
]
