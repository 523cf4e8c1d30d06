"""A bot that plays a whole game against the house's gentle one. It needs nothing but Python.

It knows no address but the description's, and finds each call there by its `operationId`.

python examples/bot.py http://localhost:8000 lonewolves
"""

import json
import random
import sys
import time
import uuid
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen


class Api:
    def __init__(self, server: str) -> None:
        with urlopen(f"{server}/api/v1/openapi.json") as answer:
            description = json.load(answer)
        self.headers = {"Content-Type": "application/json"}
        self.calls = {
            call["operationId"]: (method.upper(), server + description["servers"][0]["url"] + path)
            for path, methods in description["paths"].items()
            for method, call in methods.items()
        }

    def call(self, operation: str, code: str = "", **body: Any) -> Any:
        method, url = self.calls[operation]
        # With an id, a request that is sent again still counts once.
        data = json.dumps({"id": str(uuid.uuid4()), **body}).encode() if method == "POST" else None
        with urlopen(Request(url.format(code=code), data, self.headers, method=method)) as answer:
            return json.load(answer)


def choose(view: Any, legal: list[Any]) -> Any:
    """Your strategy goes here. The description has each game's view and actions."""
    return random.choice(legal)


def play(server: str, game: str) -> Any:
    api = Api(server.rstrip("/"))
    seat = api.call("open_table", game=game, name="Robin")
    code, api.headers["Authorization"] = seat["code"], f"Bearer {seat['token']}"
    api.call("take_seat", code, bot="gentle")
    print("Watch it at", seat["url"].partition("#")[0], flush=True)
    now = api.call("start", code)
    while now["status"] in ("playing", "paused"):
        if now["legal"]:
            try:
                action = choose(now["view"], now["legal"])
                now = api.call("move", code, version=now["version"], action=action)
                continue
            except HTTPError as refusal:
                if refusal.code not in (409, 503):  # After those two, look again.
                    raise
        time.sleep(0.05)
        now = api.call("get_table", code)
    return now["outcome"]


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    print("Outcome:", json.dumps(play(*sys.argv[1:])))
