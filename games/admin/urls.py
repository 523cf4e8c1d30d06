"""Putting the admin together."""

from django.contrib.auth.models import User
from django.urls import path, re_path

from games import models
from games.admin import opening, prepared, seats, settings_pages, sheet, table_actions, table_page
from games.admin.accounts import AccountAdmin
from games.admin.listing import TableAdmin
from games.admin.people import PersonAdmin
from games.admin.record import RecordAdmin
from games.admin.site import KitchenSite
from games.admin.tournaments import urls as tournaments
from games.people.models import Person
from games.tables.storage import codes

site = KitchenSite()
site.disable_action("delete_selected")
site.register(models.Table, TableAdmin)
site.register(models.StaffAction, RecordAdmin)
site.register(Person, PersonAdmin)
site.register(User, AccountAdmin)

_guard = site.admin_view
_TABLE = rf"^games/table/(?P<code>[{codes.ALPHABET}]{{{codes.LENGTH}}})/"

app_name = "admin"
urlpatterns = [
    path("login/", site.log_in, name="login"),
    path("settings/", _guard(settings_pages.settings), name="settings"),
    path("notice/", _guard(settings_pages.notice), name="notice"),
    path("games/table/add/", _guard(opening.choose_game), name="games_table_add"),
    path("games/table/add/<slug:slug>/", _guard(opening.set_up), name="set_up"),
    path("games/table/sheet/", _guard(sheet.sheet), name="sheet"),
    re_path(_TABLE + "$", _guard(table_page.show), name="table"),
    re_path(_TABLE + "correct/$", _guard(prepared.correct), name="correct_table"),
    re_path(_TABLE + "rewind/$", _guard(table_page.rewind), name="rewind"),
    re_path(_TABLE + "secrets/$", _guard(table_page.secrets), name="secrets"),
    re_path(_TABLE + "chat/$", _guard(table_page.remove_chat_line), name="remove_chat_line"),
    re_path(_TABLE + "rename/$", _guard(seats.rename), name="rename"),
    re_path(_TABLE + "bot/$", _guard(seats.seat_bot), name="seat_bot"),
    re_path(_TABLE + "unseat/$", _guard(seats.unseat), name="unseat"),
    re_path(_TABLE + "link/$", _guard(seats.new_link), name="new_link"),
    re_path(
        _TABLE + f"(?P<name>{'|'.join(table_actions.VERBS)})/$",
        _guard(table_actions.at_one),
        name="verb",
    ),
    *tournaments.patterns(_guard),
    *site.get_urls(),
]
