import pytest
from hypothesis import given
from hypothesis import strategies as st

from clockwidget import Deal, Game

# Deal numbers are in teachers' links. These cards may never change.
PINNED = {
    "42": "5H 3S AS TD 2H 3H QC 8C QS KS KD TS AC 2S 7D JS JC 4S 9H 4H AH KC 8D 3D 7H AD "
    "9D 2D 5D JD 9C 2C TH QD 4D QH 6H 9S 6S JH TC 4C 3C 7C 7S 5S 6D 8S 6C KH 8H 5C",
    "1-1": "8H JH 4H 7H 3H KH AH QH 5H TH 9H 2H 6H",
    "W42": "KC AD 4S QC TC JS AS 2D AC KH 8C TH 8S 7H 5H 7C QS 8D TS QD 8H 6S 9C JH 9H 5D "
    "6D 7S JD 2S TD 5S 4H 4C KS 4D 2H KD 3D 3C 7D QH 2C 3S 9S 5C 3H AH JC 6C 6H 9D",
    "W42-2": "7S 5H QH 5S KH AH 3H 2H 7H AS 4S 8H JH 4H 9H JS TH TS 2S 8S QS 9S KS 6H 3S 6S",
}
CARDS = PINNED["42"]


@pytest.mark.parametrize("label", PINNED)
def test_a_label_names_the_same_cards_for_good(label):
    deal = Deal.of(label)
    assert (str(deal), deal.label) == (PINNED[label], label)


def test_numbers_and_labels_agree():
    assert Deal.numbered(42) == Deal.of(42) == Deal.of(" #42 ") == Deal.parse(CARDS)
    assert Deal.winning(42, suits=2) == Deal.of("w42 - 2") == Deal.of("W42", suits=2)


@given(st.integers(0, 10**20 - 1), st.integers(1, 4))
def test_a_winning_deal_wins_and_reads_back(number, suits):
    deal = Deal.winning(number, suits)
    assert Game(deal).finish().won
    assert Deal.parse(str(deal)) == Deal.of(deal.label) == deal


@pytest.mark.parametrize(
    "typed",
    [
        CARDS.lower(),
        CARDS.replace("T", "10"),
        CARDS.replace(" ", ", ") + ",",
        CARDS.replace(" ", "\r\n"),
        CARDS.replace(" ", ""),
        CARDS.replace(" ", "\u00a0"),
        "\ufeff" + CARDS.replace(" ", ";\t"),
        CARDS.translate(str.maketrans("HSDC", "♥♠♦♣")),
        CARDS.translate(str.maketrans("HSDC", "♡♤♢♧")),
        CARDS.replace("H", "♥\ufe0f").replace("S", " ♠"),
        str(CARDS.split()),
    ],
)
def test_parse_takes_what_people_type(typed):
    assert str(Deal.parse(typed)) == CARDS


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (CARDS.replace("QD ", ""), "missing: QD"),
        (CARDS.replace("QD", "QH"), "doubled: QH; missing: QD"),
        (CARDS.replace("QD", "QX"), r"Unknown card 'QX' \(card 34\)"),
        (CARDS.replace("QD", "11D"), "Unknown card '11D'"),
        (PINNED["1-1"].replace("KH", ""), "missing: KH"),
        ("", "no cards"),
        ("AH " * 1000, "at most 2,000"),
        (None, "must be text"),
    ],
)
def test_parse_names_the_fault(typed, cause):
    with pytest.raises(ValueError, match=cause):
        Deal.parse(typed)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((-1,), "not -1"),
        ((True,), "not True"),
        ((2.5,), "not 2.5"),
        ((10**5000,), "not ±10.5000"),
        ((1, 5), "from 1 to 4, not 5"),
        (("42", 0), "from 1 to 4, not 0"),
        (("42-9",), "from 1 to 4, not 9"),
        (("42-2", 3), "has 2 suit"),
        (("lucky",), "a label such as"),
    ],
    ids=range(9),
)
def test_bad_numbers_are_refused(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Deal.of(*arguments)
