"""Reading a photographed card, so that one printed under an earlier address still works.

Browsers open the camera's live picture only on https, and Safari cannot read QR codes at all.
"""

import asyncio
from io import BytesIO

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from games.engine import N_
from games.tables.errors import Malformed
from games.web.guards import limits
from games.web.guards.cookies import page

MOST_PIXELS = 1_600 * 1_600


@require_POST
@page
async def scan(request: HttpRequest) -> HttpResponse:
    """Answers with the card's text. The page has made the photo small enough to send."""
    limits.photos.take(limits.client(request))
    photo = request.FILES.get("photo")
    text = await asyncio.to_thread(_text_in, photo.read()) if photo else None
    if not text:
        raise Malformed(N_("No code can be seen in that picture. Go closer, and try again."))
    return HttpResponse(text, "text/plain")


def _text_in(photo: bytes) -> str | None:
    import zxingcpp  # Most servers never need these two.
    from PIL import Image

    try:
        image = Image.open(BytesIO(photo), formats=["JPEG"])
        if image.width * image.height > MOST_PIXELS:
            return None
        found = zxingcpp.read_barcode(image.convert("L"))
    except (OSError, Image.DecompressionBombError):
        return None
    return found.text if found else None
