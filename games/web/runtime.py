"""What a server process does besides answering requests."""

import asyncio

from channels.layers import get_channel_layer

from games.tables.background import purging
from games.tables.background.relay import Relay
from games.tables.background.scheduler import Steward
from games.web.broadcast.hub import hub


async def run() -> None:
    jobs = [hub.run(), Steward().run(), purging.run()]
    if layer := get_channel_layer():
        jobs.append(Relay(layer).run())
    await asyncio.gather(*jobs)
