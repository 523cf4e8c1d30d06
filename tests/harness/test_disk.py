import pytest


def test_a_full_disk_takes_no_byte_until_there_is_room_again(disk):
    with disk.full(), pytest.raises(OSError, match="No space left on device"):
        (disk.folder / "letter").write_text("Dear Oma")
    assert (disk.folder / "letter").write_text("Dear Oma") == 8
