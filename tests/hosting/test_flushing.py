"""On macOS, `fsync` leaves data in the drive's cache. No test can cut the power, so these check
that the full flush is asked for."""

import fcntl
import os

import pytest
from django.db import connection

from config import environment
from games.backups import file


@pytest.mark.django_db
@pytest.mark.parametrize("pragma", ["fullfsync", "checkpoint_fullfsync"])
def test_sqlite_is_told_to_flush_fully(pragma):
    with connection.cursor() as cursor:
        assert cursor.execute(f"PRAGMA {pragma}").fetchone() == (1,)


def test_a_backup_and_the_secret_key_are_flushed_fully_with_their_folder(tmp_path, monkeypatch):
    flushed = []
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda handle, _: flushed.append(os.fstat(handle).st_ino))
    file.write(tmp_path / "games.backup", [])
    environment.secret_key(tmp_path)
    paths = (tmp_path / "games.backup", tmp_path, tmp_path / "secret-key", tmp_path)
    assert flushed == [path.stat().st_ino for path in paths]
