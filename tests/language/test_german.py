"""German's own ways with times, numbers and dates.

The expected phrases are model-written, and were compared with:

- Deutsche Welle, "Time: 12-hour clock (2)", for each five minutes, "ein Uhr", the parts of the
  day and the regional quarters: learngerman.dw.com/en/time-12-hour-clock-2/gr-38303812
- The University of Portsmouth, "8.8 Telling the time (2)", for other minutes and for
  "fünfundzwanzig nach": joycep.myweb.port.ac.uk/abinitio/chap8-8.html
- Yabla, "A Fraction of the Time", for the capital of "Viertel":
  german.yabla.com/en/lesson-A-Fraction-of-the-Time-748
- Deutsche Welle, "Ordinal numbers", for dates:
  learngerman.dw.com/en/ordinal-numbers/l-57731450/gr-60885529
"""

import re

import pytest

from clockwidget import Lesson
from clockwidget.clock.time import Time
from clockwidget.core.errors import UserError
from clockwidget.language.catalogue import catalogue
from clockwidget.language.home import beside
from clockwidget.language.speech import for_a_voice
from clockwidget.language.telling import with_half_day
from clockwidget.language.time_lists import all_times
from clockwidget.questions.figures.figure import Digits
from clockwidget.questions.figures.times.model import Analog, PastTo, TimeInWords
from clockwidget.questions.kinds.say.model import PAST, TO, Phrase, SayTime
from clockwidget.questions.kinds.set_hands.model import SetHands
from clockwidget.questions.mistakes import Mistake
from clockwidget.teacher.results import headings

GERMAN = catalogue("de")
DAY = [Time(hour, minute) for hour in range(24) for minute in range(60)]


def test_every_five_minutes():
    assert [Time(3, minute).words("de") for minute in range(0, 60, 5)] == [
        "drei Uhr",
        "fünf nach drei",
        "zehn nach drei",
        "Viertel nach drei",
        "zwanzig nach drei",
        "fünf vor halb vier",
        "halb vier",
        "fünf nach halb vier",
        "zwanzig vor vier",
        "Viertel vor vier",
        "zehn vor vier",
        "fünf vor vier",
    ]


@pytest.mark.parametrize(
    ("hour", "minute", "words"),
    [
        (1, 0, "ein Uhr"),
        (13, 0, "ein Uhr"),
        (0, 0, "zwölf Uhr"),
        (1, 5, "fünf nach eins"),
        (12, 25, "fünf vor halb eins"),
        (12, 30, "halb eins"),
        (0, 45, "Viertel vor eins"),
        (23, 30, "halb zwölf"),
        (1, 1, "eine Minute nach eins"),
        (5, 17, "siebzehn Minuten nach fünf"),
        (8, 36, "vierundzwanzig Minuten vor neun"),
        (8, 59, "eine Minute vor neun"),
    ],
)
def test_irregular_hours_and_odd_minutes(hour, minute, words):
    assert Time(hour, minute).words("de") == words


def test_every_time_is_read_back():
    for time in DAY:
        assert Time.parse(time.words("de")).digits() == time.digits()
        assert Time.parse(with_half_day(time, GERMAN)) == time


@pytest.mark.parametrize(
    ("typed", "digits"),
    [
        ("15:45 Uhr", "15:45"),
        ("15.45 Uhr", "15:45"),
        ("3 Uhr 45", "03:45"),
        ("null Uhr fünf", "00:05"),
        ("Es ist ein Uhr.", "01:00"),
        ("halb vier", "03:30"),
        ("um halb 1", "12:30"),
        ("Viertel vor vier", "03:45"),
        ("viertel nach 3", "03:15"),
        ("viertel vier", "03:15"),
        ("dreiviertel vier", "03:45"),
        ("drei viertel vier", "03:45"),
        ("fünf vor halb vier", "03:25"),
        ("5 nach halb 4", "03:35"),
        ("zehn Minuten vor halb vier", "03:20"),
        ("fuenf vor zwoelf", "11:55"),
        ("8 Uhr abends", "20:00"),
        ("am Abend um 8", "20:00"),
        ("halb eins nachts", "00:30"),
        ("halb zwölf nachts", "23:30"),
        ("halb zwölf mittags", "11:30"),
        ("mittags um 12", "12:00"),
        ("Viertel nach elf mittags", "11:15"),
        ("zehn vor Mitternacht", "23:50"),
        ("half four", "04:30"),
        ("8 am", "08:00"),
    ],
)
def test_typed_times(typed, digits):
    assert Time.parse(typed).digits(24) == digits


@pytest.mark.parametrize("typed", ["halb", "2 Stunden", "eine halbe Stunde", "15 Uhr morgens"])
def test_what_is_no_time_is_refused(typed):
    with pytest.raises(UserError):
        Time.parse(typed)


def test_a_typed_list():
    listed = all_times("halb vier und 5 Uhr und 5 Minuten, von 9:00 Uhr bis 10:15 Uhr")
    assert [each.time.digits() for each in listed] == ["3:30", "5:05", "9:00", "10:15"]


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Es ist 3:30 Uhr, also halb vier.", "Es ist drei Uhr dreißig, also halb vier."),
        ("Es ist 1:00 Uhr, also ein Uhr.", "Es ist ein Uhr."),
        ("Von 1 Uhr bis 1:01 Uhr", "Von ein Uhr bis ein Uhr eins"),
        ("00:15 Uhr", "null Uhr fünfzehn"),
        ("1 Stunde 1 Minute", "eine Stunde eine Minute"),
        ("1 Tag hat 24 Stunden.", "ein Tag hat vierundzwanzig Stunden."),
        ("61, 77, 100, 101", "einundsechzig, siebenundsiebzig, hundert, einhunderteins"),
        ("366 Tage", "dreihundertsechsundsechzig Tage"),
        ("Heute ist der 1. Mai.", "Heute ist der erste Mai."),
        ("der 3. Juni, der 7. Juli", "der dritte Juni, der siebte Juli"),
        ("am 8. März, am 31. März", "am achten März, am einunddreißigsten März"),
        ("17. April", "siebzehnter April"),
        ("Um 1:05\xa0Uhr am 3.\xa0Mai", "Um ein Uhr fünf am dritten Mai"),
        ("Es ist 1:00\xa0Uhr, also ein Uhr.", "Es ist ein Uhr."),
        ("vor Mittag oder nach Mittag?", "vor dem Mittag oder nach dem Mittag?"),
        (GERMAN("result.stars", count=1, most=3), "ein Stern von drei"),
    ],
)
def test_spoken_lines(written, spoken):
    assert for_a_voice(written, GERMAN) == spoken


def test_the_headings_of_a_class_list():
    for heading in ("Name", "Vorname", "Nachname", "Schüler*in", "Schülername", "Wie heißt du?"):
        assert headings.pupil_rank(heading) < headings.UNKNOWN, heading
    for heading in ("Name der Lehrkraft", "Name der Klasse", "Nutzername", "Gesamtpunktzahl"):
        assert headings.pupil_rank(heading) == headings.SOMEONE_ELSE, heading
    assert headings.pupil_rank("Name des Kindes") == 0
    assert headings.is_a_family_name("Nachname")
    assert not headings.is_a_family_name("Vorname")
    assert headings.is_a_class("Klasse")
    assert headings.is_a_seat("Sitzplatz")
    assert headings.suggests_codes("Ergebniscode")
    assert not headings.suggests_codes("Klassen-Code")


def test_halb_vier_is_built_from_two_tiles():
    phrase = SayTime(Analog(Time(3, 30))).right_answer
    assert [phrase.word(part, GERMAN) for part in phrase.parts(GERMAN)] == ["halb", "vier"]
    assert phrase.words(GERMAN) == "halb vier"
    assert Phrase(15, TO, 1).words(GERMAN) == "Viertel vor eins"
    assert Phrase(20, PAST, 3).words(GERMAN) == "zwanzig nach drei"


def test_taking_halb_vier_for_4_30_has_its_own_hint():
    figure = TimeInWords(Time(3, 30))
    assert figure.spoken(GERMAN) == "halb vier"
    assert (Mistake.NEXT_HOUR, Digits(4, 30)) in figure.misreadings()
    assert figure.mistake_hint(Mistake.NEXT_HOUR, GERMAN).words == (
        "„Halb 4“ heißt: erst auf halbem Weg zur 4. Es gilt also noch die 3."
    )


@pytest.mark.parametrize(
    ("typed", "time"),
    [("drei Minuten vor halb vier", "3:27"), ("2 nach halb 1", "12:32"), ("7 vor halb 8", "7:23")],
)
def test_any_minutes_may_be_counted_from_the_half(typed, time):
    assert Time.parse(typed).digits(24).lstrip("0") == time


def test_the_half_past_game_asks_in_words_and_the_rival_is_the_named_hour():
    lesson = Lesson("half-past", seed=7, lang="de")
    shown = set()
    while lesson.question:
        shown.add((lesson.question.part, lesson.question.skill, lesson.question.show))
        lesson.step(right=True)
    assert ("play", "setting", "words") in shown
    assert ("check", "setting", "words") not in shown, "With no voice, that would need reading"
    assert TimeInWords(Time(3, 30)).rivals().wrong.time == Time(4, 30)


def test_five_from_the_half_is_explained_as_that():
    assert TimeInWords(Time(3, 25)).minutes_hint(GERMAN).words.endswith("5 weniger, also 25.")


@pytest.mark.parametrize("lang", ["en", "es", "fr", "ar", "zh"])
def test_as_a_home_language_it_never_teaches_halb_or_the_ones_first(lang):
    helps = [
        str(entry)
        for key, entry in beside("de", catalogue(lang)).entries.items()
        if re.match(r"(ask|method|hint|solved|practise)\.|lessons\..*\.(say|why)-", key)
    ]
    own_ways = re.compile(r"\bhalb\b|hörst.*zuerst|zuerst hörst|undzwanzig|Buchstaben schr", re.I)
    assert list(filter(own_ways.search, helps)) == []


@pytest.mark.parametrize(
    ("minute", "words"), [(25, "fünf vor halb vier"), (35, "fünf nach halb vier")]
)
def test_cards_and_tiles_count_from_the_half_too(minute, words):
    time = Time(3, minute)
    assert PastTo(time).spoken(GERMAN) == SayTime(Analog(time)).answer_text(GERMAN) == words


def test_setting_halb_vier_as_4_30_is_answered_by_what_halb_means():
    question = SetHands.after_the_hour(TimeInWords(Time(3, 30)))
    hint = question.hint(Mistake.NEXT_HOUR, GERMAN)
    assert hint == question.figure.number_hint(GERMAN)
    assert "halb" in hint.words.lower()
