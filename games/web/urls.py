from typing import Any

from django.urls import path, re_path
from django.views.i18n import set_language

from games.web.commands.table import BY_PATH
from games.web.consumers.api import ApiSocket
from games.web.consumers.page import PageSocket
from games.web.consumers.practice import PracticeSocket
from games.web.views import api, home, pages, replays

urlpatterns = [
    path("", home.home),
    path("new/<str:slug>", home.new_table),
    path("join", home.join_by_code),
    path("language", set_language),
    path("rules/<str:slug>", pages.rules),
    re_path(r"^t/(?P<code>[^/]+)/?$", pages.table),
    path("t/<str:code>/tv", pages.table, {"surface": "tv"}),
    path("t/<str:code>/watch", pages.table, {"surface": "tv"}),
    path("t/<str:code>/qr.svg", pages.invite_qr),
    path("t/<str:code>/seat", pages.open_seat_link),
    path("t/<str:code>/log", pages.whole_log),
    path("t/<str:code>/replay", replays.page),
    path("t/<str:code>/replay/<int:number>", replays.moment),
    path("healthz", pages.health),
    path("api/v1/games", api.games),
    path("api/v1/tables", api.open_table),
    path("api/v1/tables/<str:code>", api.show),
    path("api/v1/tables/<str:code>/seats", api.take_seat),
    path("api/v1/tables/<str:code>/moves", api.move),
    path("api/v1/tables/<str:code>/log", api.show_log),
    path("api/v1/tables/<str:code>/hint", api.hint),
    path("api/v1/tables/<str:code>/replay", api.show_replay),
    re_path(rf"^api/v1/tables/(?P<code>[^/]+)/(?P<verb>{'|'.join(BY_PATH)})$", api.act),
    re_path(r"^api/", api.unknown),
]

_route: Any = re_path
sockets = [
    _route(r"^ws/page/(?P<code>[^/]+)$", PageSocket.as_asgi()),
    _route(r"^ws/practice/(?P<slug>[^/]+)$", PracticeSocket.as_asgi()),
    # Any other address is a table that does not exist, and is told so in the API's way.
    _route(r"^(?:ws/v1/tables/(?P<code>[^/]+)$)?", ApiSocket.as_asgi()),
]
