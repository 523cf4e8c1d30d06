from typing import Any

from django.urls import path, re_path
from django.views.i18n import set_language

from games.web.commands.table import BY_PATH
from games.web.consumers.api import ApiSocket
from games.web.consumers.page import PageSocket
from games.web.consumers.practice import PracticeSocket
from games.web.consumers.tutorial import TutorialSocket
from games.web.views import (
    api,
    app,
    home,
    learning,
    me,
    pages,
    parties,
    people_api,
    pictures,
    replays,
    reviews,
    scanning,
    subscribing,
    tournaments,
)

urlpatterns = [
    path("", home.home, name="home"),
    path("new/<str:slug>", home.new_table, name="new_table"),
    path("join", home.join_by_code, name="join"),
    path("language", set_language, name="set_language"),
    path("rules/<str:slug>", pages.rules, name="rules"),
    path("learn/<str:slug>", learning.learn, name="learn"),
    path("learn/<str:slug>/<str:key>", learning.learn, name="learn_one"),
    re_path(r"^t/(?P<code>[^/]+)/?$", pages.table, name="table"),
    path("t/<str:code>/tv", pages.table, {"surface": "tv"}, name="tv"),
    path("t/<str:code>/watch", pages.table, {"surface": "tv"}, name="watch"),
    path("t/<str:code>/qr.svg", pages.invite_qr, name="invite_qr"),
    path("t/<str:code>/seat", pages.open_seat_link, name="open_seat_link"),
    path("t/<str:code>/log", pages.whole_log, name="log"),
    path("t/<str:code>/replay", replays.page, name="replay"),
    path("t/<str:code>/replay/<int:number>", replays.moment, name="replay_moment"),
    path("t/<str:code>/review/<int:seat>", reviews.page, name="review"),
    path("t/<str:code>/review/<int:seat>/<int:number>", reviews.page, name="review_moment"),
    path("party", parties.new, name="new_party"),
    path("party/<str:code>", parties.show, name="party"),
    path("party/<str:code>/join", parties.join, name="join_party"),
    path("party/<str:code>/leave", parties.leave, name="leave_party"),
    path("party/<str:code>/house", parties.move_house, name="move_house"),
    path("party/<str:code>/open", parties.open_table, name="open_party_table"),
    path("party/<str:code>/sit", parties.sit_down, name="sit_at_party"),
    path("party/<str:code>/say", parties.say, name="say_at_party"),
    path("tournament/<str:code>", tournaments.show, name="tournament"),
    path("tournament/<str:code>/news", tournaments.news, name="tournament_news"),
    path("tournament/<str:code>/onward", tournaments.onward, name="tournament_onward"),
    path("tournament/<str:code>/card", tournaments.open_card, name="open_card"),
    path("tournament/<str:code>/certificates", tournaments.certificates, name="certificates"),
    path("manifest.webmanifest", app.manifest, name="manifest"),
    path("service-worker.js", app.service_worker, name="service_worker"),
    path("offline", app.offline, name="offline"),
    path("me", me.show, name="me"),
    path("me/key", me.open_link, name="open_personal_link"),
    path("me/adopt", me.adopt, name="adopt"),
    path("me/scan", scanning.scan, name="scan"),
    path("me/push-key", subscribing.push_key, name="push_key"),
    path("me/subscription", subscribing.subscribe, name="subscribe"),
    path("me/album/<int:number>", pictures.last_board, name="last_board"),
    path("me/<slug:person>/card", me.card, name="personal_card"),
    path("me/<slug:person>/change", me.change, name="change_person"),
    path("me/<slug:person>/quiet-hours", me.quiet_hours, name="quiet_hours"),
    path("me/<slug:person>/sign-out", me.sign_out, name="sign_out"),
    path("me/<slug:person>/data", me.download, name="personal_data"),
    path("me/<slug:person>/forget", me.forget, name="forget"),
    path("healthz", pages.health, name="health"),
    path("api/v1/games", api.games, name="api_games"),
    path("api/v1/people", people_api.create, name="api_people"),
    path("api/v1/me", people_api.me, name="api_me"),
    path("api/v1/me/subscriptions", people_api.subscribe, name="api_subscriptions"),
    path("api/v1/tournaments/<str:code>", tournaments.as_json, name="api_tournament"),
    path("api/v1/tables", api.open_table, name="api_tables"),
    path("api/v1/tables/<str:code>", api.show, name="api_table"),
    path("api/v1/tables/<str:code>/seats", api.take_seat, name="api_seats"),
    path("api/v1/tables/<str:code>/moves", api.move, name="api_moves"),
    path("api/v1/tables/<str:code>/log", api.show_log, name="api_log"),
    path("api/v1/tables/<str:code>/hint", api.hint, name="api_hint"),
    path("api/v1/tables/<str:code>/replay", api.show_replay, name="api_replay"),
    path("api/v1/tables/<str:code>/review", reviews.as_json, name="api_review"),
    re_path(
        rf"^api/v1/tables/(?P<code>[^/]+)/(?P<verb>{'|'.join(BY_PATH)})$",
        api.act,
        name="api_command",
    ),
    re_path(r"^api/", api.unknown, name="api_unknown"),
]

_route: Any = re_path
sockets = [
    _route(r"^ws/page/(?P<code>[^/]+)$", PageSocket.as_asgi(), name="page_socket"),
    _route(r"^ws/practice/(?P<slug>[^/]+)$", PracticeSocket.as_asgi(), name="practice_socket"),
    _route(r"^ws/learn/(?P<slug>[^/]+)$", TutorialSocket.as_asgi(), name="tutorial_socket"),
    _route(r"^ws/v1/tables/(?P<code>[^/]+)$", ApiSocket.as_asgi(), name="api_socket"),
    # Any other address is a table that does not exist, and is told so in the API's way.
    _route(r"", ApiSocket.as_asgi()),
]
