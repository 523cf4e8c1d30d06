from django.urls import include, path

from games.web.guards.origins import socket_not_upgraded

urlpatterns = [
    path("ws/<path:rest>", socket_not_upgraded),
    path("admin/", include("games.admin.urls")),
    path("", include("games.web.urls")),
]

handler404 = "games.web.views.pages.not_found"
