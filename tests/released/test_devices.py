"""What 0c06d50 left in a browser opens whole, can be played on, and is written in the same way."""

from functools import cache

import pytest

from clockwidget.activities.will_i_win.state import WillIWinState
from tests.released.visits import RELEASE, read, reloaded, repeated
from tests.support.tabs import Tab

DEVICES = sorted(f"devices/{path.name}" for path in RELEASE.glob("devices/*.toml"))


@cache
def visits(device):
    """Each as the release made it, and as it goes now."""
    saved = read(device)
    return list(zip(saved["visit"], repeated(saved), strict=True))


@pytest.mark.parametrize("device", DEVICES)
def test_each_visit_shows_what_the_release_showed(device):
    for then, now in visits(device):
        assert now["shows"] == then["shows"], then["about"]


@pytest.mark.parametrize("device", DEVICES)
def test_each_visit_writes_the_bytes_that_the_release_wrote(device):
    """A record that is written in another way needs a new version in its name."""
    for then, now in visits(device):
        assert now["writes"] == then.get("writes", {}), then["about"]


def test_a_cell_with_a_seed_has_its_own_games():
    saved = read("devices/whole-class.toml")
    assert reloaded(saved, Tab(WillIWinState(seed=3))).status == saved["cell_status"]
