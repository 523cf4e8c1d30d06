import pytest

from tests.platforms.resolving import OLDEST_PYTHON, PLATFORMS, pinned, resolve


@pytest.mark.long
@pytest.mark.parametrize("platform", PLATFORMS)
def test_every_python_installs_pinned_packages_and_needs_no_compiler(platform, newest):
    first, last = (int(version.split(".")[1]) for version in (OLDEST_PYTHON, newest.version))
    assert first < last
    for minor in range(first, last + 1):
        assert set(resolve(platform, f"3.{minor}", "server")) - pinned() == set()
