"""Forty simulated players on one device for a school year: what is lost, stored, and slower.

python -m benchmarks.school_year
"""

import sys
from statistics import median
from timeit import repeat

from tests.support.full_devices import characters
from tests.support.school_year import SchoolYear
from tests.support.tabs import Device, Tab


def milliseconds_for_a_card(device):
    tab = Tab("deal=W42&player=1", device)
    return 1000 * median(repeat(lambda: tab.do("card"), number=1, repeat=40))


def main():
    year = SchoolYear().play(range(1, 41))
    print(f"Results: {len(year.codes)}, of which lost: {len(year.lost())}")
    print(f"Records: {len(year.device.stored)}, in {characters(year.device)} characters")
    print(f"The longest record: {max(map(len, year.device.stored.values()))} characters")
    for name, device in (("a new device", Device()), ("this one", year.device)):
        print(f"The kernel's answer to a card, on {name}: {milliseconds_for_a_card(device):.1f} ms")
    return bool(year.lost())


if __name__ == "__main__":
    sys.exit(main())
