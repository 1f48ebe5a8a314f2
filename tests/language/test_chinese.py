"""Simplified Chinese. The expected phrases are model-written, from the references' rules."""

import re

import pytest

from clockwidget import Time
from clockwidget.core.errors import UserError
from clockwidget.language.catalogue import catalogue
from clockwidget.language.home import beside
from clockwidget.language.speech import for_a_voice
from clockwidget.language.telling import past_to_phrase, time_sentence, with_half_day
from clockwidget.language.time_lists import all_times
from clockwidget.questions.kinds.say.model import PAST, TO, Phrase
from clockwidget.teacher.results import headings

ZH = catalogue("zh")


@pytest.mark.parametrize(
    ("minute", "usual", "first_way", "second_way"),
    [
        (0, "三点", "三点", "三点"),
        (5, "三点零五分", "三点过五分", "三点过五分"),
        (10, "三点十分", "三点过十分", "三点过十分"),
        (15, "三点一刻", "三点一刻", "三点一刻"),
        (20, "三点二十分", "三点过二十分", "三点过二十分"),
        (25, "三点二十五分", "三点过二十五分", "三点过二十五分"),
        (30, "三点半", "三点半", "三点半"),
        (35, "三点三十五分", "差二十五分四点", "四点差二十五分"),
        (40, "三点四十分", "差二十分四点", "四点差二十分"),
        (45, "差一刻四点", "差一刻四点", "四点差一刻"),
        (50, "三点五十分", "差十分四点", "四点差十分"),
        (55, "三点五十五分", "差五分四点", "四点差五分"),
    ],
)
def test_every_five_minutes(minute, usual, first_way, second_way):
    """Chinese Grammar Wiki, "Structure of times", has 零, 半, 一刻 and 差 before the hour.

    A reference grammar's section 49.1, "Clock time" (issuhub.com/view/index/30323), has 过, which
    never goes with 半, and 差 after the hour.
    """
    time = Time(3, minute)
    ways = ["".join(past_to_phrase(time, ZH, second_way=way)) for way in (False, True)]
    assert [time.words("zh"), *ways] == [usual, first_way, second_way]
    assert {Time.parse(words) for words in (usual, *ways)} == {time}
    if minute:
        tiles = Phrase(minute, PAST, 3) if minute <= 30 else Phrase(60 - minute, TO, 4)
        assert tiles.words(ZH) == first_way


@pytest.mark.parametrize(
    ("time", "words"),
    [
        ("2:00", "两点"),
        ("2:02", "两点零二分"),
        ("1:45", "差一刻两点"),
        ("14:30", "两点半"),
        ("12:00", "十二点"),
        ("0:20", "十二点二十分"),
        ("12:45", "差一刻一点"),
    ],
)
def test_irregular_hours(time, words):
    """Chinese Grammar Wiki has 两点 but 十二点, and "Clock time" has 两点零二分."""
    assert Time.parse(time).words("zh") == words


def test_every_minute_reads_back():
    """This needs no reference: the words, and the part of the day, must give their own time."""
    for time in map(Time.from_minutes, range(24 * 60)):
        assert Time.parse(time_sentence(time, ZH)) == Time(time.dial_hour, time.minute)
        assert Time.parse(with_half_day(time, ZH)) == time


def test_the_part_of_the_day_comes_first():
    """The names are CLDR's day periods, but for 半夜 and 早上. The order is the Grammar Wiki's."""
    assert [with_half_day(Time(hour, 45), ZH) for hour in (0, 2, 7, 9, 12, 15, 20)] == [
        "半夜12:45",
        "凌晨2:45",
        "早上7:45",
        "上午9:45",
        "中午12:45",
        "下午3:45",
        "晚上8:45",
    ]


@pytest.mark.parametrize(
    ("typed", "time"),
    [
        ("三点半", "3:30"),
        ("3点半", "3:30"),
        ("两点零五分", "2:05"),
        ("2点05", "2:05"),
        ("八点二十", "8:20"),
        ("七点整", "7:00"),
        ("十点钟", "10:00"),
        ("15时30分", "15:30"),
        ("下午3点45分", "15:45"),
        ("下午3：45", "15:45"),
        ("差一刻四点", "3:45"),
        ("差5分4点", "3:55"),
        ("四点差五分", "3:55"),
        ("三点三刻", "3:45"),
        ("3点1刻", "3:15"),
        ("七点过一刻", "7:15"),
        ("早上差一刻七点", "6:45"),
        ("晚上八点", "20:00"),
        ("晚上五点半", "17:30"),
        ("晚上12点", "0:00"),
        ("凌晨两点", "2:00"),
        ("零点十五分", "0:15"),
        ("中午十一点半", "11:30"),
        ("中午12点", "12:00"),
        ("中午", "12:00"),
        ("午夜", "0:00"),
        ("今天中午一点", "13:00"),
    ],
)
def test_typed_times(typed, time):
    """The forms are those of the Grammar Wiki and "Clock time", which has 三刻, and in digits."""
    assert Time.parse(typed) == Time.parse(time)


@pytest.mark.parametrize("typed", ["两小时", "半小时", "二十分钟", "三点六十分", "十二月"])
def test_what_is_not_a_time_of_day(typed):
    """These have no reference. They are lengths of time, a minute too many and a month."""
    with pytest.raises(UserError):
        Time.parse(typed)


def test_a_typed_list():
    """This has no reference. Its separators have no spaces round them."""
    listed = all_times("三点半、差一刻四点和五点，9:00到10:00")
    assert [each.time.digits() for each in listed] == ["3:30", "3:45", "5:00", "9:00", "10:00"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("现在是2:00，也就是两点。", "现在是两点。"),
        ("14:05就是下午2:05。", "十四点零五分就是下午两点零五分。"),
        ("2:02", "两点零二分"),
        ("2小时是120分钟。", "两小时是一百二十分钟。"),
        ("22是2个十和2个一。", "二十二是两个十和两个一。"),
        ("二月是第2个月。", "二月是第二个月。"),
        ("12点", "十二点"),
        ("105秒，110秒，102秒，365天", "一百零五秒，一百一十秒，一百零二秒，三百六十五天"),
        ("1分钟30秒，2分钟2秒", "一分三十秒，两分零二秒"),
        ("2分钟是120秒。", "两分钟是一百二十秒。"),
        ("写成02，写成00", "写成零二，写成零零"),
        ("60 + 30", "六十加三十"),
        ("+10, −5", "加十，减五"),
    ],
)
def test_spoken_lines(text, said):
    """The times follow the references above. 两 elsewhere and 分 before 秒 are from none."""
    assert for_a_voice(text, ZH) == said


def test_going_on_is_never_worded_as_going_backwards():
    """This has no reference. 往后数 counts on, but 往后跳 jumps backwards."""
    assert [key for key, entry in ZH.entries.items() if re.search("往后[跳走拨]", str(entry))] == []


def test_as_a_home_language_it_explains_no_character():
    """This needs no reference: a lesson in another language has no characters on its cards."""
    is_help = re.compile(r"(ask|method|hint|solved|practise)\.|lessons\..*\.(say|why)-").match
    has_own_words = re.compile("汉字|横是|“[十二差过月]").search
    helps = beside("zh", catalogue("en")).entries.items()
    assert [key for key, entry in helps if is_help(key) and has_own_words(str(entry))] == []


def test_a_class_lists_headings():
    """These headings are model-written, from no reference."""
    ranks = [headings.pupil_rank(each) for each in ("学生姓名", "姓名", "学生", "学号", "序号")]
    assert ranks == [0, 1, 2, 3, headings.UNKNOWN]
    for heading in ("家长姓名", "班主任", "班级名称", "学校"):
        assert headings.pupil_rank(heading) == headings.SOMEONE_ELSE
    assert all(map(headings.is_a_class, ("班级", "学生班级")))
    assert all(map(headings.is_a_seat, ("学号", "座位号")))
    assert headings.is_a_family_name("姓")
    assert not headings.is_a_family_name("姓名")
    assert headings.suggests_codes("成绩码")
    assert not headings.suggests_codes("班级代码")
