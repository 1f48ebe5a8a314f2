"""The settings that a grown-up makes for one child, and a home language beside the class's."""

import datetime
import json
import re

import pytest

from clockwidget import Time
from clockwidget.drawing.scenes.actions import Gesture
from clockwidget.drawing.scenes.model import Words, walk
from clockwidget.language.catalogue import catalogue
from clockwidget.language.dates import date_words
from clockwidget.language.home import beside
from clockwidget.language.prose import AuthorsText
from clockwidget.language.telling import length_words, with_half_day
from clockwidget.learner.access import Access
from clockwidget.links.collect import collect_link
from clockwidget.presenter.access import with_home_words
from clockwidget.questions.figures.times.model import Analog
from clockwidget.questions.hints import minutes_hint
from clockwidget.questions.kinds.say.model import SayTime
from clockwidget.questions.views.actions import Give
from tests.support.playing import give, next_gestures, play
from tests.support.tabs import COURSE, Device, Tab

OWN_WORDS = {
    "en": r"“(past|to)”|half past|quarter (past|to)|[ap]\.m\.",
    "es": r"«(y|menos|para)|\b[ap]\..m\.",
    "fr": "«.(moins|et quart)",
    "de": "„(halb|viertel|vor|nach)",
    "ar": "«(إلا|و»|والنصف|والربع|الثلث)",
    "zh": "“[差过月]”|一刻",
}


def set_up(*needs, home="", link="class=on&seed=7", device=None):
    tab = Tab(link, device or Device()).do("player-3", "codes", "access")
    tab.do(*(f"need-{need}" for need in needs))
    return (tab.fill(home_lang=home) if home else tab).do("close")


def bubble(tab):
    (words,) = (node for node in walk(tab.scene.page) if isinstance(node, Words) and node.lang)
    return words


def test_settings_stay_with_their_child_and_reach_no_other():
    tab = set_up("large", "slow", home="fr").do("open-oclock")
    assert (tab.reload().scene.needs, "home-language" in tab.controls) == ({"large", "slow"}, True)
    for step in ("who", "player-4"):
        assert (tab.do(step).scene.needs, "home-language" in tab.controls) == (set(), False)
    assert Tab("class=on", tab.device).do("player-3").scene.needs == {"large", "slow"}


def test_a_progress_code_takes_them_to_another_device_but_changes_none_made_there():
    code = set_up("contrast", "confirm", home="ar").do("codes").words("progress-code")
    new = Tab("class=on").do("player-3", "codes").fill(code=code).do("load", "mine", "close")
    assert (new.scene.needs, new.session.context.learner.access.home_lang) == (
        {"contrast", "confirm"},
        "ar",
    )
    own = set_up("still").do("codes").fill(code=code).do("load", "mine")
    assert own.scene.needs == {"still"}


def at_a_card(*needs):
    tab = set_up(*needs).do("open-number-words")
    tab.do("skip", "skip", "skip", "skip", if_offered=True)
    right = tab.state.attempt.step.right_answer
    return tab, f"pile-{right}", f"pile-{right % 12 + 1}"


def test_a_slip_of_the_finger_is_no_mistake_until_it_is_confirmed():
    tab, right, wrong = at_a_card("confirm")
    before = tab.state.attempt
    assert right not in tab.scene.likely
    assert tab.do(wrong).state.attempt == before
    assert [name for name, each in tab.controls.items() if getattr(each, "held", False)] == [wrong]
    attempt = tab.do(right, "check").state.attempt
    assert (attempt != before, attempt.outcome.first_try) == (True, True)


def test_a_confirmed_wrong_answer_counts_and_a_reload_confirms_nothing():
    tab, _, wrong = at_a_card("confirm")
    assert "check" not in tab.do(wrong).reload().controls
    assert tab.do(wrong, "check").state.attempt.outcome.missed


@pytest.mark.parametrize("slug", COURSE)
def test_any_lesson_is_finished_with_each_answer_confirmed(slug):
    tab = set_up("confirm").do(f"open-{slug}")
    for _ in range(100):
        if tab.state.attempt:
            give_and_confirm(tab)
    assert tab.state.result.stars == 3


def give_and_confirm(tab):
    for target, degrees in next_gestures(tab, None, None):
        answers = isinstance(tab.scene.action_for(Gesture(target)), Give) and target != "check"
        before = tab.state.attempt
        tab.do(target, degrees=degrees)
        if answers:
            assert tab.state.attempt == before
            tab.do("check")


def test_the_instruction_is_shown_and_said_at_home_and_the_lesson_stays_as_it_was():
    tab = set_up(home="es", device=Device(voices=("en", "es"))).do("open-numerals", "skip", "skip")
    before = tab.scene
    after = tab.do("home-language").scene
    assert (bubble(tab).lang, after.remark[0].lang, after.lang) == ("es", "es", "en")
    assert bubble(tab).text.endswith("¿Qué número es?")
    assert (after.speech, after.to_hear, after.announce) == (before.speech, before.to_hear, False)
    number = tab.state.attempt.step.right_answer
    assert catalogue("es").number(number) not in after.remark[0].text.lower()
    assert "home-words" not in tab.do("home-words").controls


def test_a_month_is_not_translated_where_its_name_would_be_its_number():
    tab = set_up(home="zh").do("open-months")
    months = catalogue("zh").listed("calendar.months")
    for _ in range(60):
        if (
            tab.state.attempt
            and not tab.state.at_the_table
            and tab.state.run.part != "show"
            and tab.state.attempt.step.kind != "order"
        ):
            text = bubble(tab.do("home-language")).text
            assert not [month for month in months if month in text]
        if tab.state.attempt:
            give(tab)


def test_a_home_language_that_is_the_lessons_has_no_button():
    assert "home-language" not in set_up(home="es-MX", link="class=on&lang=es").controls


def with_a_card_in_hand(tab):
    tab.do("open-partners", "player-1", "faces-numerals", "pile-13")
    rank = tab.state.table.held.rank
    return tab, f"pile-{rank}", f"pile-{rank % 12 + 1}"


def test_a_card_in_a_game_is_placed_only_once_it_is_confirmed():
    tab, right, wrong = with_a_card_in_hand(set_up("confirm"))
    assert tab.do(wrong, wrong).state.table.misses == 0
    assert len(tab.do(right, "check").state.table.game.turns) == 1


def test_in_a_game_the_home_language_has_the_hint_and_never_the_card():
    tab, right, _ = with_a_card_in_hand(set_up(home="es"))
    assert bubble(tab.do("home-language")).text == "¿Qué número es?"
    assert right.removeprefix("pile-") in bubble(tab.do("hint", "home-language")).text


@pytest.mark.parametrize(("home", "own_words"), OWN_WORDS.items())
def test_a_home_language_never_explains_its_own_words_for_the_lessons(home, own_words):
    entries = beside(home, catalogue("en" if home == "es" else "es")).entries
    # Before and after mean the same in any language, and the bubble's own question uses them.
    is_help = re.compile(
        r"(?!.*(before.(for|and).after|neighbours))(?:(ask|method|hint)\.|lessons\..*\.(say|why)-)"
    ).match
    helps = {key: str(entry) for key, entry in entries.items() if is_help(key)}
    assert [key for key, text in helps.items() if re.search(own_words, text, re.IGNORECASE)] == []


def test_each_voice_says_its_own_languages_words():
    home = beside("fr", catalogue("en"))
    date = date_words(datetime.date(2027, 3, 5), home)
    scene = with_home_words(Tab("").scene, home("ask.date", date=date), home)
    assert [(words.text.strip(), words.lang) for words in scene.remark] == [
        ("Trouve le", "fr"),
        ("March five.", "en"),
    ]
    scene = with_home_words(Tab("").scene, minutes_hint(Time(3, 10), home).words, home)
    (counted,) = scene.remark
    assert (counted.lang, counted.text.endswith("zéro, cinq, dix.")) == ("fr", True)


def test_an_example_about_the_lessons_words_is_explained_at_home():
    tab = set_up(home="es").do("open-quarters", "skip", "home-language")
    assert bubble(tab).text.startswith("Estas palabras quieren decir después de la hora.")


def test_a_teachers_words_in_the_classs_language_alone_keep_its_voice():
    home, words = beside("ar", catalogue("es")), AuthorsText((("en", "Look."), ("es", "Mira.")))
    ((text, wording),) = home.by_language(words.in_language(home))
    assert (text, wording.lang) == ("Mira.", "es")


def test_a_word_that_both_languages_have_is_said_by_the_home_voice():
    home = beside("fr", catalogue("en"))
    text = home("solved.length", length=length_words(25, home))
    assert [wording.lang for _, wording in home.by_language(text)] == ["fr"]


@pytest.mark.parametrize(("lang", "home"), [("en", "ar"), ("ar", "zh"), ("de", "fr"), ("zh", "es")])
def test_a_time_in_words_is_one_piece_in_the_classs_voice(lang, home):
    wording, question = beside(home, catalogue(lang)), SayTime(Analog(Time(3, 45)))
    pieces = wording.by_language(question.hint(None, wording).words)
    (said,) = (text for text, voice in pieces if voice.lang == lang)
    assert question.answer_text(catalogue(lang)) in said


def test_i_dont_know_is_confirmed_too():
    tab = set_up("confirm").do("open-placement")
    before = tab.state.placement
    assert tab.do("not-yet").state.placement == before
    assert tab.do("check").state.placement != before


def test_a_partner_has_their_own_settings_and_their_home_language_on_their_turn():
    device = set_up("confirm", home="ar").device
    tab = Tab("class=on&seed=7", device).do("player-4", "open-partners", "player-3")
    tab.do("faces-numerals", "pile-13")
    assert (tab.scene.needs, "home-language" in tab.controls) == ({"confirm"}, False)
    assert "home-language" in tab.do(f"pile-{tab.state.table.held.rank}", "check").controls
    assert tab.do("home").scene.needs == set()


def test_a_newer_code_replaces_the_settings_that_a_code_brought():
    first, second = set_up("large"), Tab("class=on").do("player-3", "codes")
    for needs in ({"large"}, {"large", "slow"}):
        second.fill(code=first.do("codes").words("progress-code")).do("load")
        assert second.do("mine", if_offered=True).scene.needs == needs
        first.do("access", "need-slow", "close")


@pytest.mark.parametrize(("lang", "home"), [("de", "en"), ("fr", "ar"), ("zh", "en"), ("ar", "fr")])
def test_a_time_with_its_part_of_the_day_is_all_in_the_classs_voice(lang, home):
    wording = beside(home, catalogue(lang))
    ((text, voice),) = wording.by_language(with_half_day(Time(2), wording))
    assert (text, voice.lang) == (with_half_day(Time(2), catalogue(lang)), lang)


def test_collect_brings_a_childs_settings_to_another_tablet():
    child = play(set_up("slow", home="zh").do("open-oclock")).session.context
    _, codes = collect_link("", child.child.school_class, [child.learner], "en")
    device = Device({f"device.1.scan.{codes}.0": json.dumps({"class": "", "codes": codes})})
    Tab("class=on&device=on", device).do("bring")
    assert Tab("player=3", device).session.context.learner.access == Access(
        frozenset({"slow"}), "zh"
    )
