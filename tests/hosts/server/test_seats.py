import pytest

from clockwidget.hosts.server.seats import Seats, Visitor


class Room:
    """Seats with a clock that the test moves."""

    def __init__(self, limit):
        self.now = 0
        self.seats = Seats(limit, lambda: self.now)

    def wait(self, seconds):
        self.now += seconds
        self.seats.expire()

    def arrive(self, device, *, browser=True, **who):
        seat, _ = self.seats.take(Visitor(device, **who))
        if seat:
            self.seats.served(seat, f"{device}'s kernel")
            if browser:
                self.seats.seen(seat, shown=True)
        return seat

    @property
    def devices(self):
        return [seat.device for seat in self.seats.taken]


@pytest.fixture
def room():
    return Room(2)


def test_a_reload_keeps_its_seat_from_one_who_is_waiting(room):
    seat, _ = room.arrive("a"), room.arrive("b")
    room.seats.close(seat)
    room.wait(7)
    assert not room.seats.has_room(Visitor("c"))
    assert not room.arrive("c")
    assert room.arrive("a")


def test_a_reload_needs_no_goodbye(room):
    room.arrive("a"), room.arrive("b")
    assert room.arrive("a")
    assert room.devices == ["b", "a"]


def test_a_slow_reload_is_not_taken_for_a_preview(room):
    room.arrive("a"), room.arrive("b")
    room.arrive("a", browser=False, has_cookie=True)
    room.wait(30)
    assert not room.arrive("c")


def test_the_desk_is_the_last_of_a_teachers_pages_to_give_way(room):
    desk = room.arrive("t", is_teacher=True, wants_desk=True)
    for _ in range(3):
        room.wait(1)
        assert room.arrive("t", is_teacher=True)
    assert desk in room.seats.taken


def test_a_closed_page_frees_its_seat(room):
    seat, _ = room.arrive("a"), room.arrive("b")
    room.seats.close(seat)
    room.wait(9)
    assert room.arrive("c")


@pytest.mark.parametrize(("asleep", "devices"), [(20, "ab"), (119, "ab"), (121, "bc")])
def test_a_sleeping_device_keeps_its_seat_for_two_minutes(room, asleep, devices):
    _, awake = room.arrive("a"), room.arrive("b")
    for _ in range(asleep):
        room.wait(1)
        room.seats.seen(awake)
    room.arrive("c")
    assert room.devices == [*devices]


def test_a_preview_gives_way_but_a_page_on_its_way_does_not(room):
    room.arrive("preview", browser=False), room.arrive("a")
    assert not room.arrive("b")
    room.wait(6)
    assert room.arrive("b")
    assert room.devices == ["a", "b"]


def test_a_second_tab_gives_way_to_a_first_and_the_one_in_front_stays(room):
    front, _ = room.arrive("a"), room.arrive("a")
    room.wait(1)
    room.seats.seen(front, shown=True)
    assert room.arrive("b")
    assert front in room.seats.taken
    assert not room.seats.has_room(Visitor("a")), (
        "The closed tab would push the other out, for ever"
    )


def test_the_teacher_always_gets_in_and_is_never_pushed_out(room):
    room.arrive("a"), room.arrive("b")
    assert room.arrive("t", is_teacher=True)
    assert room.arrive("t", is_teacher=True)
    assert not room.arrive("a")
    assert room.devices == ["t", "t"]
