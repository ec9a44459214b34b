"""The addresses under /groups/."""

from django.urls import path

from .views import groups, groups_owned

app_name = "groups"
urlpatterns = [
    path("new/<slug:slug>/", groups_owned.open_group, name="open"),
    path("<slug:slug>/", groups.group_page, name="group"),
    path("<slug:slug>/leave/", groups.leave, name="leave"),
    path("<slug:slug>/not-you/", groups.not_you, name="not_you"),
    path("<slug:slug>/results/", groups_owned.results, name="results"),
    path("<slug:slug>/results/grid/", groups_owned.grid, name="grid"),
    path("<slug:slug>/results.csv", groups_owned.download, name="download"),
    path("<slug:slug>/members/<int:number>/", groups_owned.member, name="member"),
    path("<slug:slug>/members/<int:number>/remove/", groups_owned.remove_member, name="remove_member"),
    path("<slug:slug>/rename/", groups_owned.rename, name="rename"),
    path("<slug:slug>/admit/", groups_owned.admit, name="admit"),
    path("<slug:slug>/close/", groups_owned.close, name="close"),
    path("<slug:slug>/delete/", groups_owned.delete, name="delete"),
]
