"""A marked sentence with all that is known of it. Applying an edit gives another, so edits chain."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache

from monogen.ccg import Node, Sentence
from monogen.lexicon.entries import Entry
from monogen.lexicon.entries.overlay import SHIPPED, Entries, corrections
from monogen.lexicon.quantities import Quantity, quantities
from monogen.lexicon.vocabulary import Vocabulary
from monogen.lexicon.words import SentenceWords
from monogen.natlog.edit import Edit
from monogen.natlog.grafting import Graft
from monogen.polarity import MarkedSentence, Operators, polarize
from monogen.syntax import Role, Span, Syntax
from monogen.system.yaml_files import shipped_yaml


class Analysis:
    """Nothing is worked out until it is asked for."""

    def __init__(
        self,
        sentence: Sentence | MarkedSentence,
        operators: Operators | None = None,
        vocabulary: Vocabulary | None = None,
    ) -> None:
        if isinstance(sentence, MarkedSentence):
            self.marked, sentence = sentence, sentence.sentence
        self.sentence, self.operators, self.vocabulary = sentence, operators, vocabulary
        self.text, self.tokens = sentence.text, sentence.tokens
        # After an edit: where each word of the sentence before it now is, and which words are new.
        self.places: Sequence[int] = range(len(self.tokens))
        self.added: Sequence[int] = ()
        self._last: tuple[Edit, Analysis] | None = None  # a condition may look at what a link then keeps

    def after(self, edit: Edit) -> Analysis:
        if self._last is None or self._last[0] is not edit:
            graft = Graft(self.sentence, edit)
            result = Analysis(graft.sentence, self.operators, self.vocabulary)
            result.places, result.added = graft.places, graft.added
            self._last = edit, result
        return self._last[1]

    @cached_property
    def marked(self) -> MarkedSentence:
        return polarize(self.sentence, self.operators)

    @cached_property
    def words(self) -> SentenceWords:
        return SentenceWords(self.sentence, self.vocabulary, _corrected(self.operators))

    @cached_property
    def syntax(self) -> Syntax:
        return self.words.syntax

    @cached_property
    def quantities(self) -> dict[int, Quantity]:
        return quantities(self.syntax)

    def is_number(self, index: int) -> bool:
        return index in self.quantities and index < self.quantities[index].numeral[1]

    def is_bounded(self, numeral: int) -> bool:
        return numeral in self.quantities and bool(self.quantities[numeral].bound)

    def entry(self, index: int) -> Entry:
        return self.words.entry(index)

    def holds(self, name: str, span: Span) -> bool:
        """Whether a word of this list of resources/natlog/condition_words.yaml stands in the span."""
        return not listed(name).isdisjoint(self.syntax.words[slice(*span)])

    def says(self, name: str, span: Span) -> bool:
        """The same, for a list whose items may run over several tokens."""
        text = f" {' '.join(self.syntax.words[slice(*span)])} "
        return any(f" {words} " in text for words in listed(name))

    def has_dependent(self, head: int, name: str) -> bool:
        return any(self.syntax.words[index] in listed(name) for index in self.syntax.dependents(head))

    def is_noun(self, index: int) -> bool:
        """Or a name or pronoun."""
        category = self.syntax.categories[index]
        return (
            category.name in ("n", "np")
            and self.syntax.roles[index] not in _NOT_NOUNS
            and (not category.slash or category.argument.name in ("pp", "s"))
        )

    def is_negated(self, verb: int) -> bool:
        return any(self.has_dependent(head, "negators") for head in (verb, self.syntax.first_conjunct(verb)))

    def modal(self, verb: int) -> str:
        """Its modal auxiliary, if it has one."""
        words = (self.syntax.words[index] for index in self.syntax.auxiliaries(verb))
        return next((word for word in words if word in listed("modals")), "")

    def is_habit(self, verb: int) -> bool:
        """Whether it names an event in the simple present, active or passive."""
        syntax = self.syntax
        finite = syntax.finite(verb)
        if finite is None or "state" in self.entry(verb) or syntax.categories[verb].feature in ("ng", "pt"):
            return False
        if finite == verb:
            return self.words.form(verb) != "VBD"
        return syntax.words[finite] in listed("present auxiliaries") and len(syntax.auxiliaries(verb)) == 1

    def node(self, span: Span) -> Node | None:
        """The lowest phrase over just these words."""
        path = self.sentence.derivation.path_to(span[0]) if self.sentence.derivation else []
        return next((node for node in reversed(path) if (node.start, node.end) == span), None)


_NOT_NOUNS = (Role.DETERMINER, Role.ATTRIBUTE, Role.MARKER, Role.PREPOSITIONAL)


@lru_cache(maxsize=8)
def _corrected(operators: Operators | None) -> Entries:
    return corrections(operators.features) if operators else SHIPPED


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(word.replace("~", " ") for word in _lists()[name].split())


@cache
def _lists() -> dict[str, str]:
    return dict(shipped_yaml("natlog/condition_words.yaml"))
