"""A sentence's main clause, and the features by which twins.yaml says where each move reads naturally."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from monogen.ccg import Node, Rule
from monogen.ccg.category import FORWARD, NP, VP, N
from monogen.rewrite.english import ENGLISH, Auxiliary
from monogen.rewrite.syntax import NUMBER, NounPhrase, Role, Syntax, head_word, number_value

MAX_WORDS = 20
MAX_EMBEDDED_WORDS = 13
MAX_SIMPLE_WORDS = 9


@dataclass(slots=True)
class Clause:
    syntax: Syntax
    node: Node
    subject: Node
    predicate: Node
    finite: int | None  # None if verb phrases are coordinated, or the verb is not understood
    auxiliary: Auxiliary | None  # the finite verb, unless it needs "do"
    negator: int | None  # "not" or "never", next to the finite verb
    verb: int | None  # the first main verb, "be" included

    @property
    def tag(self) -> str:
        if self.finite is None:
            return ""
        form = self.auxiliary or ENGLISH.auxiliaries.get(self.syntax.lowered[self.finite])
        return form.tag if form else self.syntax.words.form(self.finite)

    @property
    def subject_phrase(self) -> NounPhrase | None:
        return self.syntax.noun_phrase(head_word(self.subject))

    @property
    def subject_words(self) -> str:
        return " ".join(self.syntax.lowered[self.subject.start : self.subject.end])


def main_clause(syntax: Syntax) -> Clause | None:
    node = syntax.root
    while len(node.children) == 2 and not _is_predication(node):
        left, right = node.children
        if right.category.is_punctuation or right.start >= syntax.length:
            node = left
        elif left.category.shape.is_modifier or left.category.is_punctuation:
            node = right
        elif right.category.shape.is_modifier and right.rule is not Rule.CONJUNCTION:
            node = left
        else:
            return None
    if len(node.children) != 2 or syntax.length > MAX_WORDS:
        return None
    subject, predicate = node.children
    finite = head_word(predicate)
    is_joined = any(step.children[1].rule is Rule.CONJUNCTION for step in _steps_to(predicate, finite))
    auxiliary = _auxiliary(syntax, finite)
    if is_joined or not (auxiliary or syntax.is_verb(finite)):
        return Clause(syntax, node, subject, predicate, None, None, None, None)
    beside = finite + 1 if auxiliary else finite - 1
    negator = beside if syntax.word(beside) in ENGLISH.negators else None
    verb = next((index for index in range(finite, predicate.end) if _is_main_verb(syntax, index)), None)
    return Clause(syntax, node, subject, predicate, finite, auxiliary, negator, verb)


def _steps_to(top: Node, index: int) -> list[Node]:
    return [node for node in top.path_to(index) if len(node.children) == 2]


def _is_predication(node: Node) -> bool:
    left, right = node.children
    is_subject = left.category.shape is NP or left.rule is Rule.TYPE_RAISING
    return is_subject and right.category.shape is VP and right.category.feature == "dcl"


def _takes(syntax: Syntax, index: int, *features: str) -> bool:
    category = syntax.category(index)
    return (
        category.slash == FORWARD and category.argument.name == "s" and category.argument.feature in features
    )


def _auxiliary(syntax: Syntax, index: int) -> Auxiliary | None:
    word = syntax.lowered[index]
    if word == "'s" and _takes(syntax, index, "pt"):
        word = "has"
    auxiliary = ENGLISH.auxiliaries.get(word)
    if auxiliary and auxiliary.lemma in ("have", "do") and not _takes(syntax, index, "pt", "b"):
        return None
    return auxiliary


def _is_main_verb(syntax: Syntax, index: int) -> bool:
    return not _takes(syntax, index, "ng", "pss") if syntax.is_be(index) else syntax.is_verb(index)


def clause_features(clause: Clause) -> frozenset[str]:
    return frozenset([*_wording(clause), *_verb_features(clause), *_subject_features(clause)])


def _wording(clause: Clause) -> Iterator[str]:
    syntax = clause.syntax
    checks = {
        "negated": ENGLISH.negatives,
        "not": ENGLISH.negators,
        "sensitive": ENGLISH.positive_polarity,
        "timed": ENGLISH.time_words,
        "some": frozenset(ENGLISH.any_forms),
        "speaker_inside": ENGLISH.referring_back["i"] - {"i"},
        "located": frozenset({"here", "there"}),
        "they": frozenset({"they", "them", "their"}),
    }
    yield from (feature for feature, words in checks.items() if syntax.holds(words))
    if any(map(number_value, syntax.lowered)):
        yield "numbered"
    is_whole = clause.node.start == 0 and clause.node.end >= syntax.length
    is_linked = "," in syntax.lowered or syntax.holds(ENGLISH.clause_links)
    # A negation could scope over the link or under it: "didn't leave because it rained".
    if syntax.holds(ENGLISH.clause_links) or not (is_whole or _is_fronted_setting(clause)):
        yield "sensitive"
    verbs = sum(syntax.classes[index] == "v" for index in range(syntax.length))
    clauses = sum(_takes(syntax, index, "dcl", "em", "qem") for index in range(syntax.length))
    if is_whole and not is_linked and not clauses:
        knows_case = syntax.is_name(0) or syntax.lowered[0] in ENGLISH.pronouns | ENGLISH.determiners
        if syntax.length <= MAX_EMBEDDED_WORDS and (knows_case or syntax.classes[0] == "n"):
            yield "embeddable"
        if syntax.length <= MAX_SIMPLE_WORDS and verbs <= 2:
            yield "simple"


def _is_fronted_setting(clause: Clause) -> bool:
    """As in "Yesterday, Tom bought a car"."""
    syntax = clause.syntax
    return clause.node.end >= syntax.length and syntax.holds(ENGLISH.time_words, 0, clause.node.start)


def _verb_features(clause: Clause) -> Iterator[str]:
    syntax, finite, verb, auxiliary = clause.syntax, clause.finite, clause.verb, clause.auxiliary
    if finite is None or verb is None:
        if syntax.holds(ENGLISH.free_choice | {"will", "'ll", "wo"}):
            yield "modal"
        return
    lemma, tag = syntax.verb_lemma(verb), clause.tag
    is_copula = syntax.is_be(verb)
    is_deliberate = lemma in ENGLISH.deliberate_verbs and syntax.category(verb).feature != "pss"
    is_future = auxiliary is not None and auxiliary.lemma == "will"
    after = verb + 1 + (clause.negator == verb + 1)
    is_bare = finite == clause.predicate.start and (not auxiliary or syntax.classes[finite + 1] != "r")
    found = {
        "past": tag == "VBD",
        "future": is_future,
        "modal": tag == "MD" and not is_future,
        "nominal": is_copula and syntax.category(verb).argument.shape is NP,
        "state": is_copula,
        "progressive": syntax.category(verb).feature == "ng",
        "adjunct": bool(syntax.right_modifiers(verb)),
        "negatable": is_bare and not (auxiliary and auxiliary.lemma == "do") and syntax.word(after) != "got",
        "deliberate": is_deliberate and is_bare and not auxiliary and _is_agent(clause),
        "habitual": is_deliberate and is_bare and not auxiliary and tag != "VBD" and _is_agent(clause),
        "takes_never": is_bare and not is_copula and _can_be_never(clause, is_deliberate=is_deliberate),
        "affirmable": _is_affirmable(clause),
        "repeatable": _is_repeatable(clause, verb),
    }
    yield from (feature for feature, holds in found.items() if holds)


def _can_be_never(clause: Clause, *, is_deliberate: bool) -> bool:
    if clause.auxiliary:
        return clause.auxiliary.lemma in ("have", "will") and "got" not in clause.syntax.vocabulary
    return is_deliberate or (clause.tag == "VBD" and _is_agent(clause))


def _is_affirmable(clause: Clause) -> bool:
    syntax, negator = clause.syntax, clause.negator
    if negator is None or syntax.holds(ENGLISH.negative_polarity | ENGLISH.negative_idioms):
        return False
    others = syntax.holds(ENGLISH.negatives, 0, negator) or syntax.holds(ENGLISH.negatives, negator + 1)
    return not others and not syntax.holds(ENGLISH.clause_links - {"or"})


def _is_repeatable(clause: Clause, verb: int) -> bool:
    """Whether many people could each do this. They cannot all break the window or marry Tom."""
    syntax = clause.syntax
    if syntax.holds(ENGLISH.collective):
        return False
    if syntax.verb_lemma(verb) in ENGLISH.shared_object_verbs:
        return True
    after = verb + 1 + (clause.negator == verb + 1)
    if after >= syntax.length:
        return True
    word = syntax.lowered[after]
    is_definite = word in ENGLISH.definites or word in ENGLISH.pronouns or syntax.is_name(after)
    return not is_definite or word in ENGLISH.any_forms or word in ENGLISH.any_forms.values()


def _is_agent(clause: Clause) -> bool:
    syntax, subject = clause.syntax, clause.subject
    if clause.subject_words in ENGLISH.personal_subjects | ENGLISH.plural_subjects or _is_person_name(clause):
        return True
    head = head_word(subject)
    return syntax.classes[head] == "n" and syntax.words.lexname(head) == "noun.person"


def _is_person_name(clause: Clause) -> bool:
    subject, tokens = clause.subject, clause.syntax.tokens
    return subject.end - subject.start == 1 and tokens[subject.start].semtag == "PER"


def _subject_features(clause: Clause) -> Iterator[str]:
    syntax, words, start = clause.syntax, clause.subject_words, clause.predicate.start
    person = "name" if _is_person_name(clause) else words if words in ENGLISH.personal_subjects else None
    if words in ("i", "we"):
        yield "speaker"
    if _is_agent(clause):
        yield "agent"
    if person:
        yield "singular"
    if syntax.holds(ENGLISH.quantifying, clause.subject.start, start):
        yield "universal_subject"
    if words in ENGLISH.quantified_subjects:
        person = "noun"
    is_understood = clause.finite is not None and clause.verb is not None and clause.subject.start == 0
    if person and is_understood and not syntax.holds(ENGLISH.referring_back[person], start):
        yield "replaceable"


def nominal_of(phrase: NounPhrase) -> Node | None:
    """The phrase without its determiner."""
    for node in phrase.core.path_to(phrase.head):
        if node.category.shape is N and (node.start, node.end) == (phrase.first_modifier, phrase.core.end):
            return node
    return None


def noun_features(clause: Clause, phrase: NounPhrase) -> frozenset[str]:
    """Which other determiners the clause's subject or object could have. Empty if none."""
    syntax, head, verb = clause.syntax, phrase.head, clause.verb
    is_subject = phrase.role is Role.SUBJECT and phrase.core.start == clause.subject.start == 0
    is_object = phrase.role in (Role.OBJECT, Role.EXISTENTIAL) and phrase.verb == verb
    if verb is None or not (is_subject or is_object) or not _may_be_quantified(clause, phrase):
        return frozenset()
    lexname, lemma = syntax.words.lexname(head), syntax.verb_lemma(verb)
    is_definite, is_plural = phrase.determiner in ENGLISH.definites, syntax.words.form(head) == "NNS"
    if is_subject:
        is_nominal = syntax.is_be(verb) and syntax.category(verb).argument.shape is NP
        is_passive = syntax.category(verb).feature == "pss"
        fits = not is_nominal and (lexname in ENGLISH.animate_classes or is_passive or not is_definite)
        numerous = exhaustible = _is_repeatable(clause, verb)
    else:
        fits = phrase.role is Role.EXISTENTIAL or lemma in ENGLISH.counting_verbs | ENGLISH.exhausting_verbs
        is_ongoing = syntax.category(verb).feature == "ng"
        fits &= not (is_ongoing and is_definite)
        numerous = not is_ongoing and (phrase.role is Role.EXISTENTIAL or lemma in ENGLISH.counting_verbs)
        exhaustible = phrase.role is Role.OBJECT and lemma in ENGLISH.exhausting_verbs and not is_ongoing
    is_mass = syntax.words.is_mass(head)
    is_counted = phrase.determiner.endswith(NUMBER)
    found = {
        "noun": True,
        "subject": is_subject,
        "mass": is_mass and not is_subject and not is_definite,
        "countable": not is_mass,
        "numerous": numerous,
        "exhaustible": exhaustible and not is_counted,
        "plural_definite": is_plural and is_definite,
        "takes_no": (is_subject and not is_mass) or phrase.role is Role.EXISTENTIAL or lemma == "have",
    }
    is_thing = lexname in ENGLISH.concrete_classes or (is_counted and lexname not in ENGLISH.unedited_classes)
    return frozenset(name for name, holds in found.items() if holds) if fits and is_thing else frozenset()


def _may_be_quantified(clause: Clause, phrase: NounPhrase) -> bool:
    syntax, head = clause.syntax, phrase.head
    if phrase.determiner not in ENGLISH.determiners and (phrase.determiner or phrase.role is Role.SUBJECT):
        return False
    if syntax.lemmas[head] in ENGLISH.unique_nouns | ENGLISH.empty_nouns or syntax.words.is_fixed(head):
        return False
    if syntax.holds(ENGLISH.anaphors - {"he", "she"}, head) or syntax.holds(ENGLISH.collective):
        return False
    outside = (0, phrase.core.start), (phrase.first_modifier, None)
    if any(syntax.holds(ENGLISH.negatives | ENGLISH.quantifying, start, end) for start, end in outside):
        return False
    is_plain = syntax.category(head).shape is N and syntax.word(head + 1) != "of"
    return is_plain and clause.finite is not None and nominal_of(phrase) is not None
