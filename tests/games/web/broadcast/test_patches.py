"""A page that reads patches has the same boards as one that gets them whole."""

import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.web.broadcast.patches import JOINT, Pieces, patch
from tests.harness.api import ApiTable, ok
from tests.harness.device import unpatched

MARKUP = st.lists(st.sampled_from(["<g>", "</g>", "<use/>", "><", "<", ">", "🐺", "a"])).map(
    "".join
)


@given(MARKUP, MARKUP)
def test_a_patch_turns_any_board_into_any_other(old, new):
    assert unpatched(old, patch(Pieces.of(old).hashes, Pieces.of(new))) == new


def test_what_has_not_changed_is_not_sent():
    old, new = (JOINT.join(f"use x={x}" for x in xs) for xs in ([1, 2, 3, 4], [1, 2, 9, 4]))
    assert patch(Pieces.of(old).hashes, Pieces.of(new)) == [[0, 2], "use x=9", [3, 4]]


@pytest.mark.parametrize("slug", ["lonewolves", "lupos", "wowars", "insania"])
def test_a_game_in_patches_shows_the_same_boards_in_under_half_the_bytes(server, device, slug):
    table, rng = ApiTable.open(server, slug, ("person", "person")), Random(0)
    whole, patched = device(table, [0]), device(table, [0], patches=True)
    for _ in range(20):
        seat = table.snapshot()["to_act"][0]
        ok(table.move(seat, rng.choice(table.snapshot(seat)["legal"])))
        assert patched.caught_up().regions["board"] == whole.caught_up().regions["board"]
    sent = [
        sum(len(json.dumps(frame.get("regions", {}).get("board"))) for frame in page.frames[1:])
        for page in (patched, whole)
    ]
    assert sent[0] < sent[1] / 2


def test_no_patch_builds_on_what_a_lifted_curtain_showed(server, device):
    table = ApiTable.open(server, "lonewolves", ("person", "person"))
    sofa = device(table, [0, 1], patches=True)
    public = sofa.regions["board"]
    player = sofa.regions["curtain"].partition('"player":"')[2].partition('"')[0]
    sofa.socket.send("lift_curtain", player=player)
    sofa.shows("board", "Your hand")
    assert unpatched(public, sofa.frames[-1]["cover"]["board"]) == public
    sofa.socket.send("drop_curtain")
    sofa.until(lambda: not sofa.shown["cover"])
    assert unpatched(public, sofa.frames[-1]["regions"]["board"]) == public
