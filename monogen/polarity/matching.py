"""Finds the operators among a sentence's tokens, by their words and categories."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from monogen.ccg import Category, Token
from monogen.polarity.frames import frame_of, lowered
from monogen.polarity.operators import Operator, Operators, Use
from monogen.polarity.words import ABSORBED, PLAIN, Word, sites

MARKER_REACH = 7  # tokens from "too" to its "to"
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
    spelled: tuple[str, ...]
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
        self._leading_classes = [first for first in self._by_first if first.startswith("<")]
        self._entry = lru_cache(maxsize=1 << 17)(self._make_entry)

    def words(self, tokens: Sequence[Token], categories: Sequence[Category]) -> list[Word]:
        lookup = self._entry
        entries = [
            lookup(t.text, category, t.semtag, t.pos) for t, category in zip(tokens, categories, strict=True)
        ]
        words = [entry.word for entry in entries]
        taken, last = 0, len(entries) - 1
        for index, entry in enumerate(entries):
            if not entry.patterns or index < taken:
                continue
            if entry.seconds is None or (index < last and entries[index + 1].spelled[0] in entry.seconds):
                taken = self._match(tokens, entries, words, index)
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
        spelled = tuple(self.table.spellings.get(lower, lower).split()) or ("",)
        category = lowered(category) or category
        uses = frame_of(category).uses | frame_of(category, is_verb=True).uses
        firsts = [spelled[0], *(c for c in self._leading_classes if self._is(c, spelled[0], semtag, pos))]
        found = [pattern for first in firsts for pattern in self._by_first.get(first, ())]
        patterns: list[Pattern] = []
        alone = None
        for pattern in sorted(found, key=lambda pattern: (-len(pattern.parts), pattern.rank)):
            operator = pattern.operator
            if len(pattern.parts) > 1 or len(spelled) > 1:
                patterns.append(pattern)
            elif not operator.uses or operator.uses & uses:
                if not _looks_around(pattern):
                    alone = pattern
                    break
                patterns.append(pattern)
        word = self._word(" ".join(spelled), category, semtag, pos, alone)
        is_open = len(spelled) > 1 or any(
            len(p.parts) == 1 or "<" in p.parts[0] + p.parts[1] for p in patterns
        )
        seconds = None if is_open else frozenset(pattern.parts[1] for pattern in patterns)
        return _Entry(word, spelled, uses, tuple(patterns), seconds)

    def _word(
        self, text: str, category: Category, semtag: str | None, pos: str | None, pattern: Pattern | None
    ) -> Word:
        operator = pattern.operator if pattern else PLAIN
        if pattern:
            is_verb = pattern.is_verb
        elif semtag or pos:
            is_verb = self._is("<verb>", text, semtag, pos)
        else:
            is_verb = (
                category.slash == "/" and category.feature in ("b", "ng", "pt", "pss") and text[-2:] != "ly"
            )
        frame = frame_of(category, is_verb=is_verb)
        is_past = self._is("<past>", text, semtag, pos) and not self._is("<modal>", text, None, None)
        name = pattern.name if pattern else None
        return Word(text, frame, operator, name, *sites(self.table, frame, operator, is_past))

    def _is(self, word_class: str, word: str, semtag: str | None, pos: str | None) -> bool:
        return self.table.classes[word_class[1:-1]].holds(word, semtag, pos)

    def _match(self, tokens: Sequence[Token], entries: list[_Entry], words: list[Word], start: int) -> int:
        """Put the best operator that starts at `start` into `words`, and return where it ends."""
        for pattern in entries[start].patterns:
            operator = pattern.operator
            end = self._end_of(pattern, tokens, entries, start)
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
            token, carrier = tokens[end - 1], words[end - 1]
            word = self._word(carrier.text, carrier.frame.category, token.semtag, token.pos, pattern)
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

    def _end_of(self, pattern: Pattern, tokens: Sequence[Token], entries: list[_Entry], index: int) -> int:
        """Where the pattern ends if it matches whole tokens from `index` on, else 0."""
        inner = 0  # a token may hold several words
        for part in pattern.parts:
            repeats = 0
            while index < len(entries) and (not repeats or part == "<number>"):
                spelled, token = entries[index].spelled, tokens[index]
                word = spelled[inner]
                if not (self._is(part, word, token.semtag, token.pos) if part[0] == "<" else part == word):
                    break
                repeats += 1
                index, inner = (index + 1, 0) if inner + 1 == len(spelled) else (index, inner + 1)
            if not repeats:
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
