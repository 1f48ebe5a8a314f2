"""Long runs that look for leaks and breakage.

python -m benchmarks.endurance memory
python -m benchmarks.endurance monkey [--latency] [--gestures 5000] [--seed 1]
"""

import argparse
from contextlib import nullcontext
from types import SimpleNamespace

from tests.support import hosts, servers
from tests.support.browser import chromium, watched_context
from tests.support.monkey import Monkey
from tests.support.proxy import slow_wifi
from tests.support.tabs import COURSE

ACTIVITIES = ("play", "clock", "chance", "play", *COURSE)
OTHER_WIDGETS = ("TeacherDesk()", "XRay()", "LastCard()")
WIDGETS = "len(__import__('ipywidgets').widgets.widget._instances)"


def memory(browser, _):
    context = watched_context(browser, [], device_scale_factor=2)
    context.add_init_script(hosts.TRACK_CANVASES)
    with servers.jupyter() as server:
        lab = hosts.Lab(server, context, "table = ClockSolitaire(1)\ntable")

        def report(when):
            lab.widget()
            lab.page.wait_for_timeout(1500)
            megabytes = lab.page.evaluate(hosts.CANVAS_BYTES) / 1e6
            print(
                f"{when}: {lab.python(WIDGETS)} widgets, {megabytes:.1f} MB of canvas", flush=True
            )

        for game in range(1, 201):
            lab.python(code=f"table.new_game({game})\nwhile not table.game.over: table.step()")
            lab.widget()
            if game in (10, 100, 200):
                lab.python(code="table.new_game(1)")
                report(f"after {game} games")
        for _ in range(50):
            lab.command("notebook:run-all-cells")
            lab.widget()
        report("after 50 more runs of the cell")


def monkey(browser, options):
    faults, made = [], 0
    share = options.gestures // (len(ACTIVITIES) + len(OTHER_WIDGETS)) + 1
    with (
        servers.voila() as server,
        slow_wifi(server.port) if options.latency else nullcontext(server) as way,
    ):
        reached = SimpleNamespace(folder=server.folder, address=way.address)
        for widget, activities in [
            ("StartPage()", ACTIVITIES),
            *((widget, [None]) for widget in OTHER_WIDGETS),
        ]:
            context = watched_context(browser, faults, has_touch=True)
            child = Monkey(reached, context, options.seed, widget)
            for activity in activities:
                if activity:
                    child.open(activity)
                child.run(share)
                child.check()
                assert not faults, faults
            made += child.made.total()
            print(widget, dict(child.made), flush=True)
            child.page.goto("about:blank")
            context.close()
        assert "Traceback" not in server.output, server.output[server.output.index("Traceback") :][
            :3000
        ]
    print(f"{made:,} gestures with no error, nothing stuck, no star lost and no wrong picture")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", choices=["memory", "monkey"])
    parser.add_argument("--latency", action="store_true", help="a round trip of 200 ms")
    parser.add_argument("--gestures", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with chromium() as browser:
        {"memory": memory, "monkey": monkey}[options.run](browser, options)


if __name__ == "__main__":
    main()
