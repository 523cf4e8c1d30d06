from django.urls import include, path

from games.web.guards.origins import socket_not_upgraded
from games.web.urls import sockets

urlpatterns = [
    path("ws/<path:rest>", socket_not_upgraded, name="socket_not_upgraded"),
    # For `reverse` alone: the route above takes every request that would reach them.
    *(route for route in sockets if route.name),
    path("admin/", include("games.admin.urls")),
    path("", include("games.web.urls")),
]

handler404 = "games.web.views.pages.not_found"
