import subprocess
import sys
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clockwidget import Deal, Game
from clockwidget.engine.cards import deck

# The sample from the UVa Online Judge's problem 170, in dealing order.
UVA = Deal.parse("""
    3C 6C QD TC 5C AC 7D JC KD 6H AH 7C AS
    9C 6S 4C 3S 8C 3D 8H JS 7S 5S 9S 4S 6D
    5D 4D AD 5H 4H 2C TD QS 2S JD 7H JH 9D
    KC KS TH 2H 9H KH 3H 2D QH 8D 8S QC TS
""")

deals = st.integers(1, 4).flatmap(lambda suits: st.permutations(deck(suits))).map(Deal)
rule_sets = st.sampled_from(["classic", "watch", "keep-going"])


def at_the_swap(deal):
    game = Game(deal, "watch")
    while not game.swaps:
        game = game.step()
    return game


def test_the_known_sample():
    game = Game(UVA).finish()
    first, last = game.turns[0], game.turns[-1]
    assert (str(first.card), first.source, first.target) == ("TS", 13, 10)
    assert (len(game.turns), str(last.card), game.over, game.won) == (44, "KD", True, False)


@given(deals)
def test_a_deal_wins_exactly_when_every_bottom_card_leads_to_the_centre(deal):
    def reaches_centre(pile):
        for _ in range(13):
            pile = pile if pile == 13 else deal.cards[pile - 1].rank
        return pile == 13

    assert Game(deal).finish().won == all(map(reaches_centre, range(1, 13)))


@given(deals, rule_sets)
def test_no_card_is_lost_or_doubled_and_every_game_ends(deal, rules):
    game = Game(deal, rules)
    for _ in deal.cards:
        game = game if game.over else game.step()
        lying = [
            card for pile in range(1, 14) for card in game.face_down(pile) + game.face_up(pile)
        ]
        assert sorted(map(str, lying)) == sorted(map(str, deal.cards))
    assert game.over
    assert all(turn.target == turn.card.rank for turn in game.turns)
    assert game.won == (len(game.turns) == len(deal.cards) and game.turns[-1].card.rank == 13)


@given(deals)
def test_going_on_after_a_loss_is_the_keep_going_game(deal):
    classic, whole = Game(deal).finish(), Game(deal, "keep-going").finish()
    assert classic.keep_going().finish() == whole
    assert (whole.hidden, whole.won, whole.restarts == 0) == (0, classic.won, classic.won)


def test_keep_going_restarts_from_one_oclock_and_then_clockwise():
    game = Game(Deal.parse("2H AH 3H 4H"), "keep-going").finish()
    assert [(turn.source, turn.target) for turn in game.turns] == [(4, 4), (1, 2), (2, 1), (3, 3)]
    assert game.restarts == 2


def test_keep_going_restarts_about_twice():
    restarts = mean(Game(Deal.numbered(n), "keep-going").finish().restarts for n in range(1500))
    assert restarts == pytest.approx(2.18, abs=0.1)


def test_watch_plays_the_chosen_piles_bottom_card_and_buries_the_king():
    game = at_the_swap(UVA)
    assert len(game.turns) == 43
    for pile in game.swaps:
        swapped = game.step(swap_with=pile)
        assert (swapped.turns[-1].card, swapped.turns[-1].source) == (UVA.cards[pile - 1], pile)
        assert str(swapped.face_down(pile)[0]) == "KD"
        assert [str(turn.card) for turn in swapped.finish().turns].count("KD") == 1


def test_watch_picks_the_tallest_pile_and_the_lowest_hour_on_a_tie():
    for number in range(30):
        deal = Deal.numbered(number)
        if not Game(deal).finish().won:
            game = at_the_swap(deal)
            tallest = [
                pile for pile, height in game.swaps.items() if height == max(game.swaps.values())
            ]
            assert game.step().swapped_with == min(tallest)


def test_a_step_leaves_the_old_game_alone():
    game = Game(UVA)
    assert game.step().previous is game
    assert game == Game(UVA) != game.step()
    assert hash(game.step()) == hash(Game(UVA).step())
    with pytest.raises(AttributeError):
        game.turns = ()


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Game(UVA, "clasic"), "'classic', 'watch', 'keep-going', not 'clasic'"),
        (lambda: Game(42), "must be a Deal"),
        (lambda: Game(UVA).finish().step(), "game is over"),
        (lambda: Game(UVA).step(swap_with=7), "needs a swap on offer"),
        (lambda: at_the_swap(UVA).step(swap_with=13), "swap_with must be one of"),
    ],
)
def test_misuse_is_explained(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()


def test_the_engine_and_its_pictures_load_no_widget_library():
    program = (
        "import sys; from clockwidget import Deal, Game, Time;"
        "Game(Deal.numbered(1))._repr_svg_(); Time.parse('noon').words();"
        "print({'ipywidgets', 'ipycanvas', 'anywidget', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
