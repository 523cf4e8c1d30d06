"""Where whoever sits at the server's computer picks the address that invites carry."""

from contextlib import suppress
from ipaddress import ip_address

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.engine import N_
from games.tables.errors import BadOption, Forbidden, NotFound
from games.tables.storage.codes import read_code
from games.web import addresses
from games.web.adapters import Kind
from games.web.guards import limits
from games.web.guards.cookies import page

KINDS = {
    Kind.WIFI: N_("Wi-Fi"),
    Kind.CABLE: N_("A network that this computer is on"),
    Kind.VPN: N_("A VPN: only for guests who are on it too"),
    Kind.INSIDE: N_("Virtual machines on this computer"),
}


@page
async def pick(request: HttpRequest) -> HttpResponse:
    if not _is_from_this_computer(request):
        raise Forbidden(N_("That can be done only on the computer that runs Kitchen Table."))
    if not (choices := addresses.to_pick_from()):
        raise NotFound(N_("This server has no other address."))
    if request.method != "POST":
        name = addresses.address_for("localhost").url.removeprefix("http://")
        context = {"choices": choices, "kinds": KINDS, "in_use": name}
        return render(request, "address.html", context)
    if (wanted := request.POST.get("address", "")) not in [each.ip for each in choices]:
        raise BadOption(N_("This computer no longer has that address."))
    addresses.pick(wanted)
    addresses.forget_addresses()
    with suppress(NotFound):
        return redirect("table", code=read_code(request.GET.get("table", "")))
    return redirect("home")


def _is_from_this_computer(request: HttpRequest) -> bool:
    is_direct = "X-Forwarded-For" not in request.headers
    is_local = ip_address(limits.client(request) or "0.0.0.0").is_loopback
    return is_direct and is_local and addresses.is_this_computer(request.get_host())
