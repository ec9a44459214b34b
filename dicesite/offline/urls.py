"""The addresses of the service worker, and of what it stores."""

from django.urls import path

from . import views

urlpatterns = [
    path("service-worker.js", views.service_worker, name="service_worker"),
    path("offline/site.json", views.site, name="offline_site"),
    path("offline/daily.json", views.daily, name="offline_daily"),
    path("offline/progress.json", views.progress, name="offline_progress"),
]
