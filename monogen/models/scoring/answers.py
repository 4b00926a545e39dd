"""Reads a system's answers as labels, or as the choices of cloze items."""

import re
from collections.abc import Mapping, Sequence
from string import ascii_lowercase

from monogen.models.scoring.clauses import clauses
from monogen.models.scoring.markup import plain
from monogen.models.scoring.verdicts import DENIAL, verdict
from monogen.models.scoring.wording import part, pattern_of
from monogen.pairs import CONTRADICTION, LABELS, NEUTRAL, NON_ENTAILMENT, standard_label

SNLI_NUMBERS: Mapping[str, str] = {str(number): label for number, label in enumerate(LABELS)}
_HEADING = r"(?:\A|(?<=[\n.,;] )|(?<=\n))(?:$opens )?$heading(?:\s*[:=]|(?<= is)|(?<= be))\s*"
_NUMBER = re.compile(r"(label )?(\d)(?:[.,]0+)?\.?")
_CHOSEN = "\0"


def read_labels(answers: Sequence[str], meanings: Mapping[str, str]) -> list[str | None]:
    """`meanings` is for a system's own words and numbers. Without it, numbers are SNLI's."""
    return as_labels(read_verdicts(answers, meanings), meanings)


def read_verdicts(answers: Sequence[str], meanings: Mapping[str, str]) -> list[str | None]:
    """Labels, but a number or a bare "no" is left for `as_labels`, which sees all the answers."""
    own_words = {plain(word): label for word, label in meanings.items() if not word.isdecimal()}
    read = {answer: _verdict(answer, meanings, own_words) for answer in set(answers)}
    return [read[answer] for answer in answers]


def as_labels(verdicts: Sequence[str | None], meanings: Mapping[str, str]) -> list[str | None]:
    numbers = meanings or SNLI_NUMBERS
    labels = [numbers.get(said) if said and said.isdecimal() else said for said in verdicts]
    # Beside a "maybe", "no" says that the hypothesis is false. Alone, it says that it does not follow.
    denial = CONTRADICTION if NEUTRAL in labels else NON_ENTAILMENT
    return [denial if label == DENIAL else label for label in labels]


def read_choice(answer: str, choices: Sequence[str], question: str = "{}") -> int | None:
    """The choice that is written out, alone or in the question's blank, or named by its letter."""
    if answer in choices:
        return choices.index(answer)
    text, found = _after_heading(plain(answer)), set()
    if letter := part("letter").match(text):
        found.add(ascii_lowercase.index(letter[1]))
        text = f"{_CHOSEN}. {text[letter.end() :]}"
    forms = [
        (plain(form).strip(".!"), number)
        for number, choice in enumerate(choices)
        for form in (question.replace("{}", choice), choice)
    ]
    # The longest first, so that "old dog" is not also "dog".
    for form, _ in sorted(forms, key=lambda entry: -len(entry[0])):
        text, count = re.subn(rf"(?<!\w){re.escape(form)}(?!\w)", _CHOSEN, text)
        found |= {number for other, number in forms if count and other == form}
    is_one = len(found) == 1 and min(found) < len(choices)
    return min(found) if is_one and _stands_by_choice(text) else None


def _stands_by_choice(text: str) -> bool:
    said = clauses(text)
    first = next((clause for clause in said if _CHOSEN in clause.text), None)
    return bool(
        first
        and pattern_of(f"$before_choice{_CHOSEN}$after_choice").fullmatch(first.text)
        and not (first.is_asked or first.is_supposed)
        and not any(part("undecided").search(clause.text) for clause in said)
    )


def _verdict(answer: str, meanings: Mapping[str, str], own_words: Mapping[str, str]) -> str | None:
    if (whole := standard_label(answer) or "") in meanings and not whole.isdecimal():
        return meanings[whole]
    text = plain(answer)
    if number := _NUMBER.fullmatch(_after_heading(text)):
        return None if number[1] and not meanings else number[2]  # LABEL_0 is not known to be SNLI's 0
    first, *invented = part("next_problem").split(text, 1)
    last = part("answer_line").split(text)[-1]
    return (verdict(first, own_words) if invented else None) or verdict(last, own_words)


def _after_heading(text: str) -> str:
    return pattern_of(_HEADING).split(text)[-1].strip()
