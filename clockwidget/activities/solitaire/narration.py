"""Free play in words: the prompt on show, the screen reader's status, and what is spoken."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from clockwidget.activities.page import sentences
from clockwidget.engine.cards import Card
from clockwidget.language.table import pile_name, playing_card_name
from clockwidget.lessons.course import COURSE
from clockwidget.lessons.figures import Figure
from clockwidget.lessons.plan import card_figure
from clockwidget.lessons.questions import Question, Task
from clockwidget.lessons.wording import figure_name, prompt, read_aloud

if TYPE_CHECKING:
    from clockwidget.activities.solitaire.state import Solitaire


@dataclass(frozen=True)
class Narration:
    prompt: str
    status: str
    speech: str
    announce: bool


def narration(state: "Solitaire") -> Narration:
    say, game = state.say, state.game
    shown = _prompt(state)
    status = sentences(_news(state), shown, _where_next(state))
    if state.sheet == "help":
        steps = (say(f"help.{step}") for step in ("turn", "place", "end", "courts"))
        return Narration(shown, status, sentences(*steps), state.event == "sheet")
    if state.held:
        speech = sentences(_aloud(state, len(game.turns), state.held), shown)
    elif state.event in ("turn", "place", "drop") and not game.over:
        # After the first move the child knows what to do, and hears only the card.
        speech = _aloud(state, len(game.turns) - 1, game.turns[-1].card) or shown
    else:
        speech = shown
    chatter = state.playing and state.speed > 1 and not state.holding
    news = state.event in ("deal", "resume", "turn", "pick", "miss", "hint") or (
        game.over and state.event in ("place", "drop")
    )
    return Narration(shown, status, speech, news and not chatter and not state.sheet)


def figure_of(state: "Solitaire", turn: int, pile: int) -> Figure | None:
    """The lesson's picture on a card, or None with ordinary cards."""
    unit = COURSE.get(state.faces)
    return card_figure(unit, state.game.deal, turn, pile) if unit else None


def card_name(state: "Solitaire", turn: int, card: Card) -> str:
    figure = figure_of(state, turn, card.rank)
    return figure_name(figure, state.say) if figure else playing_card_name(card, state.say)


def star_suffix(state: "Solitaire") -> str:
    """Lesson cards have stars for Kings, and the wording follows."""
    return "" if state.faces == "cards" else "_star"


def _aloud(state: "Solitaire", turn: int, card: Card) -> str:
    figure = figure_of(state, turn, card.rank)
    return (
        read_aloud(figure, state.say) if figure else state.say.listed("cards.ranks")[card.rank - 1]
    )


def _prompt(state: "Solitaire") -> str:
    say, game, star = state.say, state.game, star_suffix(state)
    if game.over:
        ending = "won" if game.won else "lost" if game.hidden else "finished"
        count = game.hidden or game.restarts
        return say(f"ending.{ending}{star if ending != 'finished' else ''}", count=count)
    if state.choosing_swap:
        return say(f"game.swap{star}")
    if state.held:
        if state.event == "hint":
            return say("game.goes_to", pile=pile_name(game, state.held.rank, say))
        figure = figure_of(state, len(game.turns), state.held.rank)
        asked = prompt(Question(Task.PILE, figure), say) if figure else say("game.where")
        return sentences(say("game.not_there"), asked) if state.event == "miss" else asked
    if state.mode == "auto":
        return say("game.watching" if state.playing else "game.press_play")
    if game.turns and game.source != game.turns[-1].target:
        return sentences(say("game.jump"), say("game.tap"))
    return say("game.tap")


def _news(state: "Solitaire") -> str:
    say, game = state.say, state.game
    if state.event == "pick" and state.held:
        return say("game.in_hand", card=card_name(state, len(game.turns), state.held))
    if state.event in ("turn", "place", "drop"):
        turn = game.turns[-1]
        name = card_name(state, len(game.turns) - 1, turn.card).rstrip(".")
        placed = say("game.placed", card=name, pile=pile_name(game, turn.target, say))
        return sentences(
            placed, say("game.hour_done") if turn.target in game.finished_hours else ""
        )
    if state.event == "miss" and not state.holding:
        return say("game.not_there")
    return say(f"game.news_{state.event}") if state.event in ("deal", "undo") else ""


def _where_next(state: "Solitaire") -> str:
    source = state.game.source
    if source is None or state.holding:
        return ""
    return state.say("game.next_pile", pile=pile_name(state.game, source, state.say))
