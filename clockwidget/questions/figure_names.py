"""The names that a lesson file gives to figures, in the sorts that questions ask for."""

NUMBERS = (
    *("numeral", "heard", "number-word", "roman", "dice", "frames", "scatter", "minute-mark"),
    *("number-after", "number-before"),
)
MONTHS = ("month", "month-after", "month-before")
DAYS = ("day", "day-after", "day-before")
TO_60 = ("two-digits", "blocks", "heard-to-60")
CLOCKS = ("clock", "roman-clock", "four-numeral-clock", "bare-clock")
DIAL_TIMES = (*CLOCKS, "digits", "words", "past-to", "digit-words")
SHORT_HAND = ("short-hand", "short-hand-words")
DAY_TIMES = ("moment", "am-pm", "24-hour")
EVENTS = ("event", "timed-event")
COUNTS = ("later", "earlier", "span")
STORY_TIMES = ("story-start", "story-end", "timetable-start", "timetable-end")
STORY_LENGTHS = ("story-length", "timetable-length")
STORIES = (*STORY_TIMES, *STORY_LENGTHS)
PARTS = ("part", "shaded")
LENGTHS = ("length", "conversion")

CARD_FACES = (
    *(*NUMBERS, *MONTHS, *DIAL_TIMES, *SHORT_HAND),
    *("moment", "24-hour", "later", "earlier", "star", "text"),
)
EMBLEMS = (*CARD_FACES, *DAYS, *TO_60, *EVENTS, *PARTS, "am-pm", "span", "length", "story-length")
