"""Serving static files: for good under their hashed names, and revalidated under any other."""

import re
from typing import cast
from urllib.parse import quote

from django.core.files.storage import storages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import get_conditional_response
from servestatic.middleware import ServeStaticMiddleware
from servestatic.utils import parse_accept_encoding

from games.web.assets import pack
from games.web.assets.storage import Asset, HashedFiles

_HASH = re.compile(r"\.[0-9a-f]{12}(?=(\.[^./]+)?$)")


class StaticFilesMiddleware(ServeStaticMiddleware):  # type: ignore[misc]
    async def __call__(self, request: HttpRequest) -> HttpResponseBase:
        asked, storage = request.path_info, storages["staticfiles"]
        # A page from before an upgrade may ask with an old hash. It gets today's file.
        plain = asked if asked in self.files else _HASH.sub("", asked)
        is_read = request.method in ("GET", "HEAD")
        if plain == self.static_prefix + pack.NAME and is_read:
            asset = pack.asset()
        elif self.autorefresh or not self._is_static(plain) or not isinstance(storage, HashedFiles):
            return cast(HttpResponseBase, await super().__call__(request))
        else:
            asset = storage.asset(plain.removeprefix(self.static_prefix))
        if asset.text is not None and is_read:
            response = self._from_memory(request, asset, plain)
        else:
            response = await self.aserve(self.files[plain], request)
        if asked == self.static_prefix + asset.hashed_name and response.status_code < 400:
            response["Cache-Control"] = f"max-age={self.FOREVER}, public, immutable"
        return response

    def immutable_file_test(self, path: str, url: str) -> bool:
        """ServeStatic knows the plain names only, and would hash files at start-up to find out."""
        return False

    def _is_static(self, address: str) -> bool:
        return address in self.files and address.startswith(self.static_prefix)

    def _from_memory(self, request: HttpRequest, asset: Asset, plain: str) -> HttpResponseBase:
        is_packed = "gzip" in parse_accept_encoding(request.headers.get("Accept-Encoding", ""))
        response = HttpResponse(asset.gzipped if is_packed else asset.text)
        if is_packed:
            response["Content-Encoding"] = "gzip"
        kind = self.media_types.get_type(plain)
        response["Content-Type"] = f"{kind}; charset=utf-8" if kind.startswith("text/") else kind
        response["Content-Length"] = len(response.content)
        response["Cache-Control"] = f"max-age={self.max_age}, public"
        response["Access-Control-Allow-Origin"] = "*"
        response["Vary"] = "Accept-Encoding"
        response["ETag"] = f'W/"{quote(asset.hashed_name)}"'
        if request.method == "HEAD":
            response.content = b""
        return get_conditional_response(request, response["ETag"], response=response) or response
