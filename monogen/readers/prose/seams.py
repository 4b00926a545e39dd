"""Places where a sentence may end or may go on: "Jeopardy! Masters", or a capital with no stop before it."""

import re
from collections.abc import Iterator

from monogen.parsing.boundaries import listed, opening_word, opens_plainly, opens_sentence
from monogen.readers.prose.negatives import reaches_on

_MARK_AT_END = re.compile(r"""([!?]+)(["”’')\]]*)\s*\Z""")
_POSSIBLE_SEAM = re.compile(r"""[!?]["”’']?\s+(?=["“‘']?\w)|[a-z\d]{2} (?=(?:A|[A-Z][a-z]+) [a-z])""")
_WORD = re.compile(r"\w[\w'’]*")
_CLAUSE_OPENER = re.compile(r"(?:^\W*|[,:;] )(?:(?:and|but|or|so) )?([a-z]+?)(?:n['’]t)?\b", re.IGNORECASE)
_LONGEST_TITLE = 5  # words
_LONGEST_SENTENCE = 1000


def seams(sentence: str) -> Iterator[int]:
    """Where each second sentence would begin, if this were several."""
    for found in _POSSIBLE_SEAM.finditer(sentence):
        if found[0][0] not in "!?" and not opens_plainly(sentence[found.end() : found.end() + 40]):
            continue
        before, after = sentence[: found.end()], sentence[found.end() :]
        if found[0][0] not in "!?":
            is_letter = after.startswith("A ") and before.split()[-1].lower() in listed("lettered")
            if not is_letter and opening_word(after).lower() not in listed("parties"):
                yield found.end()
        elif (before.islower() or not after[0].islower()) and mark_may_be_inside(before, after):
            yield found.end()


def mark_may_be_inside(before: str, after: str) -> bool:
    """Whether the ``!`` or ``?`` that `before` ends in may belong to a name or a title."""
    mark = _MARK_AT_END.search(before[-20:])
    words = _WORD.findall(before[-_LONGEST_SENTENCE:]) if mark else []
    if not mark or not words:
        return False
    is_quoted = bool(mark[2]) and before.lstrip()[0] not in "\"“‘'(["
    if "?" in mark[1] and not is_quoted and _is_question(before):
        return False
    capitals = [word[0].isupper() and word != "I" for word in words[1:][-_LONGEST_TITLE:]]
    ends_in_capital = any(capitals[-1:])
    if opens_plainly(after):
        return ends_in_capital and is_unfinished(before) and reaches_on(before)
    if words[-1].lower() in listed("exclaimed names") and mark[1] == "!":
        return True
    if ends_in_capital and not (opens_sentence(after) or mark[2] or before.isupper()):
        return True
    return _is_unsafe_to_cut(before, after, mark[1], may_be_title=any(capitals) or is_quoted)


def _is_unsafe_to_cut(before: str, after: str, marks: str, *, may_be_title: bool) -> bool:
    """After a negative, any one sign that the sentence goes on is enough. Otherwise it takes two."""
    if not reaches_on(before):
        return may_be_title and is_unfinished(before)
    # Without capitals, or in nothing else, a name does not show.
    is_hidden = (before.islower() or before.isupper()) and not opening_word(after)
    return may_be_title or is_unfinished(before) or is_hidden or "?" in marks


def _is_question(text: str) -> bool:
    words = [word.lower() for word in _CLAUSE_OPENER.findall(text)]
    is_inverted = not (listed("auxiliaries") | listed("other auxiliaries")).isdisjoint(words)
    return is_inverted or not listed("asking").isdisjoint(words[:1])


def is_unfinished(text: str) -> bool:
    """Whether a relative clause or a last word such as "of" suggests that the main verb is still to come."""
    words = text[-_LONGEST_SENTENCE:].rpartition(". ")[2].split()
    return not listed("relatives").isdisjoint(words) or not listed("leading").isdisjoint(words[-1:])
