"""Which sentences are worth editing at all."""

import re

from monogen.ccg import Rule, Sentence
from monogen.ccg.category import VP
from monogen.lexicon.inflection import indefinite_article
from monogen.polarity import Polarity
from monogen.rewrite.english import ENGLISH
from monogen.rewrite.kinds import Skip
from monogen.rewrite.syntax import Role, Syntax

MAX_TOKENS = 40

# Quotations are not open to paraphrase, and asides and run-on sentences are where parsers go wrong.
_NOT_PLAIN = re.compile(
    r"""["“”«»()\[\]{}<>:;~ø_*/\\|=—–…`\x00-\x08\x0b-\x1f\x7f]|\.\.|--| - |(^| )['‘]\w+['’]"""
)
_STOPS = frozenset(".!?")


def is_declarative(sentence: Sentence) -> bool:
    root, tokens = sentence.derivation, sentence.tokens
    if root is None or root.category.slash or root.category.name != "s":
        return False
    if "?" in sentence.text[-3:] or tokens[0].text.lower() in ENGLISH.openers:
        return False
    if any(token.text.lower() == "please" for token in tokens[-2:]):
        return False
    # Some parsers leave the feature off a clause that has a modifier.
    clauses = (node.category for node in root.walk() if node.category.feature and not node.category.slash)
    return next((clause.feature for clause in clauses if clause.name == "s"), "") == "dcl"


def screen_sentence(sentence: Sentence) -> Skip | None:
    """The checks that need no analysis of the words."""
    if sentence.derivation is None:
        return Skip.NO_DERIVATION
    if not is_declarative(sentence):
        return Skip.NOT_DECLARATIVE
    if len(sentence.tokens) > MAX_TOKENS:
        return Skip.TOO_LONG
    return Skip.NOT_PLAIN if _NOT_PLAIN.search(sentence.text) or sentence.text.isupper() else None


def screen_syntax(syntax: Syntax) -> Skip | None:
    if syntax.holds(_STOPS, 0, syntax.length) or any(node.rule is Rule.UNKNOWN for node in syntax.nodes):
        return Skip.NOT_PLAIN
    for index, word in enumerate(syntax.lowered[: syntax.length - 1]):
        if word in ("a", "an") and indefinite_article(syntax.tokens[index + 1].text) != word:
            return Skip.NOT_PLAIN
    if any(_fails_to_agree(syntax, index) for index in range(1, syntax.length)):
        return Skip.NOT_PLAIN
    if any(_leans_on_other_words(syntax, index) for index in range(syntax.length)):
        return Skip.COMPARISON
    return Skip.GENERIC if _is_generic(syntax) else None


def _fails_to_agree(syntax: Syntax, verb: int) -> bool:
    """As no statement does: the misread "Tom watched Mary swim", or the request "Someone help me"."""
    if syntax.classes[verb] != "v" or syntax.category(verb).feature != "dcl":
        return False
    if not (syntax.is_name(verb - 1) or syntax.lowered[verb - 1] in ENGLISH.quantified_subjects):
        return False
    return syntax.words.form(verb) in ("VB", "VBP") and "and" not in syntax.lowered[:verb]


def _is_generic(syntax: Syntax) -> bool:
    """As proverbs and definitions are: "A sponge absorbs water"."""
    if syntax.lowered[0] not in ("a", "an") and syntax.classes[0] not in ("n", "a"):
        return False
    subject = next(filter(None, map(syntax.noun_phrase, range(syntax.length))), None)
    if subject is None or subject.role is not Role.SUBJECT or subject.core.start:
        return False
    return syntax.marked.marks[subject.head].polarity is Polarity.UNKNOWN


def _leans_on_other_words(syntax: Syntax, index: int) -> bool:
    """Whether an edit elsewhere in the sentence would silently change what this word means."""
    word = syntax.lowered[index]
    if word == "all" and index == 0:  # "All you do is complain"
        return syntax.word(1) in ENGLISH.personal_subjects | ENGLISH.plural_subjects
    if word in ENGLISH.comparisons:
        return (
            f"{word} {syntax.word(index + 1)} #" not in ENGLISH.bounds
            and f"{syntax.word(index - 1)} {word} #" not in ENGLISH.bounds
        )
    if word in ENGLISH.pro_forms:
        modifies_next = syntax.category(index).slash == "/" and word not in ("nor", "neither")
        return index > 0 and not modifies_next and syntax.word(index - 1) != "no"
    if word in ENGLISH.auxiliaries or word == "to":
        after = index + 1 + (syntax.word(index + 1) in ENGLISH.negators)
        is_last = syntax.ends_clause(after) and word != "to" and syntax.classes[index] != "n"
        return is_last or (syntax.category(index).shape is VP and word == "to")
    return False
