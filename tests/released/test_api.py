"""The Python interface of f58d5a0, which people's notebooks rely on. It may only grow."""

import datetime
import inspect
from fractions import Fraction
from operator import attrgetter
from unittest.mock import ANY

import pytest

import clockwidget
from clockwidget import (
    ClockSolitaire,
    Deal,
    Game,
    LastCard,
    Lesson,
    StartPage,
    TeacherDesk,
    TeachingClock,
    Time,
    WillIWin,
    XRay,
    odds,
    simulate,
)

NAMES = (
    "ClockSolitaire Deal Game LastCard Lesson StartPage TeacherDesk TeachingClock Time WillIWin "
    "XRay odds simulate"
)
LESSONS = (
    "numerals",
    "counting",
    "number-words",
    "hour-hand",
    "oclock",
    "half-past",
    "fives",
    "quarters",
    "minutes",
    "am-pm",
    "elapsed",
    "roman",
)
DEALS = {
    "0": (
        "7S 5H 3H TS AD JD 7H 9D 6D 4H JH 9H AC TC KC QC 6S 8H 8S 8C 9S 2S QS AH 3S 2D "
        "3D 6C KH 7D TD 4C QH 9C 5D 4S 4D 5C 2C JC AS 2H KD KS 5S JS TH 7C 3C 6H 8D QD"
    ),
    "1": (
        "3S AS JC 3C 3D QS 8D TD 7H QH 7D 4S KC TS 6S 2H 8C 9H TH 5S 8H JH 7C QC AD 9D "
        "5C 2D TC 2S JS 4D 9S 4H 5D KD AC 6C 3H KS 9C 2C KH QD 7S 4C 6D JD 8S AH 6H 5H"
    ),
    "42": (
        "5H 3S AS TD 2H 3H QC 8C QS KS KD TS AC 2S 7D JS JC 4S 9H 4H AH KC 8D 3D 7H AD "
        "9D 2D 5D JD 9C 2C TH QD 4D QH 6H 9S 6S JH TC 4C 3C 7C 7S 5S 6D 8S 6C KH 8H 5C"
    ),
    "W42": (
        "KC AD 4S QC TC JS AS 2D AC KH 8C TH 8S 7H 5H 7C QS 8D TS QD 8H 6S 9C JH 9H 5D "
        "6D 7S JD 2S TD 5S 4H 4C KS 4D 2H KD 3D 3C 7D QH 2C 3S 9S 5C 3H AH JC 6C 6H 9D"
    ),
    "42-2": "AH 2S 7H TS KS 3S 9H 9S QH 7S 3H 8H QS TH 5S 4H 6S JH 8S 4S AS KH 5H JS 2H 6H",
    "W42-2": "7S 5H QH 5S KH AH 3H 2H 7H AS 4S 8H JH 4H 9H JS TH TS 2S 8S QS 9S KS 6H 3S 6S",
    "7-1": "8H 2H 9H KH JH QH AH 4H 5H 3H 6H 7H TH",
    "W7-3": (
        "8D KS JS KD KH QH TS 2S AD 4H 5S 7D 5H 2H 6S 9D 3H QS 7S 3S 4D TH 2D 8S AH 3D "
        "4S QD TD 9S 5D JD 8H AS 9H JH 6H 7H 6D"
    ),
    "99999999999999999999": (
        "KH 8D AC 7S 6D 3D 8C AS 8H 7D AD 5C KS JC 3H KD 6S JD 2S 3S QD 8S KC TH AH TD "
        "QC QS 5D 4H 2D 2H 9D TS 4D 3C 6C 4S 7C QH JH 7H TC JS 9C 2C 5S 6H 5H 9S 9H 4C"
    ),
    "W12345678901234567890-1": "4H QH 5H 7H JH KH 6H 9H 3H AH TH 8H 2H",
}


def released_table(
    deal=None,
    suits=None,
    rules="classic",
    mode="tap",
    faces="cards",
    lang="en",
    *,
    back="moon",
    sound=True,
): ...


def released_clock(
    time="3:00",
    step=5,
    geared=True,
    lang="en",
    *,
    show=ANY,
    numerals="arabic",
    hours=12,
    start=None,
    sound=True,
): ...


# Each function stands for the released signature.
SIGNATURES = {
    "ClockSolitaire": released_table,
    "ClockSolitaire.step": lambda self, swap_with=None: 0,
    "ClockSolitaire.undo": lambda self: 0,
    "ClockSolitaire.restart": lambda self: 0,
    "ClockSolitaire.new_game": lambda self, deal=None: 0,
    "TeachingClock": released_clock,
    "Lesson": lambda slug, lang="en", seed=None, *, sound=True: 0,
    "StartPage": lambda lang="en", *, sound=True: 0,
    "TeacherDesk": lambda lang="en": 0,
    "WillIWin": lambda lang="en", seed=None, *, sound=True: 0,
    "LastCard": lambda lang="en": 0,
    "XRay": lambda deal=None, lang="en": 0,
    "Deal": lambda cards, label="": 0,
    "Deal.numbered": lambda number, suits=4: 0,
    "Deal.winning": lambda number, suits=4: 0,
    "Deal.parse": lambda text: 0,
    "Deal.of": lambda deal, suits=None: 0,
    "Game": lambda deal, rules="classic": 0,
    "Game.step": lambda self, swap_with=None: 0,
    "Game.finish": lambda self: 0,
    "Game.keep_going": lambda self: 0,
    "Game.face_up": lambda self, pile: 0,
    "Game.face_down": lambda self, pile: 0,
    "Time": lambda hour, minute=0: 0,
    "Time.parse": lambda text: 0,
    "Time.words": lambda self, lang="en": 0,
    "odds.win_chance": lambda suits=4, *, rules="classic", ranks=13: 0,
    "odds.cards_turned": lambda suits=4, *, rules="classic", ranks=13: 0,
    "odds.arrows": lambda deal: 0,
    "odds.loops": lambda deal: 0,
    "simulate": lambda games, rules="classic", suits=4, seed=None, *, choose=None: 0,
}
WIDGETS = {
    "ClockSolitaire": ClockSolitaire,
    "TeachingClock": TeachingClock,
    "Lesson": lambda **options: Lesson("roman", **options),
    "StartPage": StartPage,
    "TeacherDesk": TeacherDesk,
    "WillIWin": WillIWin,
    "LastCard": LastCard,
    "XRay": XRay,
}


def written(cards):
    return " ".join(map(str, cards))


def move(turn):
    return str(turn.card), turn.source, turn.target


def after(steps, deal, rules="classic"):
    game = Game(Deal.of(deal), rules)
    for _ in range(steps):
        game = game.step()
    return game


@pytest.mark.parametrize("name", NAMES.split())
def test_a_name_is_still_exported(name):
    assert name in clockwidget.__all__
    assert hasattr(clockwidget, name)


@pytest.mark.parametrize("name", SIGNATURES)
def test_parameters_keep_their_names_places_and_defaults(name):
    now = inspect.signature(attrgetter(name)(clockwidget)).parameters
    then = inspect.signature(SIGNATURES[name]).parameters
    positional = [p.name for p in then.values() if p.kind is p.POSITIONAL_OR_KEYWORD]
    still = [p.name for p in now.values() if p.kind is p.POSITIONAL_OR_KEYWORD]
    assert still[: len(positional)] == positional
    stands_for = {"lang": "en", "sound": True}  # A widget tells a default from a given argument.
    defaults = {n: stands_for.get(n) if now[n].default is None else now[n].default for n in then}
    assert defaults == {n: p.default for n, p in then.items()}
    added = [p for p in now.values() if p.name not in then]
    needed = [
        p for p in added if p.default is p.empty and p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
    ]
    assert needed == []


# Deals


@pytest.mark.parametrize("label", DEALS)
def test_a_label_names_the_same_cards(label):
    deal = Deal.of(label)
    assert (deal.label, str(deal)) == (label, DEALS[label])
    assert Deal.parse(DEALS[label]) == deal


def test_every_way_to_name_a_deal():
    assert str(Deal.numbered(42)) == str(Deal.of(42)) == DEALS["42"]
    assert str(Deal.numbered(42, 2)) == str(Deal.of(42, suits=2)) == DEALS["42-2"]
    assert str(Deal.winning(42)) == DEALS["W42"]
    assert str(Deal.winning(42, suits=2)) == str(Deal.of("W42", 2)) == DEALS["W42-2"]
    assert str(Deal.of(DEALS["7-1"])) == DEALS["7-1"]
    assert Deal.of(Deal.winning(42, 2)).label == "W42-2"
    assert str(Deal.parse("8h 2♥, 9H kh jH QH ah 4H 5H 3H 6H 7H 10♥")) == DEALS["7-1"]


def test_a_tiny_deck_plays_in_the_engine():
    game = Game(Deal.parse("2H 3H AH")).finish()
    assert [move(turn) for turn in game.turns] == [("AH", 3, 1), ("2H", 1, 2), ("3H", 2, 3)]
    assert game.won


# Games


def test_a_step_leaves_the_old_position_as_it_was():
    start = Game(Deal.numbered(42))
    game = start.step()
    assert (start.turns, start.previous, start.source) == ((), None, 13)
    assert repr(game.turns) == "(Turn(card=<Card 5C>, source=13, target=5),)"
    assert repr(game) == "<Game classic: 1 of 52 turned, pile 5 next>"
    assert game.previous == start
    with pytest.raises(AttributeError):
        game.source = 1


def test_a_position():
    game = after(12, 42)
    assert written(turn.card for turn in game.turns) == "5C 7C 5S 9C 8S 6D 7S TH 6C 2C TC QH"
    assert (game.over, game.won, game.source, str(game.next_card)) == (False, False, 12, "8H")
    assert (game.next_card.rank, game.next_card.suit) == (8, "H")
    assert (game.kings, game.hidden, game.restarts, game.finished_hours) == (0, 40, 0, ())
    assert (written(game.face_up(5)), written(game.face_down(5))) == ("5C 5S", "2H 4S")
    assert (game.deal.label, game.rules, game.swaps) == ("42", "classic", {})


def test_a_lost_game_can_keep_going():
    lost = Game(Deal.numbered(42)).finish()
    assert repr(lost) == "<Game classic: 47 of 52 turned, over>"
    assert (lost.over, lost.won, lost.source, lost.next_card) == (True, False, None, None)
    assert (lost.kings, lost.hidden, lost.finished_hours) == (4, 5, (4, 6, 7, 9, 10, 11, 12))
    assert (lost.keep_going().over, lost.keep_going().source) == (False, 1)
    done = lost.keep_going().finish()
    assert (done.hidden, done.restarts, done.won) == (0, 2, False)
    assert Game(Deal.numbered(42), "keep-going").finish().turns == done.turns


@pytest.mark.parametrize("label", ["W42", "W42-2", "W7-3", "W12345678901234567890-1"])
def test_a_winning_deal_wins(label):
    assert Game(Deal.of(label)).finish().won


def test_watch_swaps_with_the_chosen_pile_or_else_the_lowest_of_the_tallest():
    game = after(32, 1, "watch")
    assert game.swaps == {1: 1, 2: 1, 3: 3, 4: 2, 5: 1, 7: 3, 8: 3, 9: 1, 10: 2, 11: 1, 12: 1}
    assert move(game.step().turns[-1]) == ("JC", 3, 11)
    assert move(game.step(swap_with=8).turns[-1]) == ("TD", 8, 10)
    assert game.finish().won


@pytest.mark.parametrize(
    "make", [lambda: after(3, 42), lambda: simulate(10, seed=1)], ids=["game", "simulation"]
)
def test_it_shows_as_a_picture_in_a_notebook(make):
    assert "<svg" in make()._repr_svg_()  # IPython's public protocol.


# Times


@pytest.mark.parametrize(
    ("text", "hour", "minute"),
    [
        ("3:45", 3, 45),
        ("3:45 pm", 15, 45),
        ("15.45", 15, 45),
        ("noon", 12, 0),
        ("quarter to 4 pm", 15, 45),
        ("ten to 1", 12, 50),
        ("ten to 12 pm", 11, 50),
        ("twenty-five to two", 1, 35),
        ("las tres y media", 3, 30),
    ],
)
def test_a_time_is_read(text, hour, minute):
    time = Time.parse(text)
    assert (time.hour, time.minute) == (hour, minute)


def test_a_time_does_sums_and_has_angles():
    assert repr(Time(23, 50) + 20) == "Time(0, 10)"
    assert Time(0, 10) - 20 == Time(23, 50)
    assert Time(10, 25) - Time(9, 40) == 45
    assert (Time(6, 30).hour_angle, Time(6, 30).minute_angle) == (195.0, 180.0)


def test_a_time_is_told():
    time = Time(1, 35)
    assert time.words() == time.words("en") == "one thirty-five"
    assert time.words("en-GB") == "twenty-five to two"
    assert time.words("es") == "las dos menos veinticinco"


# Widgets


@pytest.mark.parametrize("name", WIDGETS)
def test_a_widget_has_a_language_and_closes(name):
    widget, heard = WIDGETS[name](lang="es"), []
    assert widget.lang == "es"
    widget.observe(lambda change: heard.append(change.new), "lang")
    widget.lang = "en-GB"
    with pytest.raises(ValueError, match="klingon"):
        widget.lang = "klingon"
    assert (widget.lang, heard) == ("en-GB", ["en-GB"])
    assert widget.comm is not None
    widget.close()
    assert widget.comm is None


@pytest.mark.parametrize(
    "name", ["ClockSolitaire", "TeachingClock", "Lesson", "StartPage", "WillIWin"]
)
def test_a_widget_that_speaks_can_be_muted(name):
    widget = WIDGETS[name](sound=False)
    assert widget.sound is False
    widget.sound = True
    widget.lang = "es"  # A change that only reached the trait would be undone by the next one.
    assert widget.sound is True


def test_the_table_takes_its_settings():
    table = ClockSolitaire(42, 2, "watch", "place", "roman", "es", back="owl")
    assert (table.game.deal.label, table.game.rules) == ("42-2", "watch")
    assert (table.rules, table.mode, table.faces, table.back) == ("watch", "place", "roman", "owl")
    assert ClockSolitaire("W42-2").game.deal.label == "W42-2"
    assert ClockSolitaire().game.hidden == 52
    assert ClockSolitaire(suits=1).game.hidden == 13


@pytest.mark.parametrize(
    ("trait", "values"),
    [
        ("rules", ("watch", "keep-going", "classic")),
        ("mode", ("place", "auto", "tap")),
        ("faces", (*LESSONS, "cards")),
        ("back", ("sun", "owl", "fish", "moon")),
    ],
)
def test_the_tables_settings_can_be_set(trait, values):
    table = ClockSolitaire(42)
    for value in values:
        setattr(table, trait, value)
        table.step()
        assert getattr(table, trait) == value
    with pytest.raises(ValueError, match="nonsense"):
        setattr(table, trait, "nonsense")


def test_the_tables_methods_move_its_game():
    table, heard = ClockSolitaire("42-2"), []
    table.observe(
        lambda change: heard.append((change.new.deal.label, len(change.new.turns))), "game"
    )
    table.step()
    table.step()
    table.undo()
    table.restart()
    table.new_game(7)
    table.new_game("W42")
    assert heard == [("42-2", 1), ("42-2", 2), ("42-2", 1), ("42-2", 0), ("7-2", 0), ("W42", 0)]
    table.new_game()
    assert table.game.deal.label != "W42"
    assert table.game.hidden == 52


def test_the_tables_game_and_rules_follow_each_other():
    table = ClockSolitaire(42)
    table.rules = "keep-going"
    assert table.game.rules == "keep-going"
    table.game = after(32, 1, "watch")
    assert table.rules == "watch"
    table.step(swap_with=8)
    assert move(table.game.turns[-1]) == ("TD", 8, 10)


def test_a_step_after_the_end_does_nothing_on_the_table():
    table = ClockSolitaire(42)
    table.game = table.game.finish()
    table.step()
    assert len(table.game.turns) == 47


def test_the_clock_takes_its_settings():
    usual = TeachingClock()
    assert (usual.time, usual.start) == (Time(3, 0), None)
    assert set(usual.show) == {"hour-hand", "minute-hand", "numerals", "digital", "words"}
    clock = TeachingClock(
        "quarter to 4", 15, False, "es", show=["sky"], numerals="roman", hours=24, start="3:10"
    )
    assert (clock.time, clock.step, clock.geared, clock.lang) == (Time(3, 45), 15, False, "es")
    assert (set(clock.show), clock.numerals, clock.hours) == ({"sky"}, "roman", 24)
    assert clock.start == Time(3, 10)


@pytest.mark.parametrize(
    ("trait", "given", "kept"),
    [
        ("time", "half past 2", Time(2, 30)),
        ("time", Time(15, 5), Time(15, 5)),
        ("time", datetime.time(9, 41), Time(9, 41)),
        ("step", 60, 60),
        ("step", 30, 30),
        ("step", 15, 15),
        ("step", 1, 1),
        ("geared", False, False),
        ("show", ["minute-ring", "sector", "past-to"], {"minute-ring", "sector", "past-to"}),
        ("show", ["quarters", "sky"], {"quarters", "sky"}),
        ("numerals", "roman", "roman"),
        ("hours", 24, 24),
        ("start", "2:15", Time(2, 15)),
    ],
)
def test_the_clocks_traits_can_be_set_and_observed(trait, given, kept):
    clock, heard = TeachingClock(), []
    clock.observe(lambda change: heard.append(change.new), trait)
    setattr(clock, trait, given)
    clock.lang = "es"
    assert (getattr(clock, trait), heard) == (kept, [kept])


@pytest.mark.parametrize("slug", LESSONS)
def test_a_lesson_opens_on_its_examples(slug):
    lesson = Lesson(slug, "es", 7)
    assert (lesson.slug, lesson.lang, lesson.part) == (slug, "es", "show")
    assert (lesson.game, lesson.result) == (None, None)


@pytest.mark.parametrize(
    ("trait", "value"),
    [("slug", "oclock"), ("part", "check"), ("game", Game(Deal.of(1))), ("result", None)],
)
def test_a_lessons_traits_are_read_only(trait, value):
    lesson = Lesson("roman")
    assert lesson.has_trait(trait)
    with pytest.raises(Exception, match="read-only"):
        setattr(lesson, trait, value)


def test_the_xray_shows_the_deal_asked_for():
    assert XRay("W42-2").game.deal.label == "W42-2"
    assert XRay().game.hidden == 52


# Odds and simulation


def test_the_odds_are_exact():
    assert odds.win_chance() == odds.win_chance(2) == Fraction(1, 13)
    assert odds.win_chance(2, rules="watch", ranks=3) == Fraction(77, 90)
    assert round(odds.win_chance(rules="watch"), 4) == Fraction("0.3738")
    assert odds.cards_turned(2, ranks=2) == {
        2: Fraction(1, 6),
        3: Fraction(1, 3),
        4: Fraction(1, 2),
    }
    assert odds.cards_turned(rules="keep-going") == {52: 1}
    assert sum(length * chance for length, chance in odds.cards_turned().items()) == Fraction(
        "42.4"
    )


def test_the_xrays_arrows_and_loops():
    arrows = {1: 5, 2: 3, 3: 1, 4: 10, 5: 2, 6: 3, 7: 12, 8: 8, 9: 12, 10: 13, 11: 13, 12: 10}
    assert odds.arrows(Deal.numbered(42)) == arrows
    assert odds.loops(Deal.numbered(42)) == {1, 2, 3, 5, 8}
    assert odds.loops(Deal.winning(42)) == set()


def test_a_seeded_simulation_repeats():
    result = simulate(1000, seed=1)
    assert (result.games, result.wins, result.win_rate) == (1000, 73, 0.073)
    assert (sum(result.lengths), result.lengths[50:]) == (1000, (86, 69, 73))
    assert result.interrupted is False


def test_a_simulation_of_watch_asks_which_pile():
    offers = []

    def lowest(heights):
        offers.append(heights)
        return min(heights)

    result = simulate(20, "watch", 1, 1, choose=lowest)
    assert (result.games, len(result.lengths)) == (20, 14)
    assert {height for offer in offers for height in offer.values()} == {1}


def test_an_interrupted_simulation_returns():
    def interrupt(heights):
        raise KeyboardInterrupt

    result = simulate(100, "watch", seed=1, choose=interrupt)
    assert (result.interrupted, result.games) == (True, 0)


# Bad arguments


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: Deal.numbered(-1), "-1"),
        (lambda: Deal.numbered(10**20), "100000000000000000000"),
        (lambda: Deal.winning(1, suits=5), "5"),
        (lambda: Deal.of("nonsense"), "nonsense"),
        (lambda: Deal.of("42-2", suits=3), "3"),
        (lambda: Deal.parse("AH 2H ZZ"), "ZZ"),
        (lambda: Deal.parse("AH 2H 2H"), "2H"),
        (lambda: Deal.parse("AH " * 700), "2,000"),
        (lambda: Game(42), "42"),
        (lambda: Game(Deal.of(42), "poker"), "poker"),
        (lambda: Game(Deal.of(42)).finish().step(), "over"),
        (lambda: Game(Deal.of(42)).step(swap_with=3), "3"),
        (lambda: after(32, 1, "watch").step(swap_with=6), "6"),
        (lambda: Time(24), "24"),
        (lambda: Time(3, 60), "60"),
        (lambda: Time.parse("nonsense"), "nonsense"),
        (lambda: Time.parse("3" * 201), "200"),
        (lambda: Time(3).words("klingon"), "klingon"),
        (lambda: ClockSolitaire(suits=5), "5"),
        (lambda: ClockSolitaire(rules="poker"), "poker"),
        (lambda: ClockSolitaire(mode="nonsense"), "nonsense"),
        (lambda: ClockSolitaire(faces="nonsense"), "nonsense"),
        (lambda: ClockSolitaire(back="nonsense"), "nonsense"),
        (lambda: ClockSolitaire(sound="no"), "no"),
        (lambda: ClockSolitaire(Deal.parse("2H 3H AH")), "2H 3H AH"),
        (lambda: TeachingClock("nonsense"), "nonsense"),
        (lambda: TeachingClock(step=7), "7"),
        (lambda: TeachingClock(geared="yes"), "yes"),
        (lambda: TeachingClock(show=["nonsense"]), "nonsense"),
        (lambda: TeachingClock(numerals="nonsense"), "nonsense"),
        (lambda: TeachingClock(hours=13), "13"),
        (lambda: setattr(TeachingClock(), "step", 7), "7"),
        (lambda: Lesson("nonsense"), "nonsense"),
        (lambda: Lesson("roman", "klingon"), "klingon"),
        (lambda: Lesson("roman", "es", -1), "seed.*-1"),
        (lambda: StartPage("klingon"), "klingon"),
        (lambda: WillIWin(seed=-1), "seed.*-1"),
        (lambda: XRay("nonsense"), "nonsense"),
        (lambda: odds.win_chance(5), "5"),
        (lambda: odds.cards_turned(rules="poker"), "poker"),
        (lambda: simulate(-1), "-1"),
        (lambda: simulate(10, choose=min), "watch"),
    ],
)
def test_a_bad_argument_is_a_value_error_that_names_it(call, named):
    with pytest.raises(ValueError, match=named):
        call()
