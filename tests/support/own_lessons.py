"""A lesson as a teacher might write one, with words that must only ever be text."""

TITLE = "Our día {0} {title} <b>%s</b>"
OUR_DAY = f"""title = "{TITLE}"

[deck]
"3 + 4" = 7
"<img src=x onerror=alert(1)>" = 2
"{{number}}" = 2

[[section]]
kind = "examples"
questions = [{{ ask = "card", show = "text", text = "1 + 1", number = 2, say = "Say {{it}}." }}]

[[section]]
kind = "practice"

[[section.questions]]
ask = "read"
show = "story-end"
start = "12:15"
length = 30
story = "Lunch {{start}} is at 12:15, for 30 minutes."

[[section]]
kind = "check"
questions = [
  {{ ask = "set", show = "words", time = "quarter past three" }},
  {{ ask = "read", show = "clock", time = "8:30" }},
]
"""
