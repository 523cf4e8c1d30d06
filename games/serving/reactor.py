"""What has to be settled before Daphne is imported."""

import inspect
import sys
from importlib import import_module


def prefer_uvloop() -> None:
    """Daphne runs on whichever event loop Twisted has by then."""
    if sys.platform != "win32" and "twisted.internet.reactor" not in sys.modules:
        import uvloop
        from twisted.internet import asyncioreactor

        asyncioreactor.install(uvloop.new_event_loop())  # type: ignore[no-untyped-call]
        from daphne.server import twisted_loop as unused

        unused.close()


def avoid_deprecated_calls() -> None:
    """For each new socket, txaio calls asyncio's function of this name, which warns since 3.14."""
    vars(import_module("txaio.tx"))["iscoroutinefunction"] = inspect.iscoroutinefunction
