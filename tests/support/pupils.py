"""Simulated pupils, who have only the scene's controls to work with."""

from clockwidget.clock.hands import Hands, turn_between
from clockwidget.clock.time import Time
from clockwidget.lessons.diagnosis import wrong_answers
from clockwidget.lessons.questions import Number, Task
from clockwidget.scene.model import Gesture


def do(activity, *targets, **details):
    """Make gestures that the scene really offers."""
    for target in targets:
        gesture = Gesture(target, **details)
        scene = activity.scene()
        assert scene.offers(gesture) or (target == "tick" and scene.tick_after is not None), target
        activity = activity.respond(gesture)
    return activity


def next_gesture(lesson, answer):
    """The next step towards giving this answer."""
    question = lesson.run.item.question
    if question.choices:
        return Gesture(f"choice-{[choice.answer for choice in question.choices].index(answer) + 1}")
    if question.task is Task.PILE:
        return Gesture(f"pile-{answer.value}")
    assert isinstance(answer, Hands)
    hour, minute = (
        turn_between(getattr(lesson.hands, h), getattr(answer, h)) for h in ("hour", "minute")
    )
    if lesson.geared:
        return Gesture("minute-hand", degrees=hour * 12) if hour else Gesture("check")
    if question.minute_hand and abs(minute) > question.step * 3:
        return Gesture("minute-hand", degrees=minute)
    return Gesture("hour-hand", degrees=hour) if abs(hour) > 3.75 else Gesture("check")


def give(lesson, answer):
    """Give an answer, and stay on whatever follows it."""
    while True:
        gesture = next_gesture(lesson, answer)
        lesson = do(lesson, gesture.target, degrees=gesture.degrees)
        if not gesture.degrees:
            return lesson


def sit(lesson, choose):
    """Play to the result. `choose` is given the lesson, and returns an answer to its question."""
    for _ in range(400):
        if lesson.given:
            lesson = do(lesson, "next")
        elif lesson.run.finished:
            return lesson
        else:
            lesson = give(lesson, choose(lesson))
    raise AssertionError("The pupil is stuck")


def always_right(lesson):
    return lesson.run.item.question.right_answer


def possible_answers(lesson):
    question = lesson.run.item.question
    if question.choices:
        return [choice.answer for choice in question.choices if choice.answer not in lesson.tried]
    if question.task is Task.PILE:
        return [Number(pile) for pile in range(1, 14 if lesson.run.item.game else 13)]
    return [Hands.at(Time(hour, minute)) for hour in range(12) for minute in range(0, 60, 15)]


def some_wrong_answer(lesson):
    return next(a for a in possible_answers(lesson) if not lesson.run.item.question.is_right(a))


def mistaken_answer(lesson, mistake):
    """What a child with this mistake answers here, if it makes a difference and can be given."""
    question = lesson.run.item.question
    answers = wrong_answers(question, mistake)
    return next((a for a in answers if not question.choices or a in possible_answers(lesson)), None)
