"""What this process counts and times as it goes. The metrics' view adds what it looks up."""

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    Info,
    ProcessCollector,
)

from config.version import VERSION

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)
Info("kitchentable", "The release that is running.", registry=REGISTRY).info({"version": VERSION})

sockets = Gauge("kitchentable_sockets", "Open sockets.", registry=REGISTRY)
commit_seconds = Histogram(
    "kitchentable_commit_seconds",
    "From asking for a write until it is on disk, with its wait in the queue.",
    buckets=_SECONDS,
    registry=REGISTRY,
)
push_seconds = Histogram(
    "kitchentable_push_seconds",
    "From a change's commit until the last socket at its table has been sent it.",
    buckets=_SECONDS,
    registry=REGISTRY,
)
bot_queue = Gauge(
    "kitchentable_bot_queue", "Moves, hints and reviews that wait for a worker.", registry=REGISTRY
)
refusals = Counter(
    "kitchentable_refusals", "Refused requests and frames.", ["code"], registry=REGISTRY
)
