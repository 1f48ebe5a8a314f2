"""Long runs that look for leaks and breakage.

python -m benchmarks.endurance memory
python -m benchmarks.endurance monkey [--host site|board|far] [--gestures N] [--seed N]
"""

import argparse
from contextlib import ExitStack
from functools import partial

from tests.support import hosts, servers, site
from tests.support.browser import chromium, watched_context
from tests.support.monkey import FarMonkey, Monkey, VoilaMonkey
from tests.support.proxy import slow_wifi
from tests.support.tabs import COURSE

ACTIVITIES = ("play", "clock", "chance", "placement", "partners", *COURSE, "review")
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
    with ExitStack() as stack:
        openings = HOSTS[options.host](stack, options)
        share = options.gestures // sum(len(activities) for _, activities in openings) + 1
        for opened, activities in openings:
            context = watched_context(browser, faults, has_touch=True)
            child = opened(context, options.seed)
            for activity in activities:
                if activity:
                    child.open(activity)
                child.run(share)
                child.check()
                assert not faults, faults
            if isinstance(child, FarMonkey):
                child.check_a_death()
            made += child.made.total()
            print(child.page.title(), dict(child.made), flush=True)
            child.page.goto("about:blank")
            context.close()
    print(f"{made:,} gestures with no error, nothing stuck, no star lost and no wrong picture")


def voila(stack, options):
    """Each way to set a monkey going, with the activities that it is then to open."""
    server = watched(stack, servers.voila())
    others = [(partial(VoilaMonkey, server, widget=widget), [None]) for widget in OTHER_WIDGETS]
    return [(partial(VoilaMonkey, server), ACTIVITIES), *others]


def far_kernel(stack, _):
    server = watched(stack, servers.voila())
    wifi = stack.enter_context(slow_wifi(server.port))
    widgets = (
        "ClockSolitaire(7, mode='place')",
        "Lesson('half-past')",
        "Quiz('3:45, 1:30, 12:00')",
    )
    return [(partial(FarMonkey, server, wifi, widget=widget), [None]) for widget in widgets]


def static_site(stack, _):
    address = stack.enter_context(site.hosted()).address
    others = ("teacher.html", "?class=on", "?lesson=quiz&times=3:45,1:30", "?lesson=test")
    return [
        (partial(Monkey, address), ACTIVITIES),
        *((partial(Monkey, address + page), [None]) for page in others),
    ]


def class_board(stack, _):
    server = watched(stack, servers.clockwidget("serve", "--pupils", 2, "--ip", "127.0.0.1"))
    pupils_link = f"{server.class_link()}&lesson=quiz&times=3:45&player=7"
    return [(partial(Monkey, link), [None]) for link in (pupils_link, server.boards_link())]


def watched(stack, starting):
    server = stack.enter_context(starting)

    def has_no_traceback():
        assert "Traceback" not in server.output, server.output.partition("Traceback")[2][:3000]

    stack.callback(has_no_traceback)
    return server


HOSTS = {"far": far_kernel, "voila": voila, "site": static_site, "board": class_board}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", choices=["memory", "monkey"])
    parser.add_argument("--host", choices=HOSTS, default="voila")
    parser.add_argument("--gestures", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with chromium() as browser:
        {"memory": memory, "monkey": monkey}[options.run](browser, options)


if __name__ == "__main__":
    main()
