import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from clockwidget import Deal, Game
from clockwidget.activities.solitaire.faces import Faces
from clockwidget.activities.solitaire.state import SolitaireState
from clockwidget.activities.solitaire.tally import Tally
from clockwidget.hosts.sessions import system_random
from tests.support.playing import give
from tests.support.pupils import AlwaysWrong
from tests.support.tabs import COURSE, Device, Tab


def any_deal(**settings):
    return SolitaireState.opened(system_random().short_seed(), is_set=False, **settings)


def table(deal, device=None, **settings):
    state = any_deal(**settings) if deal is None else SolitaireState.opened(deal, **settings)
    return Tab(state, device)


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


@pytest.mark.parametrize("faces", COURSE.face_names)
def test_every_lessons_faces_work_in_free_play(faces):
    tab = play_out(table("W3-1", mode="place").do("settings").fill(faces=faces).do("close"))
    assert "You won" in tab.status
    assert ("crown" in tab.status) == (faces != "cards")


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
    assert (finished.game.hidden, finished.tally) == (0, Tally(0, 1))
    won = play_out(tab.do("winnable")).state
    assert (won.game.rules, won.tally) == ("classic", Tally(1, 2))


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
        assert (resumed.game, resumed.held, resumed.tally) == (left.game, left.held, left.tally)


@pytest.mark.parametrize("then", [(), ("winnable", "card")])
def test_a_link_to_a_deal_opens_that_deal_and_keeps_the_tally(then):
    left = play_out(table(42)).do(*then)
    tab = table(42, left.device)
    assert (tab.state.game, tab.state.tally.games) == (Game(Deal.numbered(42)), 1)
    assert not then or tab.do("undo").state.game == left.state.game


def test_another_deal_does_not_resume_this_one():
    assert table(43, table(42).do("card").device).state.game == Game(Deal.numbered(43))


def test_a_game_that_is_put_aside_comes_back_with_its_rules_and_counts_once():
    tab = play_out(play_out(table("1-1")).do("keep-going", "new", "undo"))
    assert (tab.state.tally, tab.state.rules, tab.state.game.hidden) == (Tally(0, 1), "classic", 0)
    tab = play_out(play_out(table("W42-1")).do("undo", "new", "undo"))
    assert tab.state.tally == Tally(1, 1)


def test_the_tally_agrees_with_the_latest_ending():
    tab, endings = table("4-2", rules="watch"), set()
    while not tab.state.choosing_swap:
        tab.do(next_tap(tab.state))
    turns = len(tab.state.game.turns)
    for pile in [*tab.state.game.swaps] * 2:
        won = "You won" in play_out(tab.do(f"pile-{pile}")).status
        assert tab.state.tally == Tally(won, 1)
        endings.add(won)
        tab.do(*["undo"] * (len(tab.state.game.turns) - turns), "card")
    assert endings == {True, False}


MOVES = ("finish", "turn", "undo", "keep-going", "new", "winnable", "reload", "menu")


@settings(max_examples=60)
@given(st.sampled_from(["classic", "watch"]), st.lists(st.sampled_from(MOVES), max_size=16))
def test_whatever_is_done_a_game_counts_once(rules, moves):
    tab, endings, dealt = Tab(f"rules={rules}").do("settings", "suits-1", "close"), {}, set()
    for move in moves:
        if move == "finish":
            play_out(tab)
        elif move == "reload":
            tab.reload()
        elif move == "menu":
            tab.do("home", "open-play")
        elif move == "turn" and not tab.state.game.over:
            tab.do(next_tap(tab.state))
        elif move in tab.controls:
            tab.do(move)
        game = tab.state.game
        if move in ("new", "winnable"):
            assume(game.deal not in dealt)  # By chance, a fresh deal may be an earlier one.
        dealt.add(game.deal)
        if game.over:
            endings[game.deal] = game.won
        assert (tab.state.tally, tab.state.rules) == (
            Tally(sum(endings.values()), len(endings)),
            rules,
        )


def test_the_settings_outlast_a_finished_game():
    tab = Tab("lesson=play").do("settings", "mode-place", "rules-keep-going", "suits-1", "back-owl")
    play_out(tab.do("close")).do("home", "open-play")
    for state in (tab.state, Tab("lesson=play", tab.device).state):
        chosen = (state.mode, state.game.rules, state.game.deal.suits, state.back)
        assert (chosen, state.game.turns) == (("place", "keep-going", 1, "owl"), ())


@pytest.mark.parametrize(("rules", "other"), [("watch", "classic"), ("classic", "watch")])
def test_a_teachers_link_gives_the_next_child_its_own_rules_and_mode(rules, other):
    link = f"deal=42-1&rules={rules}&mode=place"
    first = play_out(Tab(link).do("settings", f"rules-{other}", "mode-tap", "back-owl", "close"))
    state = Tab(link, first.device).state
    assert (state.game.rules, state.mode, state.back) == (rules, "place", "owl")


def test_a_notebook_saved_before_a_second_run_comes_back_at_the_latest_game():
    tab = table(None).do("card")
    saved_widget = tab.presenter
    tab.send({"type": "goodbye"})
    tab.run_again(any_deal()).do("settings", "suits-1", "close")
    left = play_out(tab).do("winnable", "card").state
    tab.presenter = saved_widget
    tab.send({"type": "hello", "query": "", "reloaded": True})
    assert (tab.state.game, tab.state.tally) == (left.game, left.tally)
    moved = tab.do("card").state.game
    assert table(None, tab.device).state.game == moved


def test_a_cell_that_is_run_again_gives_what_it_names():
    tab = table(None, suits=1, mode="place").do("settings", "suits-4", "mode-auto", "back-owl")
    state = tab.run_again(any_deal(suits=1, mode="place")).state
    assert (state.game.deal.suits, state.mode, state.back) == (1, "place", "owl")


def test_running_the_cell_again_keeps_the_settings_the_tally_and_the_game_for_undo():
    tab = play_out(table(None).do("settings", "suits-1", "mode-place", "back-owl", "close"))
    left = tab.do("winnable", "card").do(next_tap(tab.state)).state
    again = tab.run_again(any_deal()).run_again(any_deal()).state
    assert (again.game.turns, again.game.deal.suits, again.mode) == ((), 1, "place")
    assert (again.tally, again.back) == (left.tally, "owl")
    assert tab.reload().do("undo").state.game == left.game
    assert tab.run_again(any_deal(back="sun")).state.back == "sun"


def test_tables_that_are_opened_in_different_ways_keep_their_own_games():
    device, links = Device(), [f"lesson=play&faces={name}" for name in COURSE.face_names]
    games = [Tab(link, device).do("card").state for link in links]
    reopened = [Tab(f"{link}&class=off", device).state for link in links]
    assert [(each.game, each.holding) for each in reopened] == [(g.game, g.holding) for g in games]


def test_only_the_fifty_latest_tables_are_kept():
    device = Device()
    for deal in range(60):
        device.minute += 1
        Tab(f"deal={deal}&class=off", device).do("card")
        Tab("deal=0&class=off", device).do("undo", "card")
    assert sum(".game." in name for name in device.stored) == 50
    turned = [len(Tab(f"deal={n}&class=off", device).state.game.turns) for n in (0, 10, 11)]
    assert turned == [1, 0, 1]
