import pytest

from clockwidget import Deal, Game
from clockwidget.activities.solitaire.faces import Faces
from clockwidget.activities.solitaire.state import SolitaireState
from tests.support.playing import give
from tests.support.pupils import AlwaysWrong
from tests.support.tabs import COURSE, Tab


def table(deal, device=None, **settings):
    return Tab(SolitaireState.opened(deal, **settings), device)


def next_tap(state):
    if state.choosing_swap:
        return f"pile-{min(state.game.swaps)}"
    return f"pile-{state.held.rank if state.held else state.game.source}"


def play_out(tab):
    while not tab.state.game.over:
        tab = give(tab) if tab.state.attempt else tab.do(next_tap(tab.state))
    return tab


@pytest.mark.parametrize("mode", ["tap", "place"])
@pytest.mark.parametrize("rules", ["classic", "keep-going"])
def test_tapping_plays_the_engines_game(mode, rules):
    played = play_out(table(42, rules=rules, mode=mode)).state.game
    assert played == Game(Deal.numbered(42), rules).finish()


@pytest.mark.parametrize("faces", Faces.names(COURSE))
def test_every_lessons_faces_work_in_free_play(faces):
    tab = play_out(table("W3-1", mode="place").do("settings").fill(faces=faces).do("close"))
    assert "You won" in tab.status
    assert ("King" in tab.status) == (faces == "cards")


def test_a_lessons_card_asks_for_the_whole_time_before_it_goes_home():
    tab = table("7-1", mode="place", faces=Faces(COURSE["minutes"])).do("card", "pile-10")
    assert tab.status.endswith("Now the minutes.")
    assert give(tab, AlwaysWrong()).do("hint").state.game.turns == ()
    assert len(give(tab).state.game.turns) == 1


def test_a_wrong_pile_changes_nothing_and_a_hint_shows_the_way():
    tab = table(42, mode="place").do("pile-13", "pile-9")
    assert (tab.state.game.turns, str(tab.state.held)) == ((), "5C")
    assert tab.scene.motions
    assert "It goes to 5 o'clock" in tab.do("pile-2").status
    current = [name for name, c in tab.do("hint").controls.items() if getattr(c, "current", 0)]
    assert current == ["pile-5"]


@pytest.mark.parametrize("mode", ["tap", "place"])
def test_watch_lets_the_player_pick_the_pile(mode):
    assert play_out(table(42, rules="watch", mode=mode)).state.game.swapped_with == 1


def test_autoplay_ticks_pauses_and_waits_for_the_swap():
    tab = table(42, rules="watch", mode="auto").do("play", "tick", "pause")
    assert (len(tab.state.game.turns), tab.scene.tick) == (1, None)
    assert tab.do("step", "speed", "play", "settings").scene.tick is None
    tab.do("close")
    while tab.scene.tick:
        tab.do("tick")
    assert tab.state.choosing_swap
    assert tab.do("pile-8").scene.tick


def test_a_loss_says_why_offers_to_go_on_and_is_tallied_once():
    tab = play_out(table(42))
    assert "last King came with 5 cards still hidden" in tab.status
    finished = play_out(play_out(tab.do("undo")).do("keep-going")).state
    assert (finished.game.hidden, finished.wins, finished.games) == (0, 0, 1)
    won = play_out(tab.do("winnable")).state
    assert (won.game.rules, won.wins, won.games) == ("classic", 1, 2)


def test_undo_restart_and_new():
    def moved():
        return table(42, mode="place").do("card", "pile-5", "card")

    assert not moved().do("undo").state.holding
    start = Game(Deal.numbered(42))
    assert moved().do("undo", "undo").state.game == moved().do("restart").state.game == start
    assert moved().do("new").state.game.turns == ()
    assert moved().do("new", "new", "undo").state.game == start.step()


def test_settings_change_the_game_with_no_code():
    tab = table("W42").do("card", "settings", "back-owl", "mode-place", "lang-es")
    assert (len(tab.state.game.turns), tab.state.back, tab.state.mode) == (1, "owl", "place")
    game = tab.do("rules-watch", "suits-2").state.game
    assert (game.deal.label, game.rules) == ("W42-2", "watch")


@pytest.mark.parametrize("rules", ["classic", "watch"])
def test_a_new_kernel_resumes_at_every_point_of_a_game(rules):
    tab = table("5-2", rules=rules, mode="place")
    while tab.state.game.hidden:
        left = tab.do("keep-going" if tab.state.game.over else next_tap(tab.state)).state
        resumed = tab.reload().state
        assert (resumed.game, resumed.held, resumed.games) == (left.game, left.held, left.games)


@pytest.mark.parametrize("then", [(), ("winnable", "card")])
def test_a_link_to_a_deal_opens_that_deal_and_keeps_the_tally(then):
    left = play_out(table(42)).do(*then)
    tab = table(42, left.device)
    assert (tab.state.game, tab.state.games) == (Game(Deal.numbered(42)), 1)
    assert not then or tab.do("undo").state.game == left.state.game


def test_another_deal_does_not_resume_this_one():
    assert table(43, table(42).do("card").device).state.game == Game(Deal.numbered(43))
