"""Settings for a game's tests: the product's, kept away from any real tables."""

import atexit
import os
import shutil
import tempfile

os.environ["KITCHENTABLE_DATA"] = tempfile.mkdtemp(prefix="kitchentable-")
atexit.register(shutil.rmtree, os.environ["KITCHENTABLE_DATA"], ignore_errors=True)
for _name in ("DATABASE_URL", "REDIS_URL", "KITCHENTABLE_URL", "KITCHENTABLE_BACKUP_FOLDER"):
    os.environ.pop(_name, None)

from config.settings import *  # noqa: E402, F403  They read the environment.
