"""Draws the app's icons in static/icons from static/icon.svg. It needs Chromium on PATH."""

import re
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

STATIC = Path(__file__).resolve().parents[1] / "static"
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def drawings() -> dict[str, tuple[int, str]]:
    """Each file's width, and its picture as SVG."""
    icon = (STATIC / "icon.svg").read_text()
    parts = re.fullmatch(r'<svg[^>]*><rect[^>]*fill="(#\w+)"/>(.*)</svg>\s*', icon, re.DOTALL)
    if not parts:
        raise SystemExit("icon.svg must begin with the rectangle that is its background.")
    wood, table = parts.groups()

    def square(side: int, background: str, style: str = "") -> str:
        box = f"{24 - side / 2} {24 - side / 2} {side} {side}"
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" '
            f'style="background: {background}"><g style="{style}">{table}</g></svg>'
        )

    return {
        "icon-192.png": (192, icon),
        "icon-512.png": (512, icon),
        # A launcher may cut away all but a circle that is four fifths as wide.
        "maskable-512.png": (512, square(70, wood)),
        # An iPhone rounds the corners itself, and shows what is transparent as black.
        "apple-touch-180.png": (180, square(60, wood)),
        # Android's status bar shows only the outline.
        "badge-96.png": (96, square(48, "none", "filter: brightness(0) invert(1)")),
    }


def main() -> None:
    with sync_playwright() as playwright:
        chromium = next(filter(None, map(shutil.which, BROWSERS)), None)
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        for name, (width, svg) in drawings().items():
            page.set_viewport_size({"width": width, "height": width})
            page.set_content(f'<body style="margin: 0; display: grid">{svg}')
            page.screenshot(path=STATIC / "icons" / name, omit_background=True)


if __name__ == "__main__":
    main()
