"""Guess, play many games, and see whether a class's luck was ordinary."""

from dataclasses import dataclass, replace
from typing import Self

from clockwidget.activities.base import Activity
from clockwidget.activities.page import (
    action,
    activity_page,
    language_options,
    sentences,
    sheet,
    tool_bar,
)
from clockwidget.engine import odds
from clockwidget.engine.dice import Dice, fresh_seed
from clockwidget.engine.simulation import Trail, classic_wins, extended_trail
from clockwidget.scene import charts, marks
from clockwidget.scene.model import (
    Board,
    Button,
    Field,
    Gesture,
    Pose,
    Scene,
    Sprite,
    Stack,
    Words,
    stack,
)
from clockwidget.scene.table import SIZE

GUESSES = (1, 8, 25, 50)  # Wins in a hundred games.
BATCHES = (1, 10, 100, 10_000)
MAX_CLASS_GAMES = 10_000
_ENOUGH_TO_TELL = 100


@dataclass(frozen=True, kw_only=True)
class Guessing(Activity):
    seed: int | None = None
    guess: int | None = None
    outcomes: tuple[bool, ...] = ()  # Of the first games, for as long as each has its own picture.
    trail: Trail = ()
    totals: tuple[int, int] = (0, 0)  # Games and wins.
    just_won: bool | None = None  # After a tap that played a single game.
    class_games: str = ""
    class_wins: str = ""

    def _act(self, gesture: Gesture) -> Self:
        match gesture.target.split("-", 1):
            case ["guess", wins]:
                return replace(self, guess=int(wins), event="guessed")
            case ["games", games]:
                return self._played(int(games))
            case ["again"]:
                return replace(self, guess=None, outcomes=(), trail=(), totals=(0, 0), event="open")
            case ["class"]:
                return replace(self, sheet="class", event="sheet")
            case ["class", "games"]:
                return replace(self, class_games=gesture.text)
            case ["class", "wins"]:
                return replace(self, class_wins=gesture.text)
        return self

    def _played(self, count: int) -> Self:
        games, wins = self.totals
        seed = Dice("chance", fresh_seed() if self.seed is None else self.seed, games).below(2**63)
        won = classic_wins(count, seed)
        return replace(
            self,
            outcomes=(*self.outcomes, *won.tolist())[: charts.TALLY_PLACES],
            trail=extended_trail(self.trail, games, wins, won),
            totals=(games + count, wins + int(won.sum())),
            just_won=bool(won[0]) if count == 1 else None,
            event="played",
        )

    def _scene(self) -> Scene:
        bar = tool_bar(
            self.audience, stack("titles", Words(self.say("chance.title"), "title")), "settings"
        )
        return self._question(bar) if self.guess is None else self._tally(bar, self.guess)

    def _question(self, bar: Stack) -> Scene:
        asked = self.say("chance.guess")
        guesses = (
            Button(
                f"guess-{wins}",
                self.say("chance.out_of", wins=wins),
                style="tile",
                content=(
                    Board.still(f"guess-{wins}", charts.hundred_square(wins)),
                    Words(self.say("chance.out_of", wins=wins), "span name"),
                ),
            )
            for wins in GUESSES
        )
        page = activity_page(
            bar, prompt=Words(asked, "prompt"), main=stack("choices pictures", *guesses)
        )
        opening = self.event == "open"
        return Scene(
            page, asked, asked, announce=opening, focus=f"guess-{GUESSES[0]}" if opening else ""
        )

    def _tally(self, bar: Stack, guess: int) -> Scene:
        say, (games, wins) = self.say, self.totals
        outcomes, title = self.outcomes, say("chance.key")
        if games > len(outcomes):
            stars = round(charts.TALLY_PLACES * wins / games)
            outcomes = tuple(place < stars for place in range(charts.TALLY_PLACES))
            title = say("chance.scaled", games=say.count(round(games / charts.TALLY_PLACES)))
        told = games >= _ENOUGH_TO_TELL
        rate = charts.rate_chart(
            [*self.trail, self.totals] if games else [],
            odds.win_chance() if told else None,
            say,
            guess / 100,
        )
        tally = Sprite("tally", charts.tally_chart(outcomes, title), Pose(y=-252))
        score = say("chance.score", wins=say.count(wins), games=say.count(games), count=games)
        headline = score if games else say("chance.find_out")
        note = say("chance.guessed", guess=guess)
        if told:
            note = sentences(
                note, say("chance.found", wins=round(100 * wins / games)), say("chance.truth")
            )
        elif games and self.just_won is not None:
            note = sentences(say("chance.won" if self.just_won else "chance.lost"), note)
        batches = (
            Button(
                f"games-{n}",
                say("chance.play", count=n, games=say.count(n)),
                "play" if n < 100 else "speed",
                "action primary",
                repeats=True,
            )
            for n in BATCHES
        )
        page = activity_page(
            bar,
            prompt=stack("words", Words(headline, "prompt"), Words(note, "hint")),
            main=Board(
                "charts",
                SIZE,
                SIZE,
                (tally, Sprite("rate", rate, Pose(y=252))),
                label=sentences(score, note),
            ),
            below=(
                stack("choices wide", *batches),
                stack(
                    "actions wide", action(say, "again", "restart"), action(say, "class", "chart")
                ),
            ),
        )
        speech = self._verdict()[0] if self.sheet == "class" else sentences(headline, note)
        return Scene(
            page,
            speech,
            speech,
            announce=self.event in ("guessed", "played"),
            motions=(marks.glide(tally, replace(tally.pose, scale=0.97), 0, 200),)
            if self.event == "played"
            else (),
            focus=f"games-{BATCHES[0]}" if self.event == "guessed" else "",
        )

    def _sheet(self) -> Stack:
        say = self.say
        if self.sheet == "settings":
            return sheet(say, say("button.settings"), language_options(say))
        verdict, chart = self._verdict()
        return sheet(
            say,
            say("button.class"),
            stack(
                "pair",
                Field("class-games", say("chance.class_games"), self.class_games, "number", 10),
                Field("class-wins", say("chance.class_wins"), self.class_wins, "number", 10),
            ),
            Words(verdict, "hint"),
            chart,
        )

    def _verdict(self) -> tuple[str, Board | None]:
        say = self.say
        typed = [
            "".join(text.replace(",", " ").split()) for text in (self.class_games, self.class_wins)
        ]
        if not all(typed):
            return say("chance.class_ask"), None
        games, wins = (int(text) if text.isdecimal() and len(text) < 12 else -1 for text in typed)
        if not 1 <= games <= MAX_CLASS_GAMES or wins < 0:
            return say("chance.class_range", most=say.count(MAX_CLASS_GAMES)), None
        if wins > games:
            return say("chance.class_too_many"), None
        chance = odds.win_chance()
        usual = odds.ordinary_wins(games, chance)
        luck = "ordinary" if wins in usual else "lucky" if wins > usual[-1] else "unlucky"
        verdict = sentences(
            say(f"chance.{luck}"), say("chance.usual", games=games, low=usual[0], high=usual[-1])
        )
        return verdict, Board.still(
            "luck", charts.luck_chart(games, wins, chance, usual, say), verdict
        )
