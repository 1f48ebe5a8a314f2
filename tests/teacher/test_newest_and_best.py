"""Where one pupil has several codes, which of them the teacher's report goes by."""

import pytest

from clockwidget.hosts.cli import main
from tests.support.class_lists import code

# Progress codes of a child who was never asked who they are.
PLACED_AT_OCLOCK = "KWHD-600W"
PLACED_AT_QUARTERS = "KMH8-A00K"
NEVER_PLACED = "K1S0-0006"
READS_THE_NEXT_HOUR = "KEJ1-DW68-1WAH-1QZM-1R"


@pytest.fixture
def report(tmp_path, capsys):
    def of(*codes, by="mistake"):
        file = tmp_path / "class.csv"
        file.write_text("".join(f"Ana,{each}\n" for each in codes))
        main(["results", str(file), "--by", by, "--retake", "ana"])
        return capsys.readouterr().out

    return of


@pytest.mark.parametrize(
    ("codes", "title"),
    [
        ((PLACED_AT_OCLOCK, PLACED_AT_QUARTERS), "Quarters"),
        ((PLACED_AT_QUARTERS, PLACED_AT_OCLOCK), "O'clock"),
        ((PLACED_AT_QUARTERS, PLACED_AT_OCLOCK, NEVER_PLACED), "O'clock"),
    ],
)
def test_the_newest_placement_wins(report, codes, title):
    lines = report(*codes, by="placement").splitlines()
    assert lines[1].split(maxsplit=1) == ["Ana", title]
    assert f"{title}: Ana" in lines


def test_a_newer_progress_code_clears_a_mistake(report):
    assert "Reads the next hour" in report(NEVER_PLACED, READS_THE_NEXT_HOUR)
    assert "Reads the next hour" not in report(READS_THE_NEXT_HOUR, NEVER_PLACED)


def test_a_star_from_any_try_lets_a_pupil_go_on(report):
    tries = code("oclock", 18), code("oclock", 6)
    assert "Half past: Ana" in report(PLACED_AT_OCLOCK, *tries, by="placement")


@pytest.mark.parametrize(("right", "is_ready"), [(17, False), (18, True)])
def test_ready_to_go_on_means_all_three_skills(report, right, is_ready):
    assert ("Ready to go on: Ana" in report(code("oclock", right))) == is_ready


def test_of_two_lessons_that_lack_a_skill_the_newer_is_tomorrows(report):
    oclock, half_past = code("oclock", 16), code("half-past", 16)
    assert "Half past: Setting both hands: Ana" in report(oclock, half_past).split("roups")[-1]
    assert "O'clock: Setting o'clock: Ana" in report(half_past, oclock).split("roups")[-1]
