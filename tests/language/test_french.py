"""French, model-written. The expected phrases were checked against these references.

- "Expression de l'heure", aprenentatge.recursos.uoc.edu/continguts/PID_00215195/def3.html: the
  twelve five-minute steps, midi and minuit, and du matin, de l'après-midi and du soir.
- locale/fr.py in github.com/codl/fuzztime: the hours' names, and "moins" from 35 minutes on.
- rtl.fr, "L'heure et demie, la demi-heure et les demis de mêlée" (23 March 2019), which quotes the
  Académie française on "et demie", and gives "midi et demi" and "minuit et demi".
- forum.wordreference.com, thread 2571496: minutes are feminine, as in "midi vingt et une".
"""

import re

import pytest

from clockwidget import Time
from clockwidget.language.catalogue import catalogue
from clockwidget.language.home import beside
from clockwidget.language.speech import for_a_voice
from clockwidget.language.telling import length_words, time_solution, with_half_day
from clockwidget.language.time_lists import all_times
from clockwidget.questions.kinds.say.model import PAST, TO, Phrase
from clockwidget.teacher.results import headings

FRENCH = catalogue("fr")
DAY = [Time.from_minutes(minute) for minute in range(24 * 60)]


def test_the_twelve_five_minute_steps():
    assert [Time(3, minute).words("fr") for minute in range(0, 60, 5)] == [
        "trois heures",
        "trois heures cinq",
        "trois heures dix",
        "trois heures et quart",
        "trois heures vingt",
        "trois heures vingt-cinq",
        "trois heures et demie",
        "quatre heures moins vingt-cinq",
        "quatre heures moins vingt",
        "quatre heures moins le quart",
        "quatre heures moins dix",
        "quatre heures moins cinq",
    ]


@pytest.mark.parametrize(
    ("time", "words"),
    [
        (Time(0), "minuit"),
        (Time(0, 15), "minuit et quart"),
        (Time(0, 30), "minuit et demi"),
        (Time(0, 45), "une heure moins le quart"),
        (Time(1, 1), "une heure une"),
        (Time(1, 30), "une heure et demie"),
        (Time(3, 37), "trois heures trente-sept"),
        (Time(11, 45), "midi moins le quart"),
        (Time(12), "midi"),
        (Time(12, 21), "midi vingt et une"),
        (Time(12, 30), "midi et demi"),
        (Time(13), "une heure"),
        (Time(23, 50), "minuit moins dix"),
    ],
)
def test_irregular_hours_and_odd_minutes(time, words):
    assert time.words("fr") == words


def test_every_time_is_read_back_from_its_words_and_from_its_part_of_the_day():
    for time in DAY:
        assert Time.parse(time.words("fr")).digits() == time.digits()
        assert Time.parse(with_half_day(time, FRENCH)).minutes == time.minutes


def test_a_phrase_that_a_child_builds_is_the_usual_one():
    for time in (Time(hour, minute) for hour in range(1, 13) for minute in range(5, 60, 5)):
        past = Phrase(time.minute, PAST, time.dial_hour)
        to = Phrase(60 - time.minute, TO, time.dial_hour % 12 + 1)
        assert (to if time.minute > 30 else past).words(FRENCH) == time.words("fr")


@pytest.mark.parametrize(
    ("typed", "digits"),
    [
        ("15h45", "15:45"),
        ("15 H 45", "15:45"),
        ("3 h", "03:00"),
        ("3\u00a0h\u00a005", "03:05"),
        ("9 h 30 min", "09:30"),
        ("2 heures", "02:00"),
        ("Il est trois heures pile.", "03:00"),
        ("trois heures moins le quart", "02:45"),
        ("3h moins 10", "02:50"),
        ("trois heures trois quarts", "03:45"),
        ("vingt et une heures trente-et-une", "21:31"),
        ("dix heures sept", "10:07"),
        ("dix-sept heures", "17:00"),
        ("zéro heure quinze", "00:15"),
        ("à midi et demi", "12:30"),
        ("midi et demie", "12:30"),
        ("minuit moins dix", "23:50"),
        ("8 heures du soir", "20:00"),
        ("4h de l\u2019apres-midi", "16:00"),
        ("deux heures et quart du matin", "02:15"),
    ],
)
def test_typed_times(typed, digits):
    assert Time.parse(typed).digits(24) == digits


@pytest.mark.parametrize(
    ("typed", "times"),
    [
        ("3h45, midi et demi et une heure et quart", ["03:45", "12:30", "01:15"]),
        ("vingt et une heures et 8 h", ["21:00", "08:00"]),
        ("de 9h à 10h30", ["09:00", "10:30"]),
        ("9h-10h", ["09:00", "10:00"]),
        ("3 h 45 4 h 15", ["03:45", "04:15"]),
    ],
)
def test_typed_lists(typed, times):
    assert [each.time.digits(24) for each in all_times(typed)] == times


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        (time_solution(Time(3), FRENCH), "Il est trois heures."),
        (time_solution(Time(1, 21), FRENCH), "Il est une heure vingt et une."),
        (time_solution(Time(4, 5), FRENCH), "Il est quatre heures cinq."),
        (with_half_day(Time(20), FRENCH), "huit heures du soir"),
        (with_half_day(Time(0), FRENCH), "minuit"),
        (with_half_day(Time(0, 15), FRENCH), "minuit quinze"),
        (with_half_day(Time(12, 21), FRENCH), "midi vingt et une"),
        (with_half_day(Time(13, 5), FRENCH), "une heure cinq de l'après-midi"),
        (FRENCH("solved.noon"), "douze heures en plein jour, c'est midi."),
        (length_words(81, FRENCH), "une heure vingt et une minutes"),
        (FRENCH("calendar.date", count=1, day=1, month="août"), "premier août"),
        ("00:15, 12:30, 21:00", "zéro heure quinze, douze heures trente, vingt et une heures"),
        ("07\u00a0h, 00\u00a0h, 21\u00a0h", "sept heures, zéro heure, vingt et une heures"),
        ("4:30 avant midi", "quatre heures trente, avant midi"),
        ("Recule de 1 heure.", "Recule d'une heure."),
        ("31 minutes, 31 jours", "trente et une minutes, trente et un jours"),
        ("le 1 mai, le 21 mai", "le premier mai, le vingt et un mai"),
        ("61, 70, 71, 77", "soixante et un, soixante-dix, soixante et onze, soixante-dix-sept"),
        ("80, 81, 91, 96", "quatre-vingts, quatre-vingt-un, quatre-vingt-onze, quatre-vingt-seize"),
        ("101, 200, 275", "cent un, deux cents, deux cent soixante-quinze"),
        ("300 secondes, 365 jours", "trois cents secondes, trois cent soixante-cinq jours"),
        (FRENCH.count(10_031), "10\u00a0031"),
    ],
)
def test_spoken_lines(text, spoken):
    assert for_a_voice(text, FRENCH) == spoken


def test_a_class_lists_headings():
    pupils = ["Nom", "Prénom", "Élève", "Nom de l'élève", "NOM Prénom", "Nom de famille", "N°"]
    others = ["Nom de la classe", "Nom de l'école", "Nom de l'enseignante", "Adresse de messagerie"]
    assert all(headings.pupil_rank(each) < headings.UNKNOWN for each in pupils)
    assert all(headings.pupil_rank(each) == headings.SOMEONE_ELSE for each in others)
    family_names = [each for each in pupils if headings.is_a_family_name(each)]
    assert family_names == ["Nom", "Nom de l'élève", "Nom de famille"]
    assert headings.is_a_class("Classe")
    assert headings.is_a_seat("Numéro d'appel")
    assert headings.suggests_codes("Résultat")
    assert not headings.suggests_codes("Code postal")


@pytest.mark.parametrize(
    ("phrase", "tiles"),
    [
        (Phrase(10, PAST, 3), ["trois heures", "", "dix"]),
        (Phrase(30, PAST, 3), ["trois heures", "et", "demie"]),
        (Phrase(30, PAST, 12), ["midi", "et", "demi"]),
    ],
)
def test_each_tile_is_a_word_of_the_phrase(phrase, tiles):
    wording = catalogue("fr")
    assert [phrase.word(part, wording) for part in phrase.parts(wording)] == tiles


def test_a_semicolon_has_one_no_break_space_before_it():
    assert FRENCH("solved.order", order="mai; juin").endswith("mai\u00a0; juin")
    assert "moins\u00a0; après" in FRENCH("reteach.roman_order")


@pytest.mark.parametrize("lang", ["en", "es", "de", "ar", "zh"])
def test_as_a_home_language_it_quotes_none_of_its_own_time_words(lang):
    own_words = re.compile(r"«.(moins|et.quart|dix|deux|du matin)|la demie|et demi", re.IGNORECASE)
    is_help = re.compile(r"(ask|method|hint|solved|practise)\.|lessons\..*\.(say|why)-").match
    entries = beside("fr", catalogue(lang)).entries
    assert [key for key in entries if is_help(key) and own_words.search(str(entries[key]))] == []
