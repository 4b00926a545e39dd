"""Finds the operators among a sentence's tokens, by their words and categories."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from monogen.ccg import Category, Token
from monogen.lexicon.entries import entry as lexical_entry
from monogen.lexicon.entries import lemmas
from monogen.polarity.frames import frame_of, lowered
from monogen.polarity.lemmas import forms_of, listed_lemma
from monogen.polarity.lexical import Lexicon, effect_of
from monogen.polarity.operators import DOWNWARD, Operator, Operators, Use
from monogen.polarity.word_classes import Classifier
from monogen.polarity.words import ABSORBED, PLAIN, TRANSPARENT, Word

REACH = 7  # tokens from "too" to its "to", or from a verb to its particle
_NONFINITE = ("b", "ng", "pt", "pss")
_PARTITIVE_ENDINGS = (("of", "<definite>"), ("of",))
_MARKERS = {"to": "infinitive", "that": "clause"}  # with the slot of an adjective's entry that each opens
_NOTHING: frozenset[str] = frozenset()
_PREPOSITION = Operator(uses=frozenset({"object", "pp", "clause", "verb phrase", "predicate"}))


class Pattern(msgspec.Struct, frozen=True, eq=False):
    parts: tuple[str, ...]  # words and <classes>
    following: str  # a word that must come next, and is not part of the operator
    name: str
    operator: Operator
    is_verb: bool
    rank: int


class _Entry(msgspec.Struct, frozen=True, gc=False, eq=False):
    """All that a token means without its neighbours."""

    word: Word
    bare: Word  # before any operator or lexical entry is applied
    names: tuple[frozenset[str], ...]  # for each word of the token, what a pattern may call it
    uses: frozenset[Use]
    patterns: tuple[Pattern, ...]  # those that start here and need a look at the sentence, best first
    seconds: frozenset[str] | None  # the next word must be one of these for any to match; None if any may do
    is_particle: bool
    is_busy: bool  # it has patterns, or may be a particle


class Matcher:
    def __init__(self, table: Operators) -> None:
        self.table = table
        self._by_first: dict[str, list[Pattern]] = {}
        self._phrasal: dict[tuple[str, ...], Pattern] = {}  # by a form of the verb, and its particle
        self._classifier = Classifier(table.classes)
        self._lexicon = Lexicon(table)
        for rank, (name, operator) in enumerate(table.operators.items()):
            for first, pattern in self._patterns(name, operator, rank):
                self._by_first.setdefault(first, []).append(pattern)
                if pattern.is_verb and len(pattern.parts) == 2 and self._is_particle(pattern.parts[1]):
                    self._phrasal.setdefault(pattern.parts, pattern)
        for lemma in lemmas("prepositions"):
            if len(parts := tuple(lemma.split())) > 1:
                pattern = Pattern(parts, "", lemma, _PREPOSITION, False, len(table.operators))
                self._by_first.setdefault(parts[0], []).append(pattern)
        self._chosen = lru_cache(maxsize=1 << 14)(self._choose)
        self._entry = lru_cache(maxsize=1 << 17)(self._make_entry)
        self._as_operator = lru_cache(maxsize=1 << 14)(self._make_operator)
        self._with_particle = lru_cache(maxsize=1 << 14)(self._make_phrasal)

    def words(self, tokens: Sequence[Token], categories: Sequence[Category]) -> tuple[list[Word], list[int]]:
        """Each token as a word, and the positions of those such as *nor*, which another must open."""
        lookup = self._entry
        entries = [lookup(t.text, categories[index], t.semtag, t.pos) for index, t in enumerate(tokens)]
        words = [entry.word for entry in entries]
        closers = []
        taken, last = 0, len(entries) - 1
        for index, entry in enumerate(entries):
            if not entry.is_busy or index < taken or words[index].operator is ABSORBED:
                continue
            following = entries[index + 1].names[0] if index < last else _NOTHING
            if (entry.seconds is None or not entry.seconds.isdisjoint(following)) and (
                patterns := _possible(entry, following)
            ):
                taken = self._match(patterns, entries, words, index)
                if taken > index and words[taken - 1].operator.opened_by:
                    closers.append(taken - 1)
            if entry.is_particle and taken <= index:
                self._join_particle(entries, words, index)
        return words, closers

    def _is_particle(self, text: str) -> bool:
        return not self._classifier.names(text, None, None).isdisjoint(
            ("<particle>", "<particle or preposition>")
        )

    def _patterns(self, name: str, operator: Operator, rank: int) -> Iterator[tuple[str, Pattern]]:
        for text in operator.words + operator.verbs:
            parts = text.lower().split()
            following = parts.pop()[1:-1] if len(parts) > 1 and parts[-1].startswith("(") else ""
            shown = " ".join(part for part in parts if not part.startswith("<")) or name
            shown = operator.closed_by[0] if operator.closed_by else shown
            shown += f" … {operator.marker}" if operator.marker else ""
            is_verb = text in operator.verbs
            for first in self._verb_forms(parts[0]) if is_verb else parts[:1]:
                for ending in ((), *_PARTITIVE_ENDINGS) if operator.partitive else ((),):
                    yield (
                        first,
                        Pattern((first, *parts[1:], *ending), following, shown, operator, is_verb, rank),
                    )

    def _verb_forms(self, verb: str) -> set[str]:
        return forms_of(verb).union(self.table.irregular.get(verb, ()))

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
        if text != lower and category.name == "n":
            noun = listed_lemma(lower, "nouns")
            if noun and (noun != lower or text.isupper()):  # "Users", "NO WARRANTY": capitals, and no name
                classes |= {"<common>"}
        is_name = is_name and "<kind>" not in classes and "<common>" not in classes
        bare = Word(
            lower,
            frame_of(category, is_verb=is_verb),
            PLAIN,
            None,
            lower,
            classes,
            is_name,
            may_refer=is_name or text != lower or category.name == "np",
        )
        word = self._applied(bare, alone) if alone else self._lexicon.word(bare)
        if not alone and (marked := self._adjective_patterns(word)):
            patterns, seconds = patterns + marked, None
        is_particle = (
            category.text == "pr" or "<particle>" in classes or "<particle or preposition>" in classes
        )
        return _Entry(word, bare, names, uses, patterns, seconds, is_particle, is_particle or bool(patterns))

    def _adjective_patterns(self, word: Word) -> tuple[Pattern, ...]:
        """The "to" or "that" after an adjective is the adjective's, wherever the parser attached it."""
        if word.frame.category.feature != "adj" or word.governs is None:
            return ()
        patterns = []
        for marker, slot in _MARKERS.items():
            effect = effect_of(word.governs, slot)
            if effect and (not word.frame.complements or (marker == "to" and effect in DOWNWARD)):
                operator = replace(self._lexicon.complement_taker(word.governs, slot), marker=marker)
                name = f"{word.lemma} … {marker}"
                patterns += [
                    Pattern((word.text,), then, name, operator, False, 0) for then in (marker, "for")
                ]
        return tuple(patterns)

    def _make_operator(self, entry: _Entry, pattern: Pattern) -> Word:
        return self._applied(entry.bare, pattern)

    def _applied(self, bare: Word, pattern: Pattern) -> Word:
        if pattern.operator is _PREPOSITION:
            return replace(self._lexicon.word(bare, pattern.name, "prepositions"), name=pattern.name)
        frame = frame_of(bare.frame.category, is_verb=pattern.is_verb)
        word = replace(bare, frame=frame, operator=pattern.operator, name=pattern.name)
        is_verb = pattern.is_verb and frame.category.name == "s" and frame.modifier is None
        return self._lexicon.word(word, pattern.name.partition(" … ")[0] if is_verb else "")

    def _join_particle(self, entries: list[_Entry], words: list[Word], index: int) -> None:
        """Give a verb the entry that it has with this particle, next to it or after its object."""
        particle = entries[index]
        frame = particle.word.frame
        is_slot = frame.category.text == "pr"
        for place in range(
            index - 1, max(index - (1 if frame.objects or frame.complements else REACH), 0) - 1, -1
        ):
            verb = entries[place]
            if "verb" in verb.uses and verb.word.frame.modifier is None:
                if is_slot and all(slot.category.text != "pr" for slot in verb.word.frame.objects):
                    continue
                if words[place] is verb.word and (joined := self._with_particle(verb, particle)):
                    words[place] = joined
                    words[index] = particle.word if particle.word.is_preposition else particle.bare
                return

    def _make_phrasal(self, verb: _Entry, particle: _Entry) -> Word | None:
        text, frame = particle.word.text, particle.word.frame
        is_preposition = bool(frame.objects or frame.complements)
        if pattern := self._phrasal.get((verb.word.text, text)):
            word, effect = self._applied(verb.bare, pattern), pattern.operator.object
        else:
            lemma = f"{verb.word.lemma} {text}"
            is_sure = frame.category.text == "pr" or (
                "<particle>" in particle.word.classes and not is_preposition
            )
            if verb.word.operator.auxiliary or not (is_sure or lemma in lemmas("verbs")):
                return None
            found = lexical_entry(lemma, "verbs")
            word, effect = self._lexicon.word(verb.bare, lemma), effect_of(found, "object")
            if is_preposition and not effect and "alone" in found:  # "slept in the garden" is no lie-in
                return None
        if not is_preposition:
            return word
        # "ruled [out a tumour]": the verb's object is taken for the particle's.
        governs = word.governs or lexical_entry("", "verbs")
        governs = replace(governs, effects={**governs.effects, text: effect or "unknown"})
        return replace(word, governs=governs, turns_pp=False, operator=replace(word.operator, object=None))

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

    def _match(
        self, patterns: tuple[Pattern, ...], entries: list[_Entry], words: list[Word], start: int
    ) -> int:
        """Put the best operator that starts at `start` into `words`, and return where it ends."""
        for pattern in patterns:
            operator = pattern.operator
            end = _end_of(pattern, entries, start)
            if not end or (
                operator.uses and not operator.uses & entries[end - 1].uses and not _is_partitive(pattern)
            ):
                continue
            if end > start + 1 and pattern.parts in self._phrasal:  # its particle will find it
                continue
            if _looks_around(pattern) and not self._fits_sentence(pattern, entries, start, end):
                continue
            marker = _marker(operator.marker, entries, end) if operator.marker else 0
            closer = _closer(operator.closed_by, entries, end) if operator.closed_by else range(0)
            if (operator.marker and (not marker or words[marker].claims_complement)) or (
                operator.closed_by and not closer
            ):
                continue
            part = TRANSPARENT if operator is _PREPOSITION else ABSORBED
            for index in (*range(start, end - 1), *closer):
                is_preposition = entries[index].word.is_preposition
                words[index] = replace(
                    entries[index].bare, operator=part, name=pattern.name, lemma=pattern.name,
                    is_preposition=is_preposition, is_condition=operator.condition,
                )  # fmt: skip
            words[end - 1] = self._as_operator(entries[end - 1], pattern)
            if marker:
                _claim(words, end - 1, marker)
            return end
        return start

    def _fits_sentence(self, pattern: Pattern, entries: list[_Entry], start: int, end: int) -> bool:
        operator = pattern.operator
        if pattern.following and (end == len(entries) or entries[end].word.text != pattern.following):
            return False
        if operator.first and start:
            return False
        if not (operator.after or operator.before or operator.opened_by or operator.unless):
            return True
        texts = [entry.word.text for entry in entries]
        just_before = texts[max(start - 2, 0) : start]
        return (
            (not operator.after or any(self._verb_forms(verb) & {*just_before} for verb in operator.after))
            and (not operator.before or not operator.before.isdisjoint(texts[end:]))
            and (not operator.opened_by or operator.opened_by in texts[:start])
            and operator.unless.isdisjoint(texts[:start] + texts[end:])
        )


@lru_cache(maxsize=1 << 14)
def _possible(entry: _Entry, following: frozenset[str]) -> tuple[Pattern, ...]:
    """The entry's patterns that the next word does not rule out."""
    if len(entry.names) > 1 or ("<number>" in following and "<number>" in entry.names[0]):
        return entry.patterns
    seconds = ((*pattern.parts, pattern.following)[1] for pattern in entry.patterns)
    return tuple(
        p for p, second in zip(entry.patterns, seconds, strict=True) if not second or second in following
    )


def _claim(words: list[Word], index: int, marker: int) -> None:
    """Hand an operator's effect on its complement to the word that opens it."""
    word = words[index]
    operator = word.operator
    if operator.between:
        for place in range(index + 1, marker):
            own = replace(
                words[place].operator, own=operator.between, complement=None, reason=operator.reason
            )
            words[place] = replace(words[place], operator=own, name=word.name, is_noun=False)
    carried = Operator(
        complement=operator.complement, negative=operator.negative, when=operator.when, reason=operator.reason
    )
    words[marker] = replace(words[marker], operator=carried, name=word.name, claims_complement=True)
    # Whoever is prevented from something is not among the things prevented.
    own = replace(operator, complement=None, when={}, object=None if word.governs else operator.object)
    words[index] = replace(word, operator=own, subject=None)


def _closer(endings: tuple[str, ...], entries: list[_Entry], start: int) -> range:
    """The tokens of the "at most" that ends the noun phrase of "three students at most"."""
    firsts = {ending.partition(" ")[0] for ending in endings}
    for index in range(start, min(start + REACH, len(entries))):
        may_open = not firsts.isdisjoint(entries[index].names[0])
        for end in range(index + 1, min(index + 4, len(entries)) + 1) if may_open else ():
            if " ".join(entry.word.text for entry in entries[index:end]) in endings:
                following = entries[end].names[0] if end < len(entries) else frozenset()
                return range(index, end) if following.isdisjoint(("<number>", "a", "half")) else range(0)
        if entries[index].word.frame.category.name != "n" and entries[index].word.text != ",":
            break
    return range(0)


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
    return bool(pattern.following or operator.closed_by or operator.first) or any(conditions)


def _marker(marker: str, entries: list[_Entry], start: int) -> int:
    """The position of the *to*, *from* or *that* that opens the operator's complement, else 0."""
    for index, entry in enumerate(entries[start : start + REACH], start):
        opens = "verb phrase" in entry.uses or {"clause", "verb"} <= entry.uses
        if entry.word.text == marker and opens:
            return index
        if not entry.uses.isdisjoint(("coordinator", "clause")) and "object" not in entry.uses:
            break
        if entry.word.frame.category.feature == "dcl":
            break
    return 0
