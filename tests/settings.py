"""The product's settings, with a data folder of their own and the tests' sixth game."""

import os
import sys
from importlib import import_module
from pathlib import Path

if "KITCHENTABLE_TEST_SERVER" not in os.environ:
    import_module("config.testing")
    # Playwright keeps an event loop running in the tests' thread.
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

from config.settings import *  # noqa: F403
from config.settings import INSTALLED_APPS

sys.path.append(str(Path(__file__).parent / "acorns"))
INSTALLED_APPS = [*INSTALLED_APPS, "acorns"]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # The real one is slow.
