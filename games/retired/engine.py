"""Retired from `games.engine`. It needs no Django either."""

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from games.engine import thinking


def choose(package: str, level: str, view: object, legal: Sequence[Any]) -> int:
    return thinking.answer(package, level, view, legal)[0]


def stop_workers(pool: ProcessPoolExecutor) -> None:
    for worker in list((pool._processes or {}).values()):
        worker.kill()
    pool.shutdown(wait=False)
