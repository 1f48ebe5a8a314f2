"""Thirty pupils play at once under `clockwidget serve`, with the class board and without it.

python -m benchmarks.board
"""

import tempfile
from pathlib import Path
from statistics import median, quantiles

from clockwidget.teacher.board.file import BoardFile
from tests.support import servers
from tests.support.browser import Widget, chromium, watched_context

PUPILS = 30
ROUNDS = 1
QUIZ = "lesson=quiz&ask=set&times=3:00,6:30,9:15,1:45,11:00"

# Each page plays by itself, with a tap every two to four seconds. Hints put the hands in place.
PLAY = """() => {
    const root = document.querySelector(".clockwidget");
    const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
    const control = (name) => root.querySelector(`[data-target="${name}"]:not([aria-disabled])`);
    const answered = () => new Promise((resume) => {
        const observer = new MutationObserver(() => resume(observer.disconnect()));
        observer.observe(root.querySelector("[role=status]"), { childList: true });
    });
    window.played = (async () => {
        const [moves, taps] = [[], []];
        for (let turn = 0; !root.querySelector(".cw-result-code"); turn += 1) {
            await pause(2000 + 2000 * Math.random());
            const next = control("next") ?? control(turn % 5 < 3 ? "hint" : "check");
            const [start, answer] = [performance.now(), answered()];
            taps.push(Date.now());
            next.click();
            await answer;
            moves.push(performance.now() - start);
        }
        // The result is earned by the last answer. The tap after that only shows it.
        return { moves, at: taps.at(-2), code: root.querySelector(".cw-result-code").textContent };
    })();
}"""
WATCH = """() => {
    const status = document.querySelector(".clockwidget [role=status]");
    window.arrivals = [];
    new MutationObserver(() => {
        const count = Number(/Results: (\\d+)/.exec(status.textContent)[1]);
        while (arrivals.length < count) arrivals.push(Date.now());
    }).observe(status, { childList: true });
}"""


def lesson(browser, board):
    """Every move's time in milliseconds. `board` is a file, or "off"."""
    arguments = ("--pupils", PUPILS, "--ip", "127.0.0.1", "--board", board)
    with servers.clockwidget("serve", *arguments) as server:
        link, faults = server.class_link(), []

        def page_at(address):
            context = watched_context(browser, faults, reduced_motion="reduce")
            return Widget.at(context, address).page

        pages = [page_at(f"{link}&{QUIZ}&player={n}") for n in range(1, PUPILS + 1)]
        if board != "off":
            teacher = page_at(server.boards_link())
            teacher.evaluate(WATCH)
        for page in pages:
            page.evaluate(PLAY)
        runs = [page.evaluate("played") for page in pages]
        if board != "off":
            teacher.wait_for_timeout(10_000)
            report_on_the_board(BoardFile(board), runs, teacher.evaluate("arrivals"))
        for context in browser.contexts:
            context.close()
    assert not faults, faults
    return [move for run in runs for move in run["moves"]]


def report_on_the_board(file, runs, arrivals):
    kept = {(handed.member.number, handed.code) for handed in file.read().results}
    lost = {(number, run["code"]) for number, run in enumerate(runs, 1)} - kept
    finishes = sorted(run["at"] for run in runs)
    delays = [(shown - at) / 1000 for shown, at in zip(arrivals, finishes, strict=True)]
    print(
        f"{len(lost)} of {PUPILS} results lost. On the teacher's screen after "
        f"{median(delays):.1f} s, and at worst {max(delays):.1f} s",
        flush=True,
    )


def main():
    moves = {"no board": [], "board": []}
    with chromium() as browser, tempfile.TemporaryDirectory() as folder:
        for number in range(ROUNDS):
            moves["no board"] += lesson(browser, "off")
            moves["board"] += lesson(browser, Path(folder, f"{number}.sqlite"))
    for name, times in moves.items():
        slow = quantiles(times, n=20)[-1]
        print(f"{name}: {len(times)} moves, median {median(times):.0f} ms, 95% in {slow:.0f} ms")
    print(f"ratio of medians {median(moves['board']) / median(moves['no board']):.2f}")


if __name__ == "__main__":
    main()
