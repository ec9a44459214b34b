"""The addresses of Dice Path."""

from datetime import date

from django.urls import path, register_converter

from games.web.lanes import Lane, lane

from .views import chapters, daily, practice, review


class Day:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, text: str) -> date:
        return date.fromisoformat(text)

    def to_url(self, day: date) -> str:
        return day.isoformat()


register_converter(Day, "day")

app_name = "dice_path"
urlpatterns = [
    path("path/", chapters.index, name="chapters"),
    path("path/<int:number>/", chapters.ChapterBoardView.as_view(), name="board"),
    path("path/rules/", chapters.rules, name="rules"),
    path("path/finale/", chapters.finale, name="finale"),
    path("path/review/<slug:slug>/", lane(Lane.SLOW)(review.ReviewView.as_view()), name="review"),
    path("practice/", lane(Lane.SLOW, "POST")(practice.PracticeView.as_view()), name="practice"),
    path("practice/<slug:slug>/", practice.PracticeBoardView.as_view(), name="practice_board"),
    path("daily/", daily.DailyView.as_view(http_method_names=["get", "head"]), name="today"),
    path("daily/archive/", daily.archive, name="archive"),
    path("daily/<day:day>/", daily.DailyView.as_view(), name="daily"),
]
