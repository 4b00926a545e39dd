"""Finds the operators among a sentence's tokens, by their words and categories."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from monogen.ccg import Category, Token
from monogen.lexicon.entries import UNLISTED, lemmas
from monogen.lexicon.entries.lookup import forms_of, listed_lemma
from monogen.polarity.lexical import MARKERS, Lexicon, effect_of
from monogen.polarity.operators import DOWNWARD, Operator, Operators
from monogen.polarity.patterns import (
    NO_WORD,
    REACH,
    Pattern,
    Reading,
    claim_marker,
    closer_of,
    end_of,
    ends_main_clause,
    is_partitive,
    looks_around,
    marker_of,
    possible_patterns,
)
from monogen.polarity.word_classes import Classifier
from monogen.polarity.words import ABSORBED, PLAIN, TRANSPARENT, Word
from monogen.syntax.slots import Use, frame_of, lowered

_NONFINITE = ("b", "ng", "pt", "pss")
_PARTICLES = ("<particle>", "<particle or preposition>")
_PARTITIVE_ENDINGS = (("of", "<definite>"), ("of",))
_PREPOSITION = Operator(uses=frozenset({"object", "pp", "clause", "verb phrase", "predicate"}))
_MAX_READINGS = 1 << 17
_Spelling = tuple[str, Category, str | None, str | None]  # a token's text, category, semtag and tag


class _Readings(dict[_Spelling, Reading]):
    """Asked once for every token, and quicker than `lru_cache`, which reorders itself at each hit."""

    def __init__(self, read: Callable[[str, Category, str | None, str | None], Reading]) -> None:
        self._read = read

    def __missing__(self, spelling: _Spelling) -> Reading:
        if len(self) >= _MAX_READINGS:
            self.clear()
        reading = self[spelling] = self._read(*spelling)
        return reading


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
        for lemma in (*lemmas("prepositions"), *self._lexicon.entries.own("prepositions")):
            if len(parts := tuple(lemma.split())) > 1:
                pattern = Pattern(parts, "", lemma, _PREPOSITION, False, len(table.operators))
                self._by_first.setdefault(parts[0], []).append(pattern)
        self._firsts = frozenset(self._by_first)
        self._chosen = lru_cache(maxsize=1 << 14)(self._choose)
        self._readings = _Readings(self._make_entry)
        self._as_operator = lru_cache(maxsize=1 << 14)(self._make_operator)
        self._as_part = lru_cache(maxsize=1 << 12)(_make_part)
        self._with_particle = lru_cache(maxsize=1 << 14)(self._make_phrasal)

    def words(self, tokens: Sequence[Token], categories: Sequence[Category]) -> tuple[list[Word], list[int]]:
        """Each token as a word, and the positions of those such as *nor*, which another must open."""
        readings = self._readings
        entries = [readings[t.text, categories[index], t.semtag, t.pos] for index, t in enumerate(tokens)]
        words = [entry.word for entry in entries]
        closers = []
        taken, last = 0, len(entries) - 1
        for index, entry in enumerate(entries):
            if not entry.is_busy or index < taken or words[index].operator is ABSORBED:
                continue
            second = entries[index + 1].names if index < last else NO_WORD
            may_go_on = entry.seconds is None or not entry.seconds.isdisjoint(second[0])
            if may_go_on and (patterns := possible_patterns(entries, index, second)):
                taken = self._match(patterns, entries, words, index)
                if taken > index and words[taken - 1].operator.opened_by:
                    closers.append(taken - 1)
            if entry.is_particle and taken <= index:
                self._join_particle(entries, words, index)
        return words, closers

    def _is_particle(self, text: str) -> bool:
        return not self._classifier.names(text, None, None).isdisjoint(_PARTICLES)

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

    def _make_entry(self, text: str, category: Category, semtag: str | None, pos: str | None) -> Reading:
        lower = text.lower().replace("’", "'").replace("‘", "'")
        lower = self.table.spellings.get(lower, lower)
        names = tuple([self._classifier.names(word, semtag, pos) for word in lower.split() or [""]])
        category = lowered(category) or category
        firsts = self._firsts & names[0]
        uses, alone, patterns, seconds = self._chosen(firsts, category, len(names) > 1)
        classes = names[0] if len(names) == 1 else self._classifier.names(lower, semtag, pos)
        is_verb = "<verb>" in classes if semtag or pos else _looks_like_verb(lower, category)
        if text != lower and category.name == "n" and _is_common_noun(text, lower):
            classes |= {"<common>"}
        is_name = _is_name(text, category, classes, is_tagged=bool(semtag or pos))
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
        is_particle = category.text == "pr" or not classes.isdisjoint(_PARTICLES)
        return Reading(word, bare, names, uses, patterns, seconds, is_particle, is_particle or bool(patterns))

    def _adjective_patterns(self, word: Word) -> tuple[Pattern, ...]:
        """The "to" or "that" after an adjective is the adjective's, wherever the parser attached it."""
        if word.frame.category.feature != "adj" or word.governs is None:
            return ()
        patterns = []
        for marker, slot in MARKERS.items():
            effect = effect_of(word.governs, slot)
            if effect and (not word.frame.complements or (marker == "to" and effect in DOWNWARD)):
                operator = replace(self._lexicon.complement_taker(word.governs, slot), marker=marker)
                name = f"{word.lemma} … {marker}"
                patterns += [
                    Pattern((word.text,), then, name, operator, False, 0) for then in (marker, "for")
                ]
        return tuple(patterns)

    def _make_operator(self, entry: Reading, pattern: Pattern) -> Word:
        return self._applied(entry.bare, pattern)

    def _applied(self, bare: Word, pattern: Pattern) -> Word:
        if pattern.operator is _PREPOSITION:
            return replace(self._lexicon.word(bare, pattern.name, "prepositions"), name=pattern.name)
        frame = frame_of(bare.frame.category, is_verb=pattern.is_verb)
        word = replace(bare, frame=frame, operator=pattern.operator, name=pattern.name)
        is_verb = pattern.is_verb and frame.category.name == "s" and frame.modifier is None
        return self._lexicon.word(word, pattern.name.partition(" … ")[0] if is_verb else "")

    def _join_particle(self, entries: list[Reading], words: list[Word], index: int) -> None:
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

    def _make_phrasal(self, verb: Reading, particle: Reading) -> Word | None:
        text, frame = particle.word.text, particle.word.frame
        is_preposition = bool(frame.objects or frame.complements)
        if pattern := self._phrasal.get((verb.word.text, text)):
            word, effect = self._applied(verb.bare, pattern), pattern.operator.object
        else:
            lemma = f"{verb.word.lemma} {text}"
            is_sure = frame.category.text == "pr" or (
                "<particle>" in particle.word.classes and not is_preposition
            )
            if verb.word.operator.auxiliary or not (is_sure or self._lexicon.entries.has(lemma, "verbs")):
                return None
            found = self._lexicon.entries.entry(lemma, "verbs")
            word, effect = self._lexicon.word(verb.bare, lemma), effect_of(found, "object")
            if is_preposition and not effect and "alone" in found:  # "slept in the garden" is no lie-in
                return None
        if not is_preposition:
            return word
        # "ruled [out a tumour]": the verb's object is taken for the particle's.
        governs = word.governs or UNLISTED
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
                if not looks_around(pattern):
                    alone = pattern
                    break
                patterns.append(pattern)
        seconds = {(*pattern.parts, pattern.following)[1] for pattern in patterns} | ({"<number>"} & firsts)
        return uses, alone, tuple(patterns), None if is_multiword or "" in seconds else frozenset(seconds)

    def _match(
        self, patterns: Sequence[Pattern], entries: list[Reading], words: list[Word], start: int
    ) -> int:
        """Put the best operator that starts at `start` into `words`, and return where it ends."""
        for pattern in patterns:
            operator = pattern.operator
            end = end_of(pattern, entries, start)
            if not end or (
                operator.uses and not operator.uses & entries[end - 1].uses and not is_partitive(pattern)
            ):
                continue
            if end > start + 1 and pattern.parts in self._phrasal:  # its particle will find it
                continue
            if looks_around(pattern) and not self._fits_sentence(pattern, entries, start, end):
                continue
            marker = marker_of(operator.marker, entries, end) if operator.marker else 0
            closer = closer_of(operator.closed_by, entries, end) if operator.closed_by else range(0)
            if (operator.marker and (not marker or words[marker].claims_complement)) or (
                operator.closed_by and not closer
            ):
                continue
            for index in (*range(start, end - 1), *closer):
                words[index] = self._as_part(entries[index], pattern)
            words[end - 1] = self._as_operator(entries[end - 1], pattern)
            if marker:
                claim_marker(words, end - 1, marker)
            return end
        return start

    def _fits_sentence(self, pattern: Pattern, entries: list[Reading], start: int, end: int) -> bool:
        operator = pattern.operator
        if pattern.following and (end == len(entries) or entries[end].word.text != pattern.following):
            return False
        if operator.first and start:
            return False
        if operator.ends and not ends_main_clause(operator.ends, entries[end:]):
            return False
        if not (operator.after or operator.before or operator.opened_by or operator.unless):
            return True
        texts = [entry.word.text for entry in entries]
        just_before, later = texts[max(start - 2, 0) : start], f" {' '.join(texts[end:])} "
        return (
            (not operator.after or any(self._verb_forms(verb) & {*just_before} for verb in operator.after))
            and (not operator.before or any(f" {words} " in later for words in operator.before))
            and (not operator.opened_by or operator.opened_by in texts[:start])
            and operator.unless.isdisjoint(texts[:start] + texts[end:])
        )


def _make_part(entry: Reading, pattern: Pattern) -> Word:
    """A word of an operator of several, other than the one that does the work."""
    return replace(
        entry.bare,
        operator=TRANSPARENT if pattern.operator is _PREPOSITION else ABSORBED,
        name=pattern.name,
        lemma=pattern.name,
        is_preposition=entry.word.is_preposition,
        is_condition=pattern.operator.condition,
    )


def _looks_like_verb(word: str, category: Category) -> bool:
    return category.slash == "/" and category.feature in _NONFINITE and not word.endswith("ly")


def _is_common_noun(text: str, lower: str) -> bool:
    """Capitals make no name of "Users" or "NO WARRANTY"."""
    noun = listed_lemma(lower, "nouns")
    return bool(noun) and (noun != lower or text.isupper())


def _is_name(text: str, category: Category, classes: frozenset[str], *, is_tagged: bool) -> bool:
    """Taggers take rare words for names."""
    if not classes.isdisjoint(("<kind>", "<common>")) or (text.islower() and category.name == "n"):
        return False
    return "<name>" in classes if is_tagged else text[:1].isupper()
