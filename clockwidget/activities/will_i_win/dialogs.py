"""Whether a class's own games were ordinary luck."""

from clockwidget.activities.page import dialog
from clockwidget.activities.will_i_win.state import (
    MAX_DIGITS,
    TypeClassGames,
    TypeClassWins,
    WillIWinState,
)
from clockwidget.drawing.art.charts import luck_chart
from clockwidget.drawing.scenes.model import Board, Field, Stack, Words, stack
from clockwidget.engine import odds
from clockwidget.language.catalogue import Catalogue
from clockwidget.language.prose import sentences

MAX_CLASS_GAMES = 10_000


def class_dialog(state: WillIWinState, wording: Catalogue) -> Stack:
    games = Field(
        "class-games",
        wording("chance.class_games"),
        lambda gesture: TypeClassGames(gesture.text),
        value=state.class_games,
        kind="number",
        limit=MAX_DIGITS,
    )
    wins = Field(
        "class-wins",
        wording("chance.class_wins"),
        lambda gesture: TypeClassWins(gesture.text),
        value=state.class_wins,
        kind="number",
        limit=MAX_DIGITS,
    )
    verdict, chart = class_verdict(state, wording)
    return dialog(
        wording, wording("button.class"), stack("pair", games, wins), Words(verdict, "hint"), chart
    )


def class_verdict(state: WillIWinState, wording: Catalogue) -> tuple[str, Board | None]:
    if not (state.class_games.strip() and state.class_wins.strip()):
        return wording("chance.class_ask"), None
    games, wins = state.class_counts
    if games is None or wins is None or not 1 <= games <= MAX_CLASS_GAMES:
        return wording("chance.class_range", most=wording.count(MAX_CLASS_GAMES)), None
    if wins > games:
        return wording("chance.class_too_many"), None
    chance = odds.win_chance()
    usual = odds.ordinary_wins(games, chance)
    luck = "ordinary" if wins in usual else "lucky" if wins > usual[-1] else "unlucky"
    most_classes = wording(
        "chance.usual", count=games, games=wording.count(games), low=usual[0], high=usual[-1]
    )
    verdict = sentences(wording(f"chance.{luck}"), most_classes)
    return verdict, Board.still("luck", luck_chart(games, wins, chance, usual, wording), verdict)
