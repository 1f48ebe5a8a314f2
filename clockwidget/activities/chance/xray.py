"""Predict a deal from its bottom cards, then watch it played."""

from dataclasses import dataclass, replace
from typing import Self

from clockwidget.activities.base import Activity
from clockwidget.activities.page import action, activity_page, sentences, tool_bar
from clockwidget.engine import odds
from clockwidget.engine.deal import Deal
from clockwidget.engine.dice import fresh_seed
from clockwidget.engine.game import Game
from clockwidget.language.table import game_summary, pile_name
from clockwidget.scene import marks, moves
from clockwidget.scene.cards import large_face, small_face
from clockwidget.scene.model import Board, Gesture, Pose, Scene, Sprite, Stack, Words, stack
from clockwidget.scene.table import SIZE, TABLE, Table
from clockwidget.scene.xray import arrows_picture

_PACE = 3


def fair_puzzle(suits: int) -> Deal:
    """Half of these win, or "it loses" would nearly always be right."""
    return (Deal.winning if fresh_seed() % 2 else Deal.numbered)(fresh_seed(), suits)


@dataclass(frozen=True, kw_only=True)
class Predicting(Activity):
    game: Game
    predicts_win: bool | None = None

    def _act(self, gesture: Gesture) -> Self:
        match gesture.target:
            case "predict-win" | "predict-lose":
                return replace(self, predicts_win=gesture.target == "predict-win")
            case "tick":
                return replace(self, game=self.game.step(), event="turn")
            case "finish":
                return replace(self, game=self.game.finish())
        return replace(
            self, game=Game(fair_puzzle(self.game.deal.suits)), predicts_win=None, event="open"
        )

    def _scene(self) -> Scene:
        say, game, table = self.say, self.game, Table(self.game)
        asking = self.predicts_win is None
        sprites = [
            *table.sprites(),
            Sprite("arrows", arrows_picture(game.deal, loops_marked=game.over), layer=4),
        ]
        if asking:
            sprites += [
                Sprite(
                    f"bottom-{hour}",
                    small_face(game.deal.piles[hour - 1][0]),
                    Pose(*table.place(hour)),
                    35,
                )
                for hour in odds.arrows(game.deal)
            ]
        hand, move = None, moves.Move()
        if game.turns and not game.over:
            card = Sprite(f"last-{game.turns[-1].card}", large_face(game.turns[-1].card), layer=40)
            if self.event == "turn":
                move = moves.turn(table, card)
            hand = moves.hand_board(card, *move.sprites)
        roads = (
            say("xray.arrow", hour=h, pile=pile_name(game, p, say))
            for h, p in odds.arrows(game.deal).items()
        )
        headline, note = self._words()
        page = activity_page(
            tool_bar(
                self.audience, stack("titles", Words(say("xray.title"), "title")), speaks=False
            ),
            prompt=stack("words", Words(headline, "prompt"), Words(note, "hint") if note else None),
            aside=hand,
            main=Board(TABLE, SIZE, SIZE, tuple(sprites), label=sentences(*roads)),
            below=(self._actions(),),
        )
        return Scene(
            page,
            sentences(headline, note),
            motions=marks.delayed(move.motions, pace=_PACE),
            tick_after=None if asking or game.over else 40,
        )

    def _words(self) -> tuple[str, str]:
        say, game = self.say, self.game
        if self.predicts_win is None:
            return say("xray.predict"), say("xray.about")
        if not game.over:
            return say("game.watching"), ""
        verdict = say("xray.right" if self.predicts_win == game.won else "xray.wrong")
        looped = ", ".join(map(str, sorted(odds.loops(game.deal))))
        reason = say("xray.all_roads") if game.won else say("xray.loop", hours=looped)
        return verdict, sentences(game_summary(game, say), reason)

    def _actions(self) -> Stack:
        say = self.say
        if self.predicts_win is None:
            return stack(
                "actions wide",
                action(say, "predict-win", "trophy"),
                action(say, "predict-lose", "restart"),
            )
        over = self.game.over
        return stack(
            "actions wide",
            action(say, "new", "cards", primary=True)
            if over
            else action(say, "finish", "speed", primary=True),
        )
