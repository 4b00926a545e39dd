"""Finds the operators among a sentence's tokens, by their words and categories."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from monogen.ccg import Category, Token
from monogen.polarity.frames import frame_of, lowered
from monogen.polarity.operators import Operator, Operators, Use
from monogen.polarity.word_classes import Classifier
from monogen.polarity.words import ABSORBED, PLAIN, Word, sites

MARKER_REACH = 7  # tokens from "too" to its "to"
_NONFINITE = ("b", "ng", "pt", "pss")
_PARTITIVE_ENDINGS = (("of", "<definite>"), ("of",))


class Pattern(msgspec.Struct, frozen=True):
    parts: tuple[str, ...]  # words and <classes>
    following: str  # a word that must come next, and is not part of the operator
    name: str
    operator: Operator
    is_verb: bool
    rank: int


class _Entry(msgspec.Struct, frozen=True, gc=False):
    """All that a token means without its neighbours."""

    word: Word
    names: tuple[frozenset[str], ...]  # for each word of the token, what a pattern may call it
    uses: frozenset[Use]
    patterns: tuple[Pattern, ...]  # those that start here and need a look at the sentence, best first
    seconds: frozenset[str] | None  # the next word must be one of these for any to match; None if any may do


class Matcher:
    def __init__(self, table: Operators) -> None:
        self.table = table
        self._by_first: dict[str, list[Pattern]] = {}
        for rank, (name, operator) in enumerate(table.operators.items()):
            for first, pattern in self._patterns(name, operator, rank):
                self._by_first.setdefault(first, []).append(pattern)
        self._classifier = Classifier(table.classes)
        self._chosen = lru_cache(maxsize=1 << 14)(self._choose)
        self._entry = lru_cache(maxsize=1 << 17)(self._make_entry)

    def words(self, tokens: Sequence[Token], categories: Sequence[Category]) -> list[Word]:
        lookup = self._entry
        entries = [lookup(t.text, categories[index], t.semtag, t.pos) for index, t in enumerate(tokens)]
        words = [entry.word for entry in entries]
        taken, last = 0, len(entries) - 1
        for index, entry in enumerate(entries):
            if not entry.patterns or index < taken:
                continue
            seconds = entry.seconds
            if seconds is None or (index < last and not seconds.isdisjoint(entries[index + 1].names[0])):
                taken = self._match(entries, words, index)
        return words

    def _patterns(self, name: str, operator: Operator, rank: int) -> Iterator[tuple[str, Pattern]]:
        for text in operator.words + operator.verbs:
            parts = text.lower().split()
            following = parts.pop()[1:-1] if len(parts) > 1 and parts[-1].startswith("(") else ""
            shown = " ".join(part for part in parts if not part.startswith("<")) or name
            shown += f" … {operator.marker}" if operator.marker else ""
            is_verb = text in operator.verbs
            for first in self._verb_forms(parts[0]) if is_verb else parts[:1]:
                for ending in ((), *_PARTITIVE_ENDINGS) if operator.partitive else ((),):
                    yield (
                        first,
                        Pattern((first, *parts[1:], *ending), following, shown, operator, is_verb, rank),
                    )

    def _verb_forms(self, verb: str) -> set[str]:
        """Every form that the verb may have. The extra ones are not words, and match nothing."""
        stems = {verb, verb.removesuffix("e"), verb + verb[-1]} | (
            {verb[:-1] + "i"} if verb[-1] == "y" else set()
        )
        regular = {stem + ending for stem in stems for ending in ("es", "ed", "ing")}
        return {verb, verb + "s", *regular, *self.table.irregular.get(verb, ())}

    def _make_entry(self, text: str, category: Category, semtag: str | None, pos: str | None) -> _Entry:
        lower = text.lower().replace("’", "'").replace("‘", "'")
        lower = self.table.spellings.get(lower, lower)
        names = tuple([self._classifier.names(word, semtag, pos) for word in lower.split() or [""]])
        category = lowered(category) or category
        firsts = frozenset(self._by_first.keys() & names[0])
        uses, alone, patterns, seconds = self._chosen(firsts, category, len(names) > 1)
        classes = names[0] if len(names) == 1 else self._classifier.names(lower, semtag, pos)
        if semtag or pos:
            is_verb, is_name = "<verb>" in classes, "<name>" in classes
        else:
            is_verb = category.slash == "/" and category.feature in _NONFINITE and lower[-2:] != "ly"
            is_name = text[:1].isupper()
        is_name &= "<kind>" not in classes
        frame = frame_of(category, is_verb=is_verb)
        word = Word(lower, frame, PLAIN, None, classes, is_name, *sites(frame, PLAIN, classes))
        return _Entry(_as_operator(word, alone) if alone else word, names, uses, patterns, seconds)

    def _choose(
        self, firsts: frozenset[str], category: Category, is_multiword: bool
    ) -> tuple[frozenset[Use], Pattern | None, tuple[Pattern, ...], frozenset[str] | None]:
        """A token's uses, the operator that it is alone, and its entry's `patterns` and `seconds`."""
        uses = frame_of(category).uses | frame_of(category, is_verb=True).uses
        found = [pattern for first in sorted(firsts) for pattern in self._by_first[first]]
        patterns: list[Pattern] = []
        alone = None
        for pattern in sorted(found, key=lambda pattern: (-len(pattern.parts), pattern.rank)):
            if len(pattern.parts) > 1 or is_multiword:
                patterns.append(pattern)
            elif not pattern.operator.uses or pattern.operator.uses & uses:
                if not _looks_around(pattern):
                    alone = pattern
                    break
                patterns.append(pattern)
        seconds = {(*pattern.parts, pattern.following)[1] for pattern in patterns} | ({"<number>"} & firsts)
        return uses, alone, tuple(patterns), None if is_multiword or "" in seconds else frozenset(seconds)

    def _match(self, entries: list[_Entry], words: list[Word], start: int) -> int:
        """Put the best operator that starts at `start` into `words`, and return where it ends."""
        for pattern in entries[start].patterns:
            operator = pattern.operator
            end = _end_of(pattern, entries, start)
            if not end or (
                operator.uses and not operator.uses & entries[end - 1].uses and not _is_partitive(pattern)
            ):
                continue
            if _looks_around(pattern) and not self._fits_sentence(pattern, entries, start, end):
                continue
            marker = _marker(operator.marker, entries, end) if operator.marker else 0
            if operator.marker and not marker:
                continue
            for index in range(start, end - 1):
                words[index] = replace(words[index], operator=ABSORBED, name=pattern.name)
            word = _as_operator(words[end - 1], pattern)
            if marker:
                word = replace(word, operator=replace(operator, complement=None))
                for index in range(end, marker) if operator.between else ():
                    between = replace(words[index].operator, own=operator.between, reason=operator.reason)
                    words[index] = replace(words[index], operator=between, name=pattern.name)
                carried = Operator(
                    complement=operator.complement, negative=operator.negative, reason=operator.reason
                )
                words[marker] = replace(
                    words[marker], operator=carried, name=pattern.name, claims_complement=True
                )
            words[end - 1] = word
            return end
        return start

    def _fits_sentence(self, pattern: Pattern, entries: list[_Entry], start: int, end: int) -> bool:
        operator = pattern.operator
        texts = [entry.word.text for entry in entries]
        just_before = texts[max(start - 2, 0) : start]
        return (
            (not pattern.following or texts[end : end + 1] == [pattern.following])
            and (
                not operator.after or any(self._verb_forms(verb) & {*just_before} for verb in operator.after)
            )
            and (not operator.before or not operator.before.isdisjoint(texts[end:]))
            and (not operator.opened_by or operator.opened_by in texts[:start])
            and operator.unless.isdisjoint(texts[:start] + texts[end:])
        )


def _as_operator(word: Word, pattern: Pattern) -> Word:
    frame = frame_of(word.frame.category, is_verb=pattern.is_verb)
    operator, classes = pattern.operator, word.classes
    return Word(
        word.text, frame, operator, pattern.name, classes, word.is_name, *sites(frame, operator, classes)
    )


def _end_of(pattern: Pattern, entries: list[_Entry], index: int) -> int:
    """Where the pattern ends if it matches whole tokens from `index` on, else 0."""
    inner = 0  # a token may hold several words
    for part in pattern.parts:
        found = False
        while index < len(entries) and part in entries[index].names[inner]:
            found = True
            inner = (inner + 1) % len(entries[index].names)
            index += not inner
            if part != "<number>":  # which may be several words
                break
        if not found:
            return 0
    return 0 if inner else index


def _is_partitive(pattern: Pattern) -> bool:
    return pattern.operator.partitive and "of" in pattern.parts[-2:]


def _looks_around(pattern: Pattern) -> bool:
    operator = pattern.operator
    conditions = (operator.after, operator.before, operator.unless, operator.opened_by, operator.marker)
    return bool(pattern.following) or any(conditions)


def _marker(marker: str, entries: list[_Entry], start: int) -> int:
    """The position of the *to*, *from* or *that* that opens the operator's complement, else 0."""
    for index, entry in enumerate(entries[start : start + MARKER_REACH], start):
        opens = "verb phrase" in entry.uses or {"clause", "verb"} <= entry.uses
        if entry.word.text == marker and opens:
            return index
        if not entry.uses.isdisjoint(("coordinator", "clause")) and "object" not in entry.uses:
            break
        if entry.word.frame.category.feature == "dcl":
            break
    return 0
