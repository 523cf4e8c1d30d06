"""Remakes the pictures in docs/pictures, from games played on a real server."""

import base64
import tempfile

from playwright.sync_api import sync_playwright

from tests.harness.admin import Admin, make_superuser
from tests.harness.api import ApiTable, ok
from tests.harness.browser import LAPTOP, PHONE, TV, Person, launch
from tests.harness.club import Club
from tests.harness.server import ROOT, Server

PICTURES = ROOT / "docs" / "pictures"
# Seats, and moves until the middle of the game.
GAMES = {
    "gulogulo": (3, 14),
    "wowars": (3, 12),
    "lonewolves": (2, 22),
    "lupos": (3, 13),
    "insania": (2, 110),
}
CLUB = "Mia Ben Chloé Jörg Ida Noah Şule Tom"

STYLE = """<!doctype html><style>
body { margin: 0; padding: 24px; display: flex; gap: 20px; align-items: end; width: max-content;
       background: #f8ecd4 }
img { border: 9px solid #3a2416; border-radius: 22px; box-shadow: 0 8px 18px #3a241655 }
</style>"""


def in_mid_game(server, slug):
    seats, moves = GAMES[slug]
    table = ApiTable.open(server, slug, ["person"] * seats)
    for _ in range(moves):
        seat = table.next_turn()["seat"]
        ok(table.move(seat, ok(table.get("hint", seat))["action"]))
    return table


def side_by_side(browser, name, shots):
    page = browser.new_page(viewport=TV)
    images = (f'<img src="data:image/png;base64,{base64.b64encode(s).decode()}">' for s in shots)
    page.set_content(STYLE + "".join(images))
    page.locator("body").screenshot(path=PICTURES / f"{name}.jpg", quality=80)


def shoot(browser, server, slug):
    """The seat on turn at a laptop and on a phone, and the next seat on a phone."""
    table = in_mid_game(server, slug)
    seat, shots = table.next_turn()["seat"], []
    people = [
        Person(browser, server, size).sit(table, who)
        for size, who in [(LAPTOP, seat), *((PHONE, other) for other in table.tokens)]
    ]
    for person in people:
        person.until("!document.querySelector('#seats .absent')")
        person.page.evaluate("document.getElementById('meanwhile').hidden = true")
        shots.append(person.page.screenshot())
    for person in people:
        person.context.close()
    laptop, *phones = shots
    return laptop, phones[seat], phones[(seat + 1) % len(phones)]


def shoot_wall(browser, server):
    make_superuser(server)
    with Admin(server) as admin:
        admin.log_in()
        club = Club(admin, CLUB.split(), "gulogulo", title="Spring cup")
        for round, decided in ((1, 4), (2, 2)):
            club.go_on()
            for number in range(1, decided + 1):
                club.decide(round, number, 1, 2)
    wall = Person(browser, server, TV).visit(f"/tournament/{club.code}")
    wall.page.screenshot(path=PICTURES / "wall.jpg", quality=70)


def main():
    with tempfile.TemporaryDirectory() as data, Server(data) as server, sync_playwright() as tool:
        browser, on_turn = launch(tool), []
        for slug in GAMES:
            laptop, phone, waiting = shoot(browser, server, slug)
            side_by_side(browser, slug, [laptop, waiting])
            on_turn.append(phone)
        side_by_side(browser, "five-games", on_turn)
        shoot_wall(browser, server)


if __name__ == "__main__":
    main()
