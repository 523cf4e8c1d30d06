"""Which of a computer's addresses goes into the invites."""

from itertools import permutations

import ifaddr
import pytest

from games.web import adapters, addresses
from tests.hosting.roaming import adapter

# The first of each is the one that guests can reach.
COMPUTERS = {
    "WireGuard beside a phone's hotspot": [("wlan0", "172.20.10.3", 28), ("wg0", "10.8.0.2")],
    "a VPN in the home range": [("enp3s0", "10.0.0.5"), ("tun0", "192.168.255.6")],
    "a VPN by any name": [("eno1", "10.0.0.5"), ("office", "192.168.9.2", 32)],
    "overlays": [("eth0", "10.1.1.2"), ("tailscale0", "100.64.0.7"), ("ztabc", "192.168.191.4")],
    "containers": [
        ("wlp2s0", "10.0.0.5"),
        ("docker0", "172.17.0.1"),
        ("br-0a1b2c3d4e5f", "192.168.16.1"),
        ("lxdbr0", "10.0.3.1"),
    ],
    "a bridged host": [("br0", "10.0.0.5"), ("virbr0", "192.168.122.1"), ("podman0", "10.88.0.1")],
    "Wi-Fi and a cable": [("wlan0", "10.0.0.5"), ("eth0", "192.168.50.2")],
    "only a VPN": [("wg0", "10.8.0.2"), ("docker0", "172.17.0.1"), ("eth0", "169.254.3.3")],
    "a Mac": [
        ("en0", "10.0.1.7"),
        ("utun4", "192.168.200.2"),
        ("bridge100", "192.168.64.1"),
        ("feth2731", "192.168.192.9"),
    ],
    "Windows with virtual machines": [
        ("WLAN", "10.0.0.9", 24, "Intel(R) Wi-Fi 6 AX201 160MHz"),
        ("vEthernet (WSL)", "172.28.0.1", 20, "Hyper-V Virtual Ethernet Adapter"),
        ("LAN-Verbindung* 2", "192.168.137.1", 24, "Microsoft Wi-Fi Direct Virtual Adapter #2"),
    ],
    "Windows on a cable": [
        ("Ethernet", "10.0.0.9", 24, "Realtek PCIe GbE Family Controller"),
        ("Ethernet 2", "192.168.56.1", 24, "VirtualBox Host-Only Ethernet Adapter"),
        ("Ethernet 3", "192.168.75.1", 24, "VMware Virtual Ethernet Adapter for VMnet8"),
        ("home", "192.168.6.2", 24, "WireGuard Tunnel"),
        ("Ethernet 4", "192.168.7.2", 24, "TAP-Windows Adapter V9"),
    ],
    "Windows with an external switch": [
        ("vEthernet (Outside)", "10.0.0.9", 24, "Hyper-V Virtual Ethernet Adapter #2"),
        ("vEthernet (Default Switch)", "192.168.80.1", 20, "Hyper-V Virtual Ethernet Adapter"),
    ],
}


@pytest.fixture
def has(monkeypatch, tmp_path):
    monkeypatch.setattr(adapters, "LINUX_ADAPTERS", tmp_path)
    monkeypatch.setattr(adapters, "LINUX_ROUTES", tmp_path / "routes")
    monkeypatch.setattr(addresses, "_picked", None)

    def give(*listed):
        found = [adapter("lo", "127.0.0.1"), *(adapter(*each) for each in listed)]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return give


def invited(host="localhost:8000"):
    return addresses.address_for(host).url


@pytest.mark.parametrize("computer", COMPUTERS)
def test_guests_get_the_address_that_they_can_reach(has, computer):
    for order in permutations(COMPUTERS[computer]):
        has(*order)
        assert invited() == f"http://{COMPUTERS[computer][0][1]}:8000"


def test_linux_is_asked_what_is_a_tunnel_what_is_unplugged_and_what_has_a_gateway(has, tmp_path):
    for file, text in ("wl2/type", "65534"), ("wlan0/operstate", "down"):
        (tmp_path / file).parent.mkdir()
        (tmp_path / file).write_text(f"{text}\n")
    (tmp_path / "routes").write_text("Iface\tDestination\neth0\t0038A8C0\neth1\t00000000\n")
    has(("wl2", "10.2.0.2"), ("wlan0", "10.3.0.2"), ("eth0", "192.168.56.2"), ("eth1", "10.0.0.5"))
    assert invited() == "http://10.0.0.5:8000"


@pytest.mark.parametrize("wanted", ["wg0", "WG0", "10.8.0.2"])
def test_a_pick_follows_its_adapter_and_is_void_while_that_is_gone(has, wanted):
    has(("wlan0", "172.20.10.3"), ("wg0", "10.8.0.2"))
    assert addresses.pick(wanted)
    assert invited() == invited("172.20.10.3:8000") == "http://10.8.0.2:8000"
    has(("wlan0", "172.20.10.3"), ("wg0", "10.9.0.7"))
    assert invited() == "http://10.9.0.7:8000"
    has(("wlan0", "172.20.10.3"))
    assert invited() == "http://172.20.10.3:8000"


@pytest.mark.parametrize("wanted", ["laptop.local", "192.168.1.20", "[fd00::7]"])
def test_a_name_or_an_address_of_no_adapter_is_taken_as_it_is(has, wanted):
    has(("eth0", "172.17.0.2"))
    assert addresses.pick(wanted)
    assert invited() == f"http://{wanted}:8000"


@pytest.mark.parametrize("wanted", ["wlan9", "http://laptop.local", "laptop.local:80", "a b.c"])
def test_anything_else_cannot_be_picked(has, wanted):
    has(("eth0", "172.17.0.2"))
    assert not addresses.pick(wanted)


def test_a_container_never_gives_out_its_own_address(has, settings):
    has(("eth0", "172.17.0.2"))
    settings.IN_CONTAINER = True
    assert addresses.address_for("localhost:8080") == addresses.Address(
        "http://localhost:8080", wifi_only=False, in_container=True
    )
    assert (invited("nas:8080"), invited("10.0.0.4")) == ("http://nas:8080", "http://10.0.0.4")
