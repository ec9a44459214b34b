"""The addresses under /groups/."""

from django.urls import path

from games.web.lanes import Lane, lane

from .views import joining, members, owning, results, teaching

app_name = "groups"
urlpatterns = [
    path("new/", owning.open_league, name="open_league"),
    path("new/<slug:slug>/", owning.open_group, name="open"),
    path("<slug:slug>/", joining.group_page, name="group"),
    path("<slug:slug>/carry-on/", joining.carry_on, name="carry_on"),
    path("<slug:slug>/leave/", joining.leave, name="leave"),
    path("<slug:slug>/not-you/", joining.not_you, name="not_you"),
    path("<slug:slug>/report/", joining.report, name="report"),
    path("<slug:slug>/results/", results.results, name="results"),
    path("<slug:slug>/results/grid/", results.grid, name="grid"),
    path("<slug:slug>/results.csv", results.download, name="download"),
    path("<slug:slug>/sets/", teaching.choose_set, name="sets"),
    path("<slug:slug>/sets/remove/", teaching.take_out_set, name="take_out_set"),
    path("<slug:slug>/projector/<slug:board>/", teaching.ProjectorView.as_view(), name="projector"),
    path("<slug:slug>/members/", members.index, name="members"),
    path("<slug:slug>/members/<int:number>/", members.member, name="member"),
    path("<slug:slug>/members/<int:number>/code/", members.change_code, name="member_code"),
    path("<slug:slug>/members/<int:number>/remove/", members.remove, name="remove_member"),
    path("<slug:slug>/members/<int:number>/<slug:board>/", lane(Lane.SLOW)(teaching.route), name="route"),
    path("<slug:slug>/rename/", owning.rename, name="rename"),
    path("<slug:slug>/code/", owning.change_code, name="code"),
    path("<slug:slug>/admit/", owning.admit, name="admit"),
    path("<slug:slug>/close/", owning.close, name="close"),
    path("<slug:slug>/reopen/", owning.reopen, name="reopen"),
    path("<slug:slug>/delete/", owning.delete, name="delete"),
]
