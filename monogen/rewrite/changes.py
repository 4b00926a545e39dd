"""What could be changed in a sentence, in a form that carries over to its twins."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from monogen.lexicon.inflection import inflect
from monogen.lexicon.usage.additions import Addition
from monogen.lexicon.usage.replacements import Replacement
from monogen.lexicon.wordnet import lexnames
from monogen.natlog import Analysis, Edit, EditKind
from monogen.natlog.edit import COORDINATIONS, Word
from monogen.natlog.edits.removals import conjunct_removal, removal, removals
from monogen.natlog.edits.substitutions import substitution
from monogen.polarity import Polarity
from monogen.polarity.marks import Lack
from monogen.polarity.suggestions import lacks_over
from monogen.rewrite.additions import addition
from monogen.rewrite.knowledge import numerals
from monogen.syntax import NOWHERE

_LEAST_WEIGHT = 0.5  # the lexicon's weight below which a word may read badly
# What the lexicon is asked for each class of word, and the edits that come of it.
_ADDITIONS = {
    "n": {"adjective": "adjective", "noun_pp": "prepositional_phrase", "noun": ""},
    "v": {"adverb": "adverb", "verb_pp": "prepositional_phrase", "verb_phrase": "", "verb": ""},
    "a": {"adjective": "", "degree": "adverb"},
}
_LINKS = {"and": EditKind.ADD_CONJUNCT, "or": EditKind.ADD_DISJUNCT}


class Change(NamedTuple):
    kind: EditKind
    head: int
    words: tuple[str, str]  # the old and the new, uninflected
    weight: float
    offer: Addition | Replacement | str | None = None  # a string is a number
    form: str = ""  # of the word that a replacement was offered for
    is_first: bool = False  # of an added disjunct

    def edit(self, analysis: Analysis, places: Sequence[int]) -> Edit | None:
        """The change in a sentence where the source's words stand at `places`."""
        head, offer = places[self.head], self.offer
        if head == NOWHERE:
            return None
        if isinstance(offer, Addition):
            return addition(analysis, self.kind, head, offer, is_first=self.is_first)
        if isinstance(offer, str):
            return substitution(self.kind, (head, head + 1), Word(offer, lemma=offer))
        if offer is not None:
            start = head if offer.start is None else places[offer.start]
            is_as_written = analysis.words.form(head) == self.form
            text = offer.text if is_as_written else inflect(offer.lemma, analysis.words.form(head))
            return substitution(
                self.kind, (start, head + 1), Word(text, lemma=offer.lemma, sense=offer.sense)
            )
        if self.kind.family not in COORDINATIONS:
            return removal(analysis, head)
        coordination = analysis.syntax.coordination_of(head)
        edit = coordination and conjunct_removal(analysis, coordination, coordination.heads.index(head))
        return edit if edit and edit.kind is self.kind else None


def changes(analysis: Analysis, kinds: frozenset[EditKind]) -> Iterator[Change]:
    """Removals first: they put in no word of ours."""
    text, with_additions = analysis.syntax.text, any(kind.adds for kind in kinds)
    for edit in removals(analysis):
        if edit.kind in kinds:
            yield Change(edit.kind, edit.head, (text(*edit.span).lower(), ""), 1.0)
    for head in range(len(analysis.tokens)):
        if analysis.is_number(head):
            yield from (change for change in _numbers(analysis, head) if change.kind in kinds)
        elif analysis.words.classes[head] in _ADDITIONS and _may_be_edited(analysis, head):
            yield from (change for change in _offers(analysis, head, with_additions) if change.kind in kinds)


def sole_lacks(analysis: Analysis) -> tuple[Lack, ...]:
    """Each lexical entry that is all that keeps some noun, verb or adjective from being edited."""
    heads = (head for head, word_class in enumerate(analysis.words.classes) if word_class in _ADDITIONS)
    waits = (lacks_over(analysis.marked, head) for head in heads)
    return tuple({lack: None for lacks in waits if len(lacks) == 1 for lack in lacks})


def _may_be_edited(analysis: Analysis, head: int) -> bool:
    """Spares the lexicon its work."""
    is_marked = analysis.marked.marks[head].polarity is not Polarity.UNKNOWN
    return is_marked or analysis.marked.modifier_marks[head].polarity is not Polarity.UNKNOWN


def _offers(analysis: Analysis, head: int, with_additions: bool) -> Iterator[Change]:
    words = analysis.words
    lemma, word_class = words.lemma(head), words.classes[head] or ""
    for new in words.replacements(head) if word_class != "a" else ():
        # Readers dispute a narrower verb (is bribing a way of paying?), and in a report a narrower noun
        # seldom suits the facts, unless it is a term of the user's own.
        is_guess = new.kind == EditKind.HYPONYM and (word_class == "v" or words.is_formal)
        is_empty = words.is_formal and (
            new.lemma == "person" or words.lexname(head) not in lexnames("concrete things")
        )
        if new.weight >= _LEAST_WEIGHT and (head in words.terms or not (is_guess or is_empty)):
            yield Change(EditKind(new.kind), head, (lemma, new.lemma), new.weight, new, words.form(head))
    for asked, name in _ADDITIONS[word_class].items() if with_additions else ():
        for offer in words.additions(head, asked):
            kinds = [EditKind(f"add_{name}")] if name else [_LINKS[link] for link in offer.links]
            for kind in kinds if offer.weight >= _LEAST_WEIGHT else ():
                change = Change(kind, head, (kind.family, offer.lemma or offer.text), offer.weight, offer)
                yield change
                if kind is EditKind.ADD_DISJUNCT:
                    yield change._replace(is_first=True)


def _numbers(analysis: Analysis, head: int) -> Iterator[Change]:
    """Only after a bound: readers take a bare number as exact."""
    quantity, old, spelled = analysis.quantities[head], analysis.syntax.words[head], numerals()
    if quantity.bound in ("", "=") or quantity.numeral != (head, head + 1) or not quantity.value:
        return
    if old in spelled:
        place = spelled.index(old)
        lower, higher = spelled[max(place - 2, 0) : place], spelled[place + 1 : place + 3]
    elif old.replace(",", "").isdecimal():
        value, style = int(quantity.value), "," * ("," in old)
        step = 10 ** min(len(str(value)) - len(str(value).rstrip("0")), len(str(value - 1)) - 1)
        lower, higher = (
            [f"{value - step:{style}}"] * (value - step > 1),
            [f"{value + step:{style}}"] * (value > 1),
        )
    else:
        return
    for kind, numbers in ((EditKind.LOWER_NUMBER, lower), (EditKind.RAISE_NUMBER, higher)):
        yield from (Change(kind, head, (old, new), 1.0, new) for new in numbers)
