import pytest
from clockwidget.activities.base import Visit

from clockwidget import Deal, Game
from clockwidget.activities.solitaire.state import FACES, Solitaire
from tests.support.pupils import do


def next_tap(table):
    if table.choosing_swap:
        return f"pile-{min(table.game.swaps)}"
    return f"pile-{table.held.rank if table.held else table.game.source}"


def play_out(table):
    while not table.game.over:
        table = do(table, next_tap(table))
    return table


@pytest.mark.parametrize("mode", ["tap", "place"])
@pytest.mark.parametrize("rules", ["classic", "keep-going"])
def test_tapping_plays_the_engines_game(mode, rules):
    table = play_out(Solitaire.opened(42, rules=rules, mode=mode))
    assert table.game == Game(Deal.numbered(42), rules).finish()


@pytest.mark.parametrize("faces", FACES)
def test_every_lessons_faces_work_in_free_play(faces):
    table = do(Solitaire.opened("W3-1", mode="place"), "settings")
    table = play_out(do(do(table, "faces", text=faces), "close"))
    assert "You won" in table.scene().status
    assert ("King" in table.scene().status) == (faces == "cards")


def test_a_wrong_pile_changes_nothing_and_a_hint_shows_the_way():
    holding = do(Solitaire.opened(42, mode="place"), "pile-13")
    missed = do(holding, "pile-9")
    assert (missed.game, missed.held) == (holding.game, holding.held)
    assert missed.scene().motions
    current = [
        name
        for name, c in do(missed, "hint").scene().controls().items()
        if getattr(c, "current", 0)
    ]
    assert current == ["pile-5"]
    assert "It goes to 5 o'clock" in do(missed, "pile-2").scene().status


@pytest.mark.parametrize("mode", ["tap", "place"])
def test_watch_lets_the_player_pick_the_pile(mode):
    game = play_out(Solitaire.opened(42, rules="watch", mode=mode)).game
    assert game.swapped_with == 1


def test_autoplay_ticks_pauses_and_waits_for_the_swap():
    table = do(Solitaire.opened(42, rules="watch", mode="auto"), "play", "tick", "pause")
    assert (len(table.game.turns), table.scene().tick_after) == (1, None)
    table = do(table, "step", "speed", "play")
    while table.scene().tick_after is not None:
        table = do(table, "tick")
    assert table.choosing_swap
    assert do(table, "pile-8").scene().tick_after is not None


def test_a_loss_says_why_offers_to_go_on_and_is_tallied_once():
    lost = play_out(Solitaire.opened(42))
    assert "last King came with 5 cards still hidden" in lost.scene().status
    finished = play_out(do(play_out(do(lost, "undo")), "keep-going"))
    assert (finished.game.hidden, finished.wins, finished.games) == (0, 0, 1)
    won = play_out(do(finished, "winnable"))
    assert (won.game.rules, won.wins, won.games) == ("classic", 1, 2)


def test_undo_restart_and_new():
    start = Solitaire.opened(42, mode="place")
    moved = do(start, "card", "pile-5", "card")
    assert not do(moved, "undo").holding
    assert do(moved, "undo", "undo").game == do(moved, "restart").game == start.game
    assert do(moved, "new").game.turns == ()
    assert do(moved, "new", "new", "undo").game == moved.game


def test_settings_change_the_game_with_no_code():
    table = do(Solitaire.opened("W42"), "card", "settings", "back-owl", "mode-place", "lang-es")
    assert (len(table.game.turns), table.back, table.mode) == (1, "owl", "place")
    table = do(table, "rules-watch", "suits-2")
    assert (table.game.deal.label, table.game.rules) == ("W42-2", "watch")


@pytest.mark.parametrize("rules", ["classic", "watch"])
def test_a_new_kernel_resumes_at_every_point_of_a_game(rules):
    fresh = table = Solitaire.opened("5-2", rules=rules, mode="place")
    while table.game.hidden:
        table = do(table, "keep-going" if table.game.over else next_tap(table))
        resumed = fresh.visited(Visit(table.records(), reloaded=True))
        assert (resumed.game, resumed.held, resumed.games) == (table.game, table.held, table.games)


def test_a_link_to_a_deal_opens_that_deal_and_keeps_the_tally():
    lost = play_out(Solitaire.opened(42))
    for left in (lost, do(lost, "winnable", "card")):
        table = Solitaire.opened(42).visited(Visit(left.records()))
        assert (table.game, table.games) == (Game(Deal.numbered(42)), 1)
    assert do(table, "undo").game == left.game


def test_another_deal_does_not_resume_this_one():
    records = do(Solitaire.opened(42), "card").records()
    assert Solitaire.opened(43).visited(Visit(records)).game == Game(Deal.numbered(43))
