"""From a marked sentence to groups of edits."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from operator import itemgetter
from random import Random

from msgspec.structs import replace

from monogen.lexicon.offence import is_offensive
from monogen.polarity import Operators
from monogen.polarity.marked import MarkedSentence
from monogen.polarity.marks import Polarity
from monogen.rewrite.edits import FINDERS
from monogen.rewrite.edits.change import Change, Offer
from monogen.rewrite.english import ENGLISH
from monogen.rewrite.grouping import Grouper, edit_in
from monogen.rewrite.kinds import FRAMES, EditKind, Skip, TwinKind
from monogen.rewrite.records import PAIRS_AN_EDIT, Edit, Group, Options, Outcome
from monogen.rewrite.screening import screen_sentence, screen_syntax
from monogen.rewrite.surface import tidy
from monogen.rewrite.syntax import Syntax
from monogen.rewrite.variant import Variant

# Bounds the time spent on a long sentence whose changes keep failing.
MAX_CHANGES_TRIED = 12
REPEATS = 5
STAND_IN_GROUPS = 3
_SUBSTITUTIONS = (EditKind.HYPERNYM, EditKind.HYPONYM)
_STAND_IN = range(1, 2)  # the noun of "a teacher"


class Rewriter:
    def __init__(self, options: Options | None = None, operators: Operators | None = None) -> None:
        self.options = options or Options()
        self.operators = operators
        self._finders = {
            word_class: [
                finder
                for finder in FINDERS
                if finder.kind in self.options.kinds and word_class in finder.classes
            ]
            for word_class in "nvapq"
        }

    def rewrite(self, marked: MarkedSentence, rng: Random) -> Outcome:
        """The result depends only on the sentence, the options and the state of `rng`."""
        syntax = _analyse(marked)
        if isinstance(syntax, Skip):
            return Outcome(skipped=syntax)
        groups = self._groups(syntax, rng)
        if not groups:
            return Outcome(skipped=Skip.NO_POSITION)
        # Asked last, since most sentences never get this far.
        return Outcome(skipped=Skip.OFFENSIVE) if is_offensive(marked.text) else Outcome(tuple(groups))

    def edits_at(self, marked: MarkedSentence, start: int, end: int) -> list[Edit]:
        """Every edit of the sentence itself that changes the phrase of a word here, or deletes one."""
        syntax = _analyse(marked)
        if isinstance(syntax, Skip) or is_offensive(marked.text):
            return []
        source = Variant.of_source(syntax)
        changes = (
            change
            for head in range(syntax.length)
            for finder in self._finders.get(syntax.site_class(head) or "", ())
            for change in finder.find(syntax, head, _all)
            if start <= head < end or (change.deleted and start <= change.deleted[-1] < end)
        )
        edits = filter(None, (edit_in(source, change) for change in changes))
        return list({edit.result: edit for edit in edits}.values())

    def _groups(self, syntax: Syntax, rng: Random) -> list[Group]:
        grouper = Grouper(syntax, self.options, self.operators, rng)
        has_twins = bool(self.options.twins)
        room = self.options.max_pairs // PAIRS_AN_EDIT
        groups: list[Group] = []
        lone: list[Group] = []
        fruitful: list[Change] = []
        changes = _with_repeats(
            islice(self._changes(syntax, range(syntax.length), rng), MAX_CHANGES_TRIED), fruitful
        )
        while room > has_twins and (change := next(changes, None)):
            group = grouper.group(change)
            if group and has_twins and len(group.edits) == 1:
                lone.append(group)
            elif group:
                groups.append(Group(group.edits[:room], group.change))
                room -= len(groups[-1].edits)
                if change not in fruitful and (_is_scarce(change) or not _is_framed(group)):
                    fruitful.append(change)
        extra = _worth_keeping(lone, has_others=bool(groups))
        if room > 1:
            extra += islice(self._stand_in_groups(grouper.with_stand_in(), rng), STAND_IN_GROUPS)
        for group in extra:
            if len(group.edits) <= room:
                groups.append(group)
                room -= len(group.edits)
        return groups

    def _stand_in_groups(self, marked: MarkedSentence | None, rng: Random) -> Iterator[Group]:
        if marked is None or marked.sentence.derivation is None:
            return
        syntax = Syntax(marked, marked.sentence.derivation)
        grouper = Grouper(syntax, self.options, self.operators, rng, is_source=False)
        # Every stand-in's hypernym is "person".
        changes = (
            change for change in self._changes(syntax, _STAND_IN, rng) if change.kind is not EditKind.HYPERNYM
        )
        for change in islice(changes, STAND_IN_GROUPS + 1):
            if (group := grouper.group(change)) and len(group.edits) > 1:
                edits = (replace(edit, twin=(TwinKind.SUBJECT, *edit.twin)) for edit in group.edits)
                yield Group(tuple(edits), group.change)

    def _changes(self, syntax: Syntax, heads: range, rng: Random) -> Iterator[Change]:
        # Sorting by exponential draws is sampling by weight without replacement.
        def choose(count: int, offers: Sequence[Offer]) -> Sequence[Offer]:
            return sorted(offers, key=lambda offer: rng.expovariate(offer.weight))[:count]

        sites = [
            (rng.expovariate(finder.weight), head, finder)
            for head in heads
            if (finders := self._finders.get(syntax.site_class(head) or "")) and _may_be_marked(syntax, head)
            for finder in finders
        ]
        # Every site has its turn before any has a second.
        later: list[Change] = []
        for _, head, finder in sorted(sites, key=itemgetter(0)):
            if changes := list(finder.find(syntax, head, partial(choose, finder.offers))):
                yield changes[0]
                later += changes[1:]
        rng.shuffle(later)
        yield from later


def _with_repeats(changes: Iterable[Change], fruitful: list[Change]) -> Iterator[Change]:
    """A change that worked, as the caller notes in `fruitful`, goes into further couples of twins."""
    for change in changes:
        yield change
        if _is_scarce(change) and change in fruitful:
            yield change
    for _ in range(REPEATS):
        yield from fruitful


def _is_scarce(change: Change) -> bool:
    """Few sentences offer a substitution or a second verb phrase, and models find them hardest to learn."""
    return change.kind in _SUBSTITUTIONS or (
        change.kind is EditKind.ADD_DISJUNCT and "trailing" in change.features
    )


def _is_framed(group: Group) -> bool:
    """Another "I doubt that" or "if" around the same edit teaches little."""
    return any(not FRAMES.isdisjoint(edit.twin) for edit in group.edits)


def _all(offers: Sequence[Offer]) -> Sequence[Offer]:
    return offers


def _analyse(marked: MarkedSentence) -> Syntax | Skip:
    root = marked.sentence.derivation
    if (skip := screen_sentence(marked.sentence)) or root is None:
        return skip or Skip.NO_DERIVATION
    if (sentence := tidy(marked.sentence)) is not marked.sentence:
        marked = dataclasses.replace(marked, sentence=sentence)
    syntax = Syntax(marked, root)
    return screen_syntax(syntax) or syntax


def _may_be_marked(syntax: Syntax, head: int) -> bool:
    """Whether the word has a polarity, or could get one in a twin with another determiner."""
    if syntax.marked.modifier_marks[head].polarity is not Polarity.UNKNOWN:
        return True
    phrase = syntax.noun_phrase(head)
    return phrase is not None and phrase.determiner in ENGLISH.determiners


def _worth_keeping(lone: list[Group], *, has_others: bool) -> list[Group]:
    """Of edits without a twin, ↓ and = are scarce. One ↑ is kept only so that a sentence gives something."""
    scarce = [group for group in lone if group.edits[0].mark.polarity is not Polarity.UP]
    return scarce or ([] if has_others else lone[:1])
