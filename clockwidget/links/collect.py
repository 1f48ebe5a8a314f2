"""The link in a Collect code. All of it comes after the `#`, which a browser sends to no server."""

from collections.abc import Sequence
from itertools import zip_longest
from urllib.parse import urlencode

from clockwidget.core.codes import bare_code
from clockwidget.learner.classes import SchoolClass
from clockwidget.learner.learner import Learner
from clockwidget.learner.moves import given_back
from clockwidget.learner.scans import GIVEN_BACK_SIGN

PAGE = "collect.html"
VERSION = "1"

# Characters of codes. Older results are left out past the first, so that the code is easy to scan.
_EASY_TO_SCAN, _MOST = 1_200, 3_400


def collect_link(
    site: str, school_class: SchoolClass, learners: Sequence[Learner], lang: str
) -> tuple[str, str]:
    """The link in two parts. The second has only the characters that a QR code packs tightly.

    Each child has their progress code, which holds every star. Then come the codes that they have
    given back, and their latest results.
    """
    kept = [[bare_code(learner.code)] for learner in learners]
    length = sum(len(codes[0]) + 1 for codes in kept)
    for codes, learner in zip(kept, learners, strict=True):
        held = learner.result_codes
        for code in (bare_code(each) for each in given_back(learner.records) if each not in held):
            if length + len(code) < _MOST:
                codes.append(GIVEN_BACK_SIGN + code)
                length += len(code) + 2
    rounds = zip_longest(*(learner.result_codes for learner in learners), fillvalue="")
    for age, results in enumerate(rounds):
        for codes, result in zip(kept, map(bare_code, results), strict=True):
            if result and length + len(result) < (_EASY_TO_SCAN if age else _MOST):
                codes.append(result)
                length += len(result) + 1
    options = urlencode({"v": VERSION, "lang": lang, "class": school_class.name})
    return f"{site}{PAGE}#{options}&codes=", "-".join(".".join(codes) for codes in kept)
