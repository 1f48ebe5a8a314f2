"""The gestures that give an answer, and whole lessons played with them."""

from clockwidget.clock.hands import turn_between
from tests.support.pupils import Expert


def gestures(attempt, answer):
    """Each target, with the degrees to turn it by if it is a hand."""
    step = attempt.step
    match step.kind:
        case "card":
            return [(f"pile-{answer}", 0)]
        case "choose":
            return [(f"choice-{answer + 1}", 0)]
        case "oclock":
            return [("choice-1" if answer else "choice-2", 0)]
        case "half-day":
            taps = [(f"choice-{2 * place + pm + 1}", 0) for place, pm in enumerate(answer)]
            return taps if len(answer) == 1 else [*taps, ("check", 0)]
        case "set":
            return [*_turns(step, attempt.draft or step.start, answer), ("check", 0)]
    keys = (
        str(answer)
        if step.kind == "number"
        else [*[answer.hour] * (not step.hour_given), *answer.minutes]
    )
    return [
        *[("erase", 0)] * (3 if attempt.draft else 0),
        *((f"key-{key}", 0) for key in keys),
        ("check", 0),
    ]


def _turns(step, hands, wanted):
    short, long = turn_between(hands.hour, wanted.hour), turn_between(hands.minute, wanted.minute)
    if step.geared:
        return [("minute-hand", 12 * short or 1)]
    turns = [("hour-hand", short)] * step.short_hand + [("minute-hand", long)] * step.long_hand
    return [(hand, degrees or 360) for hand, degrees in turns]


def next_gestures(tab, pupil=None):
    """Those that answer the step on the screen, or else move on from it."""
    attempt = tab.state.attempt
    if attempt.done:
        return [("next", 0)]
    return gestures(attempt, (pupil or Expert()).answer(attempt.step))


def give(tab, pupil=None):
    for target, degrees in next_gestures(tab, pupil):
        tab.do(target, degrees=degrees)
    return tab


def play(tab, pupil=None, until=lambda state: False):
    """Go on to the result, or until the state is the one wanted. Help is always followed."""
    while (attempt := tab.state.attempt) and not until(tab.state):
        give(tab, None if attempt.help else pupil)
    return tab


def after(items):
    return lambda state: len(state.run.outcomes) >= items


def at(part, kind=None):
    return lambda state: state.run.part == part and kind in (None, state.attempt.step.kind)
