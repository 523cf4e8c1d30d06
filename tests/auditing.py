"""What each of our games tells the suites about itself, as `AUDIT` in `tests/SLUG/audit.py`."""

from importlib import import_module

from games import catalog

# Acorns runs the suites from its own package, as any game from outside does.
AUDITS = {
    slug: import_module(f"tests.{slug}.audit").AUDIT
    for slug in catalog.installed()
    if slug != "acorns"
}
