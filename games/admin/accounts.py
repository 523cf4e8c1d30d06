"""Admins' accounts. Players have none."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import AdminPasswordChangeForm, UserChangeForm
from django.contrib.auth.models import Permission, User
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from games import models
from games.admin import local_time
from games.admin.common import labelled, record
from games.engine import N_
from games.gatherings.models import Tournament
from games.i18n import gettext
from games.people.models import Person
from games.tables.deeds import Deed, word

_PERMISSIONS = [
    codename
    for model in (models.Table, models.Site, models.StaffAction, Person, Tournament)
    for codename, _label in model._meta.permissions
]
_RIGHTS: Any = (_("What they may do"), {"fields": ("is_superuser", "user_permissions")})
_WORDS = {
    "username": (_("Name to log in with"), _("Letters and digits, with no spaces.")),
    "first_name": (_("Name that players see"), _("If it is empty, they see the name above.")),
    "is_active": (_("May log in"), ""),
    "is_superuser": (_("All rights"), _("Everything below, and managing admins.")),
}


class _Rights(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, permission: Permission) -> str:
        return gettext(permission.name)


class _AccountForm(UserChangeForm):  # type: ignore[type-arg]
    """Without the password's algorithm, salt and hash, which mean nothing to a host."""

    def __init__(self, *args: Any, **more: Any) -> None:
        super().__init__(*args, **more)
        self.fields["password"].widget.template_name = "admin/kitchen/password_link.html"


class _PasswordForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    """Without the choice to have none: there is no other way to log in."""

    def __init__(self, *args: Any, **more: Any) -> None:
        super().__init__(*args, **more)
        self.fields.pop("usable_password", None)


class AccountAdmin(UserAdmin):  # type: ignore[type-arg]
    """For superusers alone: whoever could edit accounts could give themselves every right."""

    list_display = ("username", "rights", "last_seen")
    list_filter = search_fields = filter_horizontal = ()
    actions = None
    fieldsets = ((None, {"fields": ("username", "first_name", "password", "is_active")}), _RIGHTS)
    add_fieldsets = (
        (None, {"fields": ("username", "first_name", "password1", "password2")}),
        _RIGHTS,
    )
    add_form_template = change_form_template = "admin/kitchen/account.html"
    form = _AccountForm
    change_password_form = _PasswordForm
    change_user_password_template = "admin/kitchen/password.html"
    delete_confirmation_template = "admin/kitchen/delete_account.html"

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_superuser

    has_add_permission = has_change_permission = has_view_permission

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_superuser and obj != request.user

    def get_form(self, request: HttpRequest, obj: Any = None, *args: Any, **more: Any) -> Any:
        labels = {name: label for name, (label, _help) in _WORDS.items()}
        help_texts = {name: help for name, (_label, help) in _WORDS.items()}
        form = super().get_form(request, obj, labels=labels, help_texts=help_texts, **more)
        if obj == request.user:  # Nobody locks themselves out.
            for name in ("is_active", "is_superuser"):
                form.base_fields[name].disabled = True
        return form

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **more: Any) -> Any:
        if db_field.name != "user_permissions":
            return super().formfield_for_dbfield(db_field, request, **more)
        ours = Permission.objects.filter(content_type__app_label="games", codename__in=_PERMISSIONS)
        widget = forms.CheckboxSelectMultiple
        return _Rights(ours.order_by("pk"), label=_("Or only these"), required=False, widget=widget)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": gettext("Admins")})

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        obj.is_staff = True
        super().save_model(request, obj, form, change)

    def log_addition(self, request: HttpRequest, obj: User, message: Any) -> Any:
        sentence = N_("Added the admin %(name)s. Rights: %(rights)s")
        record(request, Deed(sentence, name=str(obj), rights=list(map(word, _rights_of(obj)))))
        return super().log_addition(request, obj, message)

    def log_change(self, request: HttpRequest, obj: User, message: Any) -> Any:
        sentence = N_("Changed the account of %(name)s. Rights: %(rights)s")
        record(request, Deed(sentence, name=str(obj), rights=list(map(word, _rights_of(obj)))))
        return super().log_change(request, obj, message)

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        record(request, Deed(N_("Deleted the admin %(name)s"), name=str(obj)))
        super().delete_model(request, obj)

    @admin.display(description=_("rights"))
    def rights(self, user: User) -> str:
        return " · ".join(map(gettext, _rights_of(user)))

    @admin.display(description=_("last seen"))
    def last_seen(self, user: User) -> str:
        day = local_time.day(user.last_login) if user.last_login else gettext("Never")
        return labelled(gettext("last seen"), day)


def _rights_of(user: User) -> list[str]:
    if not user.is_active:
        return [N_("May not log in")]
    named = [right.name for right in user.user_permissions.order_by("pk")]
    return [N_("All rights")] if user.is_superuser else named or [N_("None yet")]
