"""Arabic's times, plurals, speech and headings.

The phrases were checked against these:
- allthearabicyouneverlearnedthefirsttimearound.com/p3/how-to-tell-time: the hours, الربع and النصف.
- sughayyirah.wordpress.com, under "time": the five-minute steps, with إلا from 40 minutes on.
- arabic.fi/time/02:53: إلا with a count of minutes that isn't a five.
- The Arabic tests of ovos-date-parser: how minutes and lengths agree with their nouns.
"""

import re

import pytest

from clockwidget.clock.time import Time
from clockwidget.core.errors import UserError
from clockwidget.language.catalogue import catalogue
from clockwidget.language.home import beside
from clockwidget.language.speech import for_a_voice, read_off
from clockwidget.language.telling import past_to_phrase, time_sentence, with_half_day
from clockwidget.language.time_lists import all_times
from clockwidget.questions.figures.times.model import PastTo
from clockwidget.questions.kinds.say.model import PAST, TO, Phrase
from clockwidget.teacher.results import headings

ARABIC = catalogue("ar")

WORDS = {
    (3, 0): "الثالثة تمامًا",
    (3, 5): "الثالثة وخمس دقائق",
    (3, 10): "الثالثة وعشر دقائق",
    (3, 15): "الثالثة والربع",
    (3, 20): "الثالثة والثلث",
    (3, 25): "الثالثة وخمس وعشرون دقيقة",
    (3, 30): "الثالثة والنصف",
    (3, 35): "الثالثة وخمس وثلاثون دقيقة",
    (3, 40): "الرابعة إلا ثلثًا",
    (3, 45): "الرابعة إلا ربعًا",
    (3, 50): "الرابعة إلا عشر دقائق",
    (3, 55): "الرابعة إلا خمس دقائق",
    (1, 0): "الواحدة تمامًا",
    (11, 30): "الحادية عشرة والنصف",
    (0, 10): "الثانية عشرة وعشر دقائق",
    (12, 45): "الواحدة إلا ربعًا",
    (6, 1): "السادسة ودقيقة واحدة",
    (6, 2): "السادسة ودقيقتان",
    (6, 12): "السادسة واثنتا عشرة دقيقة",
    (6, 48): "السابعة إلا اثنتي عشرة دقيقة",
    (2, 53): "الثالثة إلا سبع دقائق",
    (6, 58): "السابعة إلا دقيقتين",
}

TYPED = {
    "الثالثة والنصف": (3, 30),
    "الساعة الرابعة إلا ربعًا": (3, 45),
    "الساعه الرابعه الا ربع": (3, 45),
    "الثالثة والثلث": (3, 20),
    "الثالثة وثلاث دقائق": (3, 3),
    "الرابعة إلا الثلث": (3, 40),
    "الثالثة والنصف إلا خمس دقائق": (3, 25),
    "الثالثة والنصف وخمس دقائق": (3, 35),
    "الثالثة و خمسة و عشرون دقيقة": (3, 25),
    "الثانية عشرة": (12, 0),
    "الثانية وعشرة": (2, 10),
    "ثلاثة ونص": (3, 30),
    "الساعة 3 و20 دقيقة": (3, 20),
    "٣:٤٥ م": (15, 45),
    "7:30 ص": (7, 30),
    "في تمام الساعة الثامنة مساءً": (20, 0),
    "الواحدة ظهرًا": (13, 0),
    "الواحدة بعد منتصف الليل": (1, 0),
    "الثانية عشرة ليلًا": (0, 0),
    "منتصف الليل": (0, 0),
}

SPOKEN = {
    "الساعة 3:00، أي الثالثة تمامًا.": "الساعة الثالثة تمامًا.",
    "8:00 مساءً": "الثامنة مساءً",
    "ما زلنا في الساعة 12.": "ما زلنا في الساعة الثانية عشرة.",
    "من 9:40 إلى 10:02": "من التاسعة وأربعين دقيقة إلى العاشرة ودقيقتين",
    "3 دقائق, 3 أيام": "ثلاث دقائق، ثلاثة أيام",
    "هنا 11 نقطة.": "هنا إحدى عشرة نقطة.",
    "ربع الساعة 15 دقيقة.": "ربع الساعة خمس عشرة دقيقة.",
    "بعد 12 ساعة": "بعد اثنتي عشرة ساعة",
    "تقدم 25 دقيقة": "تقدم خمسًا وعشرين دقيقة",
    "بعد الرقم 10 بـ4 علامات": "بعد الرقم عشرة بأربع علامات",
    "السنة 365 يومًا": "السنة ثلاثمئة وخمسة وستون يومًا",
    "ساعتين.": "ساعتان.",
    "الساعة 4:05، أي الرابعة وخمس دقائق.": "الساعة الرابعة وخمس دقائق.",
    "كانت الساعة 4:45.": "كانت الساعة الرابعة وخمسًا وأربعين دقيقة.",
    "تساوي 240 ثانية": "تساوي مئتين وأربعين ثانية",
    "تساوي 48 ساعة": "تساوي ثمانيًا وأربعين ساعة",
    "وتقدّم ساعتين و25 دقيقة": "وتقدّم ساعتين وخمسًا وعشرين دقيقة",
    "ثم اقفز 1 أخرى.": "ثم اقفز دقيقة أخرى.",
    "ثم اقفز 2 أخرى.": "ثم اقفز دقيقتين أخريين.",
    "ثم اقفز 10 أخرى.": "ثم اقفز عشر دقائق أخرى.",
    "ثم ارجع 12 أخرى.": "ثم ارجع اثنتي عشرة دقيقة أخرى.",
    "ثم ارجع 25 أخرى.": "ثم ارجع خمسًا وعشرين دقيقة أخرى.",
    "ابحث عن يوم 1 مايو.": "ابحث عن يوم الأول من مايو.",
    "يقع 12 مارس": "يقع الثاني عشر من مارس",
    "اليوم هو 31 يوليو.": "اليوم هو الحادي والثلاثون من يوليو.",
    "إنه يوم الأحد، 25 يونيو.": "إنه يوم الأحد، الخامس والعشرين من يونيو.",
    "نجمتان من 3.": "نجمتان من ثلاث.",
    "مع «و» نزيد": "مع «وَ» نزيد",
}


@pytest.mark.parametrize(("time", "words"), WORDS.items())
def test_a_time_in_words(time, words):
    assert Time(*time).words("ar") == words


@pytest.mark.parametrize(("text", "time"), TYPED.items())
def test_a_typed_time(text, time):
    assert Time.parse(text) == Time(*time)


@pytest.mark.parametrize("text", ["ثلث", "دقيقتان", "3 ساعات", "مرحبا"])
def test_what_is_not_a_time(text):
    with pytest.raises(UserError):
        Time.parse(text)


def test_every_way_of_telling_a_time_reads_back():
    for time in map(Time.from_minutes, range(24 * 60)):
        told = [time.words("ar"), time_sentence(time, ARABIC)]
        told.append(read_off(time.dial_hour, time.minute, ARABIC))
        if time.minute % 5 == 0:
            told += ["".join(past_to_phrase(time, ARABIC, second_way=way)) for way in (False, True)]
        for text in told:
            assert Time.parse(text) == Time(time.dial_hour, time.minute), text
        assert Time.parse(with_half_day(time, ARABIC)) == time


def test_a_list_is_split_only_before_an_hour():
    listed = all_times("الثالثة والنصف والرابعة و الربع، 9:00 ص إلى 1:00 م")
    assert [each.time for each in listed] == [Time(3, 30), Time(4, 15), Time(9), Time(13)]


def test_a_built_phrase_is_joined_and_inflected():
    assert Phrase(20, PAST, 3).words(ARABIC) == "الثالثة والثلث"
    assert Phrase(15, TO, 4).words(ARABIC) == "الرابعة إلا ربعًا"
    assert Phrase(25, TO, 4).words(ARABIC) == "الرابعة إلا خمسًا وعشرين دقيقة"


def test_the_six_plural_forms():
    assert [ARABIC("device.players", count=count) for count in (0, 1, 2, 3, 11, 100)] == [
        "لا يوجد لاعبون على هذا الجهاز.",
        "على هذا الجهاز لاعب واحد.",
        "على هذا الجهاز لاعبان.",
        "على هذا الجهاز 3 لاعبين.",
        "على هذا الجهاز 11 لاعبًا.",
        "على هذا الجهاز 100 لاعب.",
    ]


@pytest.mark.parametrize(("text", "spoken"), SPOKEN.items())
def test_what_a_voice_is_given(text, spoken):
    assert for_a_voice(text, ARABIC) == spoken


def test_a_class_lists_headings():
    best_first = ["اسم الطالبة", "الإسم", "التلميذ", "الرقم", "الوصف", "اسم ولي الأمر"]
    assert [headings.pupil_rank(each) for each in best_first] == [0, 1, 2, 3, 4, 5]
    assert headings.pupil_rank("الاسم والصف") == 1
    assert all(map(headings.is_a_class, ["الصف", "اسم الفصل", "الشعبة"]))
    assert not headings.is_a_class("الوصف")
    assert all(map(headings.suggests_codes, ["الرمز", "النتائج"]))
    assert not any(map(headings.suggests_codes, ["رمز الصف", "الرمز البريدي"]))
    assert headings.is_a_family_name("اسم العائلة")
    assert headings.is_a_seat("رقم الجلوس")


def test_a_third_has_its_own_hint_only_where_it_is_said():
    wording, time = catalogue("ar"), Time(3, 20)
    assert "ثلث الساعة 20 دقيقة" in PastTo(time).minutes_hint(wording).words
    assert "ثلث" not in PastTo(time, second_way=True).minutes_hint(wording).words


def test_beside_another_language_it_names_none_of_its_own_words():
    names = [*ARABIC.listed("calendar.months"), *ARABIC.listed("calendar.days")]
    own = re.compile("|".join([*names, "ثلث", "الآحاد أولًا", "«(?!بعد»|قبل»|صفر»|{)"]))
    is_help = re.compile(r"(ask|method|hint|solved|practise)\.|lessons\..*\.(say|why)-").match
    entries = beside("ar", catalogue("en")).entries
    assert [key for key, text in entries.items() if is_help(key) and own.search(str(text))] == []
