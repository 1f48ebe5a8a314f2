"""Earning stars quickly, for tests that are about whose they are and not about the lesson."""

from dataclasses import replace
from urllib.parse import urlencode

from clockwidget.questions.attempt import Help, Outcome
from tests.support.playing import play
from tests.support.pupils import AlwaysWrong
from tests.support.tabs import Tab


def earn(tab, slug, lacking=None):
    """From the menu, play a lesson through with every skill but `lacking`, and give its code.

    All but the last answer are written straight into the open run, which is far quicker.
    """
    session = tab.do(f"open-{slug}").session
    if "resume" in tab.controls:
        session = tab.do("resume").session
    run, wrong = session.state.run, Outcome(Help.TRY_AGAIN, missed=True)

    def onward(run):
        is_missed = run.item.scored and lacking is not None and run.item.skill == lacking
        return run.advanced(wrong if is_missed else Outcome())

    while not run.advanced(Outcome()).finished:
        if (further := onward(run)).finished:
            break
        run = further
    state = replace(session.state, run=run, attempt=run.attempt(), at_the_table=False)
    tab.presenter.session = replace(session, state=state)
    tab.send({"type": "hello"})
    pupil = AlwaysWrong() if lacking is not None and run.item.skill == lacking else None
    return play(tab, pupil).words("result-code")


def skills(tab):
    """Each skill that the child at this tab has, as its lesson and its place."""
    return skills_in(tab.session.context.learner.progress)


def skills_in(progress):
    return {(slug, place) for slug, places in progress.shown for place in places}


def every_skill(*slugs):
    return {(slug, place) for slug in slugs for place in range(3)}


def at_the_menu(school_class, number, device=None, open_tab=Tab):
    """A child who has come by their card, and has said no to any work that isn't theirs."""
    tab = open_tab(urlencode({"class": school_class, "player": number}), device)
    while "not-mine" in tab.controls:
        tab.do("not-mine")
    return tab.do("home") if "home" in tab.controls else tab


def with_stars(school_class, number, *slugs, device=None, open_tab=Tab):
    tab = at_the_menu(school_class, number, device, open_tab)
    for slug in slugs:
        earn(tab, slug)
        tab.do("home")
    return tab
