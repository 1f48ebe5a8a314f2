import ipywidgets
import pytest
import traitlets

from clockwidget import ClockSolitaire, Deal, Game, Lesson, TeachingClock, Time, XRay
from clockwidget.activities.solitaire.state import Solitaire
from clockwidget.widgets import bundle, stage

HELLO = {"type": "hello", "id": "a-1", "density": 1}


@pytest.fixture(autouse=True)
def new_kernel(monkeypatch):
    monkeypatch.setattr(stage, "_visited_places", set())


def connect(widget, **hello):
    """Stand in for the comm. Returns a function that delivers a message and gives the reply."""
    replies = []
    widget.send = lambda message, buffers=None: replies.append(message)

    def deliver(message):
        widget._handle_custom_msg(message, [])
        return replies[-1]

    return deliver, deliver(HELLO | hello)


def tap(target, scene):
    return {"type": "gesture", "id": "a-2", "scene": scene["number"], "target": target}


def open_widgets():
    return len(ipywidgets.widgets.widget._instances)


def test_the_game_is_an_observable_trait():
    table, seen = ClockSolitaire(deal=42), []
    table.observe(lambda change: seen.append(len(change.new.turns)), "game")
    table.step()
    table.step()
    table.undo()
    table.restart()
    table.new_game("W7-1")
    assert seen == [1, 2, 1, 0, 0]
    for _ in range(20):
        table.step()
    assert table.game.won


def test_settings_are_traits_too():
    table = ClockSolitaire(Deal.numbered(3, 2))
    table.rules, table.lang = "Keep going", "ES"
    assert (table.game.rules, table.lang) == ("keep-going", "es")
    table.game = Game(Deal.numbered(9), "watch").step()
    table.step()
    assert (table.rules, len(table.game.turns)) == ("watch", 2)


def test_the_clocks_time_goes_both_ways():
    one, other = TeachingClock("3:45"), TeachingClock()
    traitlets.link((one, "time"), (other, "time"))
    other.time = "quarter past 2 pm"
    deliver, scene = connect(one)
    deliver(tap("minute-forward", scene))
    assert one.time == other.time == Time(14, 20)


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: ClockSolitaire(mode="fast"), "'tap', 'place', 'auto', not 'fast'"),
        (lambda: ClockSolitaire(faces="dots"), "not 'dots'"),
        (lambda: ClockSolitaire(suits=0), "from 1 to 4"),
        (lambda: ClockSolitaire(Deal.parse("AH 2H")), "Ace to King"),
        (lambda: ClockSolitaire(rule="watch"), "'rule'"),
        (lambda: setattr(ClockSolitaire(), "mode", "fast"), "not 'fast'"),
        (lambda: TeachingClock(step=7), "60, 30, 15, 5, 1, not 7"),
        (lambda: TeachingClock(geared="no"), "True or False"),
        (lambda: TeachingClock(show=["seconds"]), "not 'seconds'"),
        (lambda: setattr(TeachingClock(), "time", "25:00"), "not 25"),
        (lambda: Lesson("half-passed"), "not 'half-passed'"),
        (lambda: Lesson("roman", lang="la"), "not 'la'"),
        (lambda: Lesson("roman", seed=-1), "not -1"),
        (lambda: XRay("AH"), "deal must be"),
    ],
)
def test_a_bad_argument_is_named(attempt, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        attempt()


def test_a_saved_notebook_has_a_picture():
    shown, _ = ClockSolitaire(42)._repr_mimebundle_()
    assert shown["image/svg+xml"].startswith("<svg")
    assert "application/vnd.jupyter.widget-view+json" in shown


def test_a_stale_or_unoffered_gesture_is_dropped():
    table = ClockSolitaire(42)
    deliver, first = connect(table)
    second = deliver(tap("card", first))
    assert (
        deliver(tap("card", first))["type"] == deliver(tap("keep-going", second))["type"] == "stale"
    )
    assert len(table.game.turns) == 1


def test_a_fault_is_reported_and_loses_nothing(monkeypatch, caplog):
    table = ClockSolitaire(42)
    deliver, scene = connect(table)
    with monkeypatch.context() as broken:
        broken.setattr(Solitaire, "_scene", lambda self: 1 / 0)
        assert deliver(tap("card", scene))["cause"] == "ZeroDivisionError: division by zero"
    assert "ZeroDivisionError" in caplog.text
    assert table.game.turns == ()
    assert deliver(tap("card", scene))["type"] == "scene"


def test_a_place_is_resumed_in_a_new_kernel_but_not_by_running_the_cell_again():
    deliver, scene = connect(ClockSolitaire(42))
    stored = deliver(tap("card", scene))["store"]
    again, resumed = ClockSolitaire(42), ClockSolitaire(42)
    connect(again, stored=stored)
    stage._visited_places.clear()
    connect(resumed, stored=stored)
    assert (len(again.game.turns), len(resumed.game.turns)) == (0, 1)


def test_canvases_are_reused_and_close_frees_them_all():
    before = open_widgets()
    table = ClockSolitaire(suits=1, rules="keep-going")
    connect(table)
    for number in range(10):
        table.new_game(number)
        for _ in range(13):
            table.step()
        assert open_widgets() - before < 40
    table.close()
    table.close()
    assert open_widgets() == before


def test_the_joined_module_has_no_imports_left():
    assert "import " not in bundle.script()
    assert bundle.script().count("export ") == 1
