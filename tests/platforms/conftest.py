import shutil

import pytest

from tests.conftest import require
from tests.harness.packages import run
from tests.platforms.resolving import OLDEST_PYTHON


def from_conda_forge(folder, wanted):
    require(shutil.which("micromamba"), "This test gets its programs with micromamba.")
    source = ("--override-channels", "--channel", "conda-forge")
    run("micromamba", "create", "--yes", "--quiet", "--prefix", folder, *source, wanted)
    return folder


class Python:
    def __init__(self, folder, wanted):
        self.program = from_conda_forge(folder, wanted) / "bin/python"
        self.version = run(self.program, "-V").split()[1].rpartition(".")[0]


@pytest.fixture(scope="session")
def oldest(tmp_path_factory):
    return Python(tmp_path_factory.mktemp("oldest") / "python", f"python={OLDEST_PYTHON}")


@pytest.fixture(scope="session")
def newest(tmp_path_factory):
    return Python(tmp_path_factory.mktemp("newest") / "python", "python")
