"""The addresses under /groups/."""

from django.urls import path

from .views import joining, owning

app_name = "groups"
urlpatterns = [
    path("new/<slug:slug>/", owning.open_group, name="open"),
    path("<slug:slug>/", joining.group_page, name="group"),
    path("<slug:slug>/leave/", joining.leave, name="leave"),
    path("<slug:slug>/not-you/", joining.not_you, name="not_you"),
    path("<slug:slug>/results/", owning.results, name="results"),
    path("<slug:slug>/results/grid/", owning.grid, name="grid"),
    path("<slug:slug>/results.csv", owning.download, name="download"),
    path("<slug:slug>/members/<int:number>/", owning.member, name="member"),
    path("<slug:slug>/members/<int:number>/remove/", owning.remove_member, name="remove_member"),
    path("<slug:slug>/rename/", owning.rename, name="rename"),
    path("<slug:slug>/admit/", owning.admit, name="admit"),
    path("<slug:slug>/close/", owning.close, name="close"),
    path("<slug:slug>/delete/", owning.delete, name="delete"),
]
