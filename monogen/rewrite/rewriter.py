"""From a marked sentence to groups of edits."""

from __future__ import annotations

import dataclasses
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random

from monogen.ccg import Sentence
from monogen.lexicon.entries.offence import is_offensive
from monogen.lexicon.vocabulary import Vocabulary
from monogen.natlog import Analysis, Edit, Link, Objection, judge
from monogen.natlog.edit import Family
from monogen.polarity import MarkedSentence, Operators, Polarity, polarize
from monogen.rewrite.chains import followed
from monogen.rewrite.changes import Change, changes, sole_lacks
from monogen.rewrite.claims import claim_groups
from monogen.rewrite.frames import framed
from monogen.rewrite.pools import pools
from monogen.rewrite.records import Candidate, Group, Options, Outcome
from monogen.rewrite.screening import objection_to_sentence, prepared
from monogen.rewrite.twins import Variant

_MOST_TWINS_TRIED = 5
_SENSITIVE = Objection(
    "sensitive word", "an edit or a twin could deny or generalise what it says of people", ""
)


class Rewriter:
    def __init__(
        self,
        options: Options | None = None,
        operators: Operators | None = None,
        vocabulary: Vocabulary | None = None,
    ) -> None:
        self.options = options or Options()
        self.operators, self.vocabulary = operators, vocabulary

    def rewrite(self, sentence: MarkedSentence | Sentence, rng: Random) -> Outcome:
        """The result depends only on the sentence, the options and the state of `rng`.

        A sentence without marks gets them here, and only if it is worth editing.
        """
        source = self._source(sentence)
        if isinstance(source, Objection):
            return Outcome(objections=(source,))
        found, objections = (
            _in_turn(list(changes(source.analysis, self.options.kinds)) if self.options.edits else [], rng),
            list[Objection](),
        )
        groups = (self._pools if self.options.is_pooled else self._groups)(source, found, objections, rng)
        groups += claim_groups(source.analysis, self.options, rng) if self.options.claims else ()
        lacks = () if groups else sole_lacks(source.analysis)
        # Asked last, since many sentences never get this far.
        if (groups or lacks) and is_offensive(sentence.text):
            return Outcome(objections=(_SENSITIVE,) if groups else tuple(objections))
        return Outcome(tuple(groups), tuple(objections), lacks)

    def _groups(self, source: Variant, found: list[Change], met: list[Objection], rng: Random) -> list[Group]:
        groups: list[Group] = []
        # One seed for all, so that changes share their twins.
        room, seed, shortened = self.options.max_pairs // 2, rng.random(), None
        for change in found:
            if room <= bool(self.options.twins and groups):
                break
            if any(group.change == change.words for group in groups):
                continue
            link = _judged(source, change)
            if link and link.objection:
                met.append(link.objection)
            elif link:
                # Every other removal follows the last, so that the premise between them has both labels.
                start = source
                if change.offer is None:
                    if shortened and (later := _judged(shortened, change)) and _follows(later, link):
                        start, link = shortened, later
                    is_slight = start is source and change.kind.family in (
                        Family.ADJECTIVE,
                        Family.PHRASE,
                        Family.RELATIVE,
                    )
                    shortened = followed(source, link.after) if is_slight else None
                members = [Candidate((link,)), *self._twins(start, change, link.mark.polarity, Random(seed))]
                groups.append(Group(tuple(members[:room]), change.words))
                room -= min(len(members), 2)  # selection takes a further twin only where the set needs it
        return groups

    def _pools(self, source: Variant, found: list[Change], met: list[Objection], rng: Random) -> list[Group]:
        sound: dict[tuple[str, str], tuple[Change, Edit]] = {}
        for change in found[: self.options.max_pairs]:
            if change.words not in sound and (edit := change.edit(source.analysis, source.places)):
                if objection := judge(source.analysis, edit, with_fluency=True).objection:
                    met.append(objection)
                else:
                    sound[change.words] = change, edit
        return list(pools(source, list(sound.values()), self.options, rng))

    def edits_at(self, marked: MarkedSentence, start: int, end: int) -> list[Candidate]:
        """Every edit of the sentence itself that changes the phrase of a word here, or deletes one."""
        links = (link for change, _, link in self._links(marked) if start <= change.head < end)
        return list({link.after.text: Candidate((link,)) for link in links if not link.objection}.values())

    def links_of(self, marked: MarkedSentence, start: int, end: int) -> list[Link]:
        """The edits of just these words, or of the modifier among them, with any objection."""

        def is_own(edit: Edit) -> bool:
            first, last = edit.span
            with_host = (min(first, edit.host), max(last, edit.host + 1))
            return (start, end) == edit.span or (edit.host >= 0 and (start, end) == with_host)

        return [link for _, edit, link in self._links(marked) if is_own(edit)]

    def objection_to(self, marked: MarkedSentence) -> Objection | None:
        """To editing the sentence at all."""
        if isinstance(source := self._source(marked), Objection):
            return source
        return _SENSITIVE if is_offensive(marked.text) else None

    def _links(self, marked: MarkedSentence) -> Iterator[tuple[Change, Edit, Link]]:
        source = self._source(marked)
        if isinstance(source, Objection) or is_offensive(marked.text):
            return
        for change in changes(source.analysis, self.options.kinds):
            if edit := change.edit(source.analysis, source.places):
                yield change, edit, judge(source.analysis, edit, with_fluency=True)

    def _source(self, given: MarkedSentence | Sentence) -> Variant | Objection:
        sentence = given.sentence if isinstance(given, MarkedSentence) else given
        analysis = Analysis(prepared(sentence), self.operators, self.vocabulary)
        if objection := objection_to_sentence(analysis):
            return objection
        marked = given if isinstance(given, MarkedSentence) else polarize(given, self.operators)
        is_same = analysis.sentence is marked.sentence
        analysis.marked = marked if is_same else dataclasses.replace(marked, sentence=analysis.sentence)
        return Variant(analysis, range(len(sentence.tokens)))

    def _twins(self, source: Variant, change: Change, polarity: Polarity, rng: Random) -> list[Candidate]:
        """Up to two of the opposite polarity, and one that is non-monotone."""
        found: list[Candidate] = []
        wanted = Counter({Polarity.UP: 1, Polarity.DOWN: 2, Polarity.NONMONOTONE: 1})
        wanted[polarity] = 0
        twins = list(islice(source.twins(change.head, self.options, rng), _MOST_TWINS_TRIED))
        for twin in (*twins, *framed(source, twins, self.options, rng)):
            link = _judged(twin, change)
            if link and not link.objection and (wanted[link.mark.polarity] > 0 or link.mark.depth > 1):
                wanted[link.mark.polarity] -= 1
                found.append(Candidate((link,), twin.twin))
        return sorted(found, key=lambda member: member.mark.polarity is Polarity.NONMONOTONE)


def _judged(variant: Variant, change: Change) -> Link | None:
    edit = change.edit(variant.analysis, variant.places)
    return judge(variant.analysis, edit, with_fluency=True) if edit else None


def _follows(later: Link, alone: Link) -> bool:
    is_same = len(later.before.text) - len(later.after.text) == len(alone.before.text) - len(alone.after.text)
    return is_same and not later.objection


def _in_turn(found: list[Change], rng: Random) -> list[Change]:
    """Drawn by weight, but every kind of edit at every word has its turn before any has a second."""
    turns = Counter[tuple[str, int]]()

    def turn(change: Change) -> int:
        turns[change.kind.family, change.head] += 1
        return turns[change.kind.family, change.head]

    return sorted(sorted(found, key=lambda change: rng.expovariate(change.weight**2)), key=turn)
