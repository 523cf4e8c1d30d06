import pytest

from tests.conftest import require
from tests.harness.engines import Chromium, Firefox, WebKit, find_firefox, find_webkit


@pytest.fixture(scope="session", params=["webkit", "firefox", "chromium"])
def engine(request, tmp_path_factory):
    if request.param == "webkit":
        packages = "webkit2gtk-driver xserver-xorg-core xserver-xorg-video-dummy"
        require(find_webkit(), f"This test needs WebKit: apt install {packages}")
        wanted = WebKit(tmp_path_factory.mktemp("webkit"))
    elif request.param == "firefox":
        require(find_firefox(), "This test needs Firefox: apt install firefox-esr")
        wanted = Firefox(tmp_path_factory.mktemp("firefox"))
    else:
        wanted = Chromium(request.getfixturevalue("browser"))
    with wanted:
        yield wanted
