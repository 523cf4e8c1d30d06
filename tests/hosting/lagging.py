"""The `kitchentable` command, on a computer whose clock has been set back an hour."""

import time
from datetime import timedelta

from django.utils import timezone

HOUR = 3_600

_true_time, _true_now = time.time, timezone.now

if __name__ == "__main__":
    time.time = lambda: _true_time() - HOUR
    timezone.now = lambda: _true_now() - timedelta(seconds=HOUR)
    from config.cli import main

    main()
