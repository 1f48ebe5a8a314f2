"""The teacher's classes, and the book that keeps their results."""

import re
from itertools import count
from urllib.parse import parse_qs, urlencode, urlsplit

import pypdfium2
import pytest
import zxingcpp

from clockwidget.hosts.cli import main
from clockwidget.learner.classes import SchoolClass
from clockwidget.learner.record_table import SCAN
from clockwidget.learner.records import as_text
from clockwidget.links.collect import collect_link
from clockwidget.teacher.desk.entries import Surroundings
from clockwidget.teacher.desk.state import DeskState
from tests.support.boards import Classroom
from tests.support.class_lists import TODAY, code, read
from tests.support.earning import earn, with_stars
from tests.support.tabs import Device, Tab

A, B = SchoolClass.named("2A 2026"), SchoolClass.named("2B 2026")
OLDER = "T6J05-2M2606"


def stamped(player, right, slug="oclock", school_class=A, **stamp):
    return code(slug, right, class_number=school_class.number, player=player, **stamp)


def new_desk(device=None, **around):
    return Tab(DeskState.opened(Surroundings(**around)), device or Device(today=TODAY))


def named(desk, name):
    if "class-new" in desk.controls:
        desk.do("class-new")
    return desk.fill(class_name=name).do("class-keep")


@pytest.fixture
def desk():
    return named(new_desk(), A.name).do("tab-results")


def tomorrow(desk):
    """The book in a new tab, on the next day."""
    desk.device.today += 1
    return new_desk(desk.device).do("tab-results")


def stars(desk):
    return {row[0]: row[1:] for row in desk.state.summary(desk.session.context).skills_table[1:]}


def test_the_desk_asks_once_and_every_link_card_and_group_carries_the_class():
    desk = new_desk().fill(class_name="2A 2026")
    assert "class=2A+2026" in desk.words("address")
    desk = new_desk(desk.device)
    assert "class-name" not in desk.controls
    cards = desk.do("player-cards").scene.download.content
    first_page = pypdfium2.PdfDocument(cards)[0].render(2).to_pil()
    links = [each.text for each in zxingcpp.read_barcodes(first_page)]
    links.append(desk.do("tab-own").fill(quiz_times="3:00").words("address"))
    desk.do("tab-results").fill(list=stamped(7, 9)).do("by-mistake")
    links.append(desk.controls["copy-1"].action.text)
    assert [parse_qs(urlsplit(link).query)["class"] for link in links] == [["2A 2026"]] * 10


def test_a_new_year_is_one_step_and_keeps_the_old_one(desk):
    named(desk.fill(list=stamped(7, 18)), "2A 2027")
    assert (stars(desk), desk.controls["list"].value) == ({}, "")
    assert "class=2A+2027" in new_desk(desk.device).words("address")
    assert stars(tomorrow(desk).fill(open_class=A.key)) == {"Lion 7": ("★★★",)}


def test_a_name_that_is_half_typed_makes_no_class():
    desk = new_desk()
    for text in ("2", "2A", "2A 2026"):
        desk.fill(class_name=text)
    assert dict(desk.do("tab-print").controls["open-class"].options) == {A.key: "2A 2026"}


def test_a_name_whose_codes_would_look_like_another_classs_is_refused(desk):
    twin = next(f"Oak {n}" for n in count() if SchoolClass.named(f"Oak {n}").number == A.number)
    for name, cause in ((twin, "would look like"), ("1", "on or off")):
        assert cause in named(desk, name).words("problem")
        assert desk.state.classes.open == A


def test_results_outlast_the_tab_and_names_do_not(desk):
    desk.fill(list=f"Zoltan {stamped(7, 16)}\nYara Owl 2 {OLDER}\nXena {OLDER}").fill(size="8")
    assert list(stars(desk)) == ["Zoltan", "Yara", "Xena"]
    later = tomorrow(desk)
    assert stars(later) == {"Owl 2": ("", "☆☆☆"), "Lion 7": ("★★☆", "")}
    assert "Not played yet: Fox 1, Frog 3, Cat 4, Dolphin 5, Bee 6, Rabbit 8" in later.words()
    assert not re.search("Zoltan|Yara|Xena", repr(desk.device.stored))


def test_the_book_keeps_what_leaves_the_list_and_counts_nothing_twice(desk):
    first, second = stamped(7, 12), stamped(7, 18, try_number=1)
    desk.fill(list=first).fill(list="").do(
        "file", text="form.csv", content=f"{second}\n{first}".encode()
    )
    assert tomorrow(desk).fill(list=second).status == "Results: 2. Lines to check: 0."


def test_correcting_a_typed_animal_corrects_the_book(desk):
    desk.fill(list=f"Lion 7 {OLDER}").fill(list=f"Lion {OLDER}").fill(list=f"Owl 2 {OLDER}")
    assert list(stars(tomorrow(desk))) == ["Owl 2"]


def test_another_classs_codes_go_to_its_own_book_as_soon_as_its_name_is_known(desk):
    desk.fill(list=f"{stamped(7, 9)}\n{stamped(7, 18, school_class=B)}")
    assert stars(desk) == {"Lion 7": ("☆☆☆",)}
    assert "Your book doesn't have this class" in desk.do("shown-2").words()
    later = tomorrow(named(desk, B.name))
    assert stars(later) == {"Lion 7": ("★★★",)}
    assert stars(later.fill(open_class=A.key)) == {"Lion 7": ("☆☆☆",)}


def test_a_mark_from_paper_reaches_the_skills_the_groups_and_the_csv(desk):
    desk.fill(list=stamped(2, 16), size="3").do(
        "by-paper", "mark-2-3", "mark-3-1", "mark-1-1", "mark-1-1"
    )
    assert "mark-2-1" not in desk.controls
    assert "Not played this lesson: Fox 1, Frog 3" in desk.words()
    later = tomorrow(desk)
    assert stars(later) == {"Owl 2": ("★★✓",), "Frog 3": ("✓☆☆",)}
    saved = read(later.do("csv").scene.download.content)
    assert (saved.skills_table[1:], saved.lines_to_check) == (
        (("Owl 2", "★★✓"), ("Frog 3", "✓☆☆")),
        [],
    )
    assert "Ready to go on (1) Owl 2" in later.do("by-mistake").words()


@pytest.fixture
def book(desk):
    desk.fill(list=f"{stamped(7, 16)}\nOwl 2 {OLDER}", size="28").do("by-paper", "mark-7-3")
    named(desk, B.name).fill(list=stamped(7, 9, "roman", B))
    return desk.do("book-save").scene.download.content


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_one_download_opens_whole_on_another_host_and_again_changes_nothing(book, encoding):
    other = new_desk(on_binder=True).do("tab-results")
    assert "may be gone next time" in other.words("problem")
    for _ in range(2):
        other.do("file", text="class-book (1).json", content=book.decode().encode(encoding))
        assert other.status == "The file's 2 classes are in your book."
        assert other.do("book-save").scene.download.content == book
    assert stars(tomorrow(other).fill(open_class=A.key))["Lion 7"] == ("★★✓", "")


def test_the_command_reads_a_book(book, tmp_path, capsys):
    (tmp_path / "book.json").write_bytes(book)
    assert main(["results", str(tmp_path / "book.json")]) == 0
    assert re.findall("== (.*) ==", capsys.readouterr().out) == [A.name, B.name]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda book: book[:-9], "cut short"),
        (lambda book: book.replace(b"T6J05", b"T6J06"), "changed"),
        (lambda book: book.replace(b'"7":', b'"41":'), "changed"),
        (lambda book: b'{"cells": []}', "not a class book"),
        (lambda book: book.replace(b'"format":1', b'"format":2'), "newer"),
        (lambda book: book + b" " * 5_000_000, "too large"),
    ],
)
def test_a_spoilt_book_is_refused_whole(book, spoil, cause):
    other = new_desk().do("tab-results").do("file", text="book.json", content=spoil(book))
    assert (cause in other.status, other.device.stored) == (True, {})


@pytest.mark.parametrize(
    ("fields", "left"),
    [
        (
            {"whom": "7", "which": stamped(7, 18).replace("-", "")},
            {"Owl 2": ("★☆☆",), "Lion 7": ("☆☆☆",)},
        ),
        ({"whom": "7"}, {"Owl 2": ("★☆☆",)}),
        ({"whom": "all"}, {}),
    ],
)
def test_the_teacher_erases_a_result_a_child_or_a_class(desk, fields, left):
    desk.fill(list=f"{stamped(7, 9, day=TODAY - 1)} {stamped(7, 18)} {stamped(2, 12)}")
    desk = tomorrow(desk).do("book-erase").fill(**fields)
    assert "fresh-yes" not in desk.controls
    assert stars(tomorrow(desk.fill(word="erase").do("fresh-yes"))) == left


def test_the_boards_results_stay_in_the_book_with_no_board(tmp_path):
    room = Classroom(tmp_path / "board.sqlite")
    with_stars(A.name, 7, "roman", open_tab=room.pupil)
    assert stars(tomorrow(named(room.teacher(), A.name))) == {"Lion 7": ("★★★",)}


def test_two_desks_on_one_device_lose_nothing_of_each_others(desk):
    other = new_desk(desk.device).do("tab-results")
    desk.fill(list=stamped(7, 12))
    other.fill(list=stamped(7, 18, "roman"))
    assert stars(tomorrow(desk.fill(list=stamped(2, 9)))) == {
        "Owl 2": ("☆☆☆", ""),
        "Lion 7": ("★☆☆", "★★★"),
    }


def test_a_full_browser_says_so_and_the_download_still_has_everything(desk):
    desk.device.full = True
    desk.fill(list=stamped(7, 12)).look_again()
    assert "can't save right now" in desk.words("problem")
    assert stamped(7, 12).replace("-", "").encode() in desk.do("book-save").scene.download.content


def test_a_name_that_is_rubbed_out_leaves_the_class_that_was_open(desk):
    desk.do("class-new").fill(class_name="3").fill(class_name="")
    assert desk.state.classes.open == A


def test_a_classmates_line_with_the_same_older_code_takes_nothing_from_the_book(desk):
    desk.fill(list=f"Lion 7 {OLDER}\nOwl 2 {OLDER}").fill(list=f"Owl 2 {OLDER}")
    assert stars(tomorrow(desk)).keys() == {"Lion 7", "Owl 2"}


def test_erasing_a_child_says_when_a_list_still_has_them(desk):
    desk.fill(list=stamped(7, 18)).do("book-erase").fill(whom="7", word="erase").do("fresh-yes")
    assert "still has this child's codes" in desk.status


def collect(tab, phone):
    """Store the tab's Collect link as the collect page does."""
    _, codes = collect_link("", A, [tab.session.context.learner], "en")
    name = SCAN.of(codes.partition(".")[0], codes.count(".")).stored_name
    phone.stored[name] = as_text({"class": A.name, "codes": codes})


@pytest.mark.parametrize("is_opened_between", [True, False])
def test_stars_that_are_given_back_leave_the_book_at_the_next_scan(desk, is_opened_between):
    guest = Tab(device=Device(today=TODAY))
    earn(guest, "roman")
    lion = Tab(urlencode({"class": A.name, "player": 7}), guest.device).do("mine")
    earn(lion, "oclock")
    collect(lion, desk.device)
    if is_opened_between:
        assert stars(tomorrow(desk)) == {"Lion 7": ("★★★", "★★★")}
    collect(lion.do("home", "codes", "give-back"), desk.device)
    assert stars(tomorrow(desk)) == {"Lion 7": ("★★★",)}
