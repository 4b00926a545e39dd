"""The terms of the constructions that are no word: coordination, changes of type, and unknown rules."""

from typing import cast

from msgspec.structs import replace

from monogen.ccg import Category, Node, Rule, functor
from monogen.ccg.category import FORWARD, NP, VP, N
from monogen.polarity.context import (
    BARE,
    BETWEEN_NOUNS,
    GENERIC_BARE,
    HOST,
    NO_SITE,
    SUBJECT,
    Arguments,
    Context,
    Meaning,
    Modifiers,
    Term,
)
from monogen.polarity.marks import SOME, WEAKENED, Polarity, Step, mark_below
from monogen.polarity.modifiers import ModifierMeanings, scope_effect
from monogen.polarity.operators import UPWARD, Operator
from monogen.polarity.words import ABSORBED, PLAIN, Word, silent_word
from monogen.syntax.reduction import TYPE_CHANGES, reduced, retyped_phrase
from monogen.syntax.slots import has_subject

# Conjuncts share their arguments, so nested coordination evaluates them again and again.
MAX_COORDINATIONS = 2_000


class TooComplexError(Exception):
    pass


class Composition(ModifierMeanings):
    _coordinations = 0

    def evaluate(
        self, term: Term, arguments: Arguments, context: Context, modifiers: Modifiers, site: int
    ) -> Context:
        if type(term) is not Node or term.children:
            term, arguments = reduced(term, arguments)
            if type(term) is not Node:
                return cast("Meaning", term)(arguments, context, modifiers, site)
            if term.children:
                return self._construction(term, arguments, context, modifiers, site)
        index = term.start
        word = self.words[index]
        if word.is_noun and not (
            arguments or modifiers or self.marks[index] or (word.may_refer and context.mark.steps)
        ):
            self.marks[index] = context.mark  # a third of all words end here
            return context
        if word.frame.category is not term.category:
            return self._raised_word(term, arguments, context, modifiers, site)
        if word.is_predicate and site < HOST:
            return self.predicate(word, index, arguments, context, modifiers, site)
        if word.operator is not PLAIN and "coordinator" in word.operator.uses and len(arguments) > 1:
            return self._coordinate(index, term.category.argument, arguments, context, modifiers, site)
        return self.apply_word(word, index, arguments, context, modifiers, site)

    def _construction(
        self, node: Node, arguments: Arguments, context: Context, modifiers: Modifiers, site: int
    ) -> Context:
        left, right = node.children[0], node.children[-1]
        if node.category is NP and left.category is N and left is right:
            return self._noun_phrase(left, (), context, modifiers, site)
        if node.rule in TYPE_CHANGES:
            return self._change_type(node, retyped_phrase(node), arguments, context, modifiers, site)
        if node.rule is Rule.CONJUNCTION:
            index = max(range(left.start, left.end), key=lambda i: self.words[i].name is not None)
            self._land_all(left, context, but=index)
            return self._coordinate(index, right.category, (right, *arguments), context, modifiers, site)
        if node.rule is Rule.LEFT_PUNCTUATION:  # the "and" of ", and"
            self._land_all(left, context)
            return self.evaluate(right, arguments, context, modifiers, site)
        return self._unknown_rule(node, arguments, context, modifiers, site)

    def _land_all(self, node: Node, context: Context, *, but: int = -1) -> None:
        for index in range(node.start, node.end):
            if index != but:
                self.effects(self.words[index], index, context, NO_SITE)
                self.land(self.words[index], index, context)

    def _raised_word(
        self, node: Node, arguments: Arguments, context: Context, modifiers: Modifiers, site: int
    ) -> Context:
        word = self.words[node.start]
        arity = word.frame.category.arity

        def noun_phrase(_: Arguments, at: Context, more: Modifiers, its_site: int) -> Context:
            return self.apply_word(word, node.start, arguments[:arity], at, more, its_site)

        return self.evaluate(
            arguments[arity], (noun_phrase, *arguments[arity + 1 :]), context, modifiers, site
        )

    def _coordinate(
        self,
        index: int,
        category: Category,
        arguments: Arguments,
        context: Context,
        modifiers: Modifiers,
        site: int,
    ) -> Context:
        """Give both conjuncts the same arguments. `arguments` starts with the right one, then the left."""
        self._coordinations += 1
        if self._coordinations > MAX_COORDINATIONS:
            raise TooComplexError
        word = self.words[index]
        right, left, shared = arguments[0], arguments[1], arguments[2:]
        if word.operator is ABSORBED:  # "between two and five": the last number does the work
            self.land(word, index, context)
            self.evaluate(left, self.gaps(category), context, (), NO_SITE)
            return self.evaluate(right, shared, context, modifiers, site)
        joins_nouns = category.name in ("n", "np") and not category.is_modifier
        effects = self.effects(word, index, context, BETWEEN_NOUNS if joins_nouns else NO_SITE)

        effect = scope_effect(category, effects.scope or "up")
        if effect == "multiplicative" and category.name == "n":  # "dogs and cats" are not both at once
            effect = "up"

        def enter(outside: Context) -> Context:
            self.land(word, index, outside)
            return self.under(outside, word, index, "scope", effect)

        shared, context = self.below_subject(category, shared, context, enter)
        first = self.evaluate(left, shared, context, modifiers, site)
        beside = self.under(context, word, index, "object", effects.object)
        may_share_determiner = self._may_share_determiner(left, right)
        if may_share_determiner:
            beside = beside.under(self.blocked_by("attachment", index))
        second = self.evaluate(right, shared, beside, modifiers, site)
        if beside is not context:
            second = second.released(beside, context)
        if may_share_determiner and _turn(first, context) is not _turn(second, context):
            return beside
        return _joined(first, second, context, Step(word.name or word.text, Polarity.NONMONOTONE, index))

    def _may_share_determiner(self, left: Term, right: Term) -> bool:
        """Parsers make [no dogs] or [cats] of "no dogs or cats"."""
        if not (isinstance(left, Node) and isinstance(right, Node) and right.category.shape is NP):
            return False
        operators = (word.operator for word in self.words[left.start : left.end])
        determiner = next((operator for operator in operators if operator is not ABSORBED), PLAIN)
        return determiner.noun not in UPWARD and self._bare_head(right) is not None

    def _change_type(
        self, node: Node, child: Node, arguments: Arguments, context: Context, modifiers: Modifiers, site: int
    ) -> Context:
        category, inner = node.category, child.category
        if category.shape is inner.shape:
            return self.evaluate(child, arguments, context, modifiers, site)
        if category.shape is NP and inner.name == "n":
            return self._noun_phrase(child, self.gaps(inner), context, modifiers, site)
        if category.is_modifier and inner.name == "s" and self._joins_inverted_condition(child, arguments[0]):
            self.evaluate(child, self.gaps(inner), context.under(WEAKENED), (), NO_SITE)
            return self.evaluate(arguments[0], arguments[1:], context.under(WEAKENED), modifiers, site)
        if stray := self._stray_negative(child):
            self.blockers.append(self.blocked_by("attachment", stray[0]))
        name, operator = self._silent_operator(category, child)
        word = silent_word(functor(category, FORWARD, inner), operator, name)
        if name == "gerund":  # the verb's entry has a say, as it has over a preposition
            word = replace(word, lemma=name, is_preposition=True)
        if name == "reduced relative" and inner.shape is VP:
            verb = next((i for i in range(child.start, child.end) if self.words[i].frame.modifier is None), 0)
            if self.words[verb].subject:  # "reported a tumour ruled out" reports no tumour
                inside = self.under(context, self.words[verb], verb, "subject", "unknown")
                scope = self.apply_word(word, child.start, (child, *arguments), inside, modifiers, site)
                return scope.lifted(inside, context)
        return self.apply_word(word, child.start, (child, *arguments), context, modifiers, site)

    def _silent_operator(self, category: Category, child: Node) -> tuple[str, Operator]:
        """What turns the phrase into one of this category, and its name."""
        inner, constructions = child.category, self.table.constructions
        before = self.words[child.start - 1]
        edge = before.classes | self.words[child.start].classes
        is_set_off = "<pause>" in edge
        if inner.feature == "ng" and before.word_class == "nouns" and "gerund" in before.entry.effects:
            return "change of type", constructions["change of type"]  # "had trouble finding a dog"
        if inner.feature == "to":
            if self.words[child.start].claims_complement:
                return "change of type", PLAIN
            if category.is_modifier and category.name in ("s", "n", "np") and inner.shape is VP:
                return "to", self.table.operators["purpose"]
        elif _is_reduced_relative(category, inner):
            return "reduced relative", constructions[
                "non-restrictive phrase" if is_set_off else "reduced relative"
            ]
        elif child.start and "<announcing>" not in edge and _is_said_besides(category, inner):
            if is_set_off:
                return "non-restrictive phrase", constructions["non-restrictive phrase"]
            if category.name == "s" and inner.slash:
                return "gerund", constructions["non-restrictive phrase"]  # "left using a ladder"
        return "change of type", constructions["change of type"]

    def _joins_inverted_condition(self, clause: Node, other: Term) -> bool:
        """A parser sets "Had Tom sung" and its main clause side by side, either one as a modifier."""
        if not (self.words[0].is_condition and self.words[0].operator.clause and isinstance(other, Node)):
            return False
        first, second = sorted((clause, other), key=lambda node: node.start)
        return (
            first.start == 0
            and "," not in [word.text for word in self.words[: first.end - 1]]
            and (second.category.feature in ("dcl", "b"))
        )

    def _stray_negative(self, phrase: Node) -> list[int]:
        """The negatives of a phrase that holds no noun or verb for them to bear on."""
        words = self.words[phrase.start : phrase.end]
        if any(word.is_noun or word.is_predicate or "nominal" in word.frame.uses for word in words):
            return []
        return [index for index, word in enumerate(words, phrase.start) if word.operator.negative]

    def _noun_phrase(
        self, noun: Node, missing: Arguments, context: Context, modifiers: Modifiers, site: int
    ) -> Context:
        """A noun phrase without a determiner."""
        head = self._bare_head(noun)
        if head is None:
            return self.evaluate(noun, missing, context, modifiers, site)
        # "Dogs did not bark" says that none did, not that some did not.
        if site & GENERIC_BARE or noun.start in self.hindsight.outscoped or head.is_amount:
            kind = context.under(self.blocked_by("total" if head.is_amount else "generic", noun.start))
            return self.evaluate(noun, missing, kind, modifiers, site | BARE).released(kind, context)
        inside, scope = context.under(WEAKENED), context.under(SOME)
        scope = self.evaluate(noun, missing, inside, modifiers, site | BARE).lifted(inside, scope)
        return replace(scope, universal=noun.start) if site & SUBJECT else scope

    def _bare_head(self, noun: Node) -> Word | None:
        """Its head, if it is a common noun with no quantifier of its own."""
        first = self.words[noun.start].operator
        if first.noun or first is ABSORBED:
            return None
        while noun.children:
            noun = noun.children[-1 if noun.children[0].category.is_modifier else 0]
        head = self.words[noun.start]
        return None if head.may_refer and self.refers(noun.start, head) else head

    def _unknown_rule(
        self, node: Node, arguments: Arguments, context: Context, modifiers: Modifiers, site: int
    ) -> Context:
        """The node's words are unknown, and so is its scope if an operator among them might reach it."""
        blocked = context.under(self.blocked_by("unknown rule", node.start))
        for child in node.children:
            self.evaluate(child, self.gaps(child.category), blocked, (), NO_SITE)
        entry = self.table.constructions["unknown rule"]
        operators = [word.operator for word in self.words[node.start : node.end]]
        reaches_out = any(effect not in UPWARD for o in operators for effect in (o.scope, o.head))
        operator = Operator(
            noun="unknown" if node.category.name in ("n", "np") and not node.category.is_modifier else None,
            object="unknown",
            complement="unknown",
            scope="unknown" if reaches_out else None,
            reason=entry.reason,
        )
        if has_subject(node.category) and not node.category.is_modifier and modifiers:
            self.land_modifiers(modifiers, blocked, site)
            modifiers = ()
        word = silent_word(node.category, operator, "unknown rule")
        return self.apply_word(word, node.start, arguments, context, modifiers, site)


def _is_reduced_relative(category: Category, inner: Category) -> bool:
    """A finite verb phrase on a noun, with no relative pronoun, is none: it is a parser's last resort."""
    modifies_noun = category.is_modifier and category.name in ("n", "np")
    is_finite = inner.feature == "dcl" and inner.shape is VP
    return modifies_noun and inner.name == "s" and bool(inner.slash) and not is_finite


def _is_said_besides(category: Category, inner: Category) -> bool:
    """After a pause: a noun phrase beside another, a second clause, or "…, citing a report"."""
    if not category.is_modifier or category.slash == FORWARD:
        return False
    if category.name in ("n", "np"):
        return inner.shape in (NP, N)
    return category.name == "s" and (inner.text == "s:dcl" or (inner.feature == "ng" and inner.shape is VP))


def _turn(scope: Context, outside: Context) -> Polarity:
    """What a phrase does to its scope. Under a block, which may be lifted later, the marks hide it."""
    return mark_below(scope.mark.steps[len(outside.mark.steps) :]).polarity


def _joined(first: Context, second: Context, outside: Context, disagreement: Step) -> Context:
    """The scope of two coordinated phrases: *a dog and no cat* keeps neither direction."""
    polarities = (_turn(first, outside), _turn(second, outside))
    for blocking in (Polarity.UNKNOWN, Polarity.NONMONOTONE):
        if blocking in polarities:
            return (first, second)[polarities.index(blocking)]
    if polarities[0] is polarities[1]:
        joined = second if second.negated or second.universal >= 0 else first
        is_alike = first is second or first.mark.signature is second.mark.signature
        return joined if is_alike else joined.under(WEAKENED)
    return outside.under(disagreement, first.negated or second.negated)
