"""What makes the pages an app that can be installed: its manifest, its worker, its offline page."""

import hashlib
import re

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.engine import N_
from games.i18n import gettext, language, speaking
from games.tables.storage import formats
from games.web.addresses import path_to
from games.web.render.jinja import template

ICONS = (
    ("icons/icon-192.png", "192x192", "any"),
    ("icons/icon-512.png", "512x512", "any"),
    ("icons/maskable-512.png", "512x512", "maskable"),
)


@require_safe
@cache_control(no_cache=True, private=True)
async def manifest(request: HttpRequest) -> HttpResponse:
    home = path_to("home")
    app = {
        "id": home,
        "name": "Kitchen Table",
        "short_name": "Kitchen Table",
        "description": gettext(N_("Board games to play with your family and friends.")),
        "lang": language(),
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "theme_color": "#5b3620",
        "background_color": "#f8ecd4",
        "categories": ["games", "kids"],
        "icons": [
            {"src": static(name), "sizes": sizes, "type": "image/png", "purpose": purpose}
            for name, sizes, purpose in ICONS
        ],
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
async def service_worker(request: HttpRequest) -> HttpResponse:
    """A browser installs it anew when one byte changes, and so it names all that it keeps."""
    spoken = _language_asked_for(request)
    page = _offline_page(spoken)
    app = {
        "version": hashlib.sha256(page.encode()).hexdigest()[:12],
        "language": spoken,
        "offlinePage": f"{path_to('offline')}?language={spoken}",
        "offlineFiles": sorted(set(re.findall(rf'"({settings.STATIC_URL}[^"]+)"', page))),
        "icon": static("icons/icon-192.png"),
        "badge": static("icons/badge-96.png"),
    }
    script = formats.to_text(static("js/service-worker.js"))
    source = f"self.app = {formats.to_text(app)};\nimportScripts({script});\n"
    return HttpResponse(source, "text/javascript; charset=utf-8")


@require_safe
@cache_control(no_cache=True)
async def offline(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_offline_page(_language_asked_for(request)))


def _offline_page(spoken: str) -> str:
    """It is rendered without the request, because it stays on the device for all who use that."""
    with speaking(spoken):
        return template("offline.html").render()


def _language_asked_for(request: HttpRequest) -> str:
    asked = request.GET.get("language", "")
    return asked if asked in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
