"""The forms that a verb takes when an edit changes its subject or its auxiliary."""

from functools import cache

from monogen.ccg import Category, atom, functor
from monogen.lexicon.inflection import inflect
from monogen.natlog.analysis import Analysis
from monogen.natlog.edit import Word
from monogen.natlog.tags import tags
from monogen.syntax import Role
from monogen.system.yaml_files import shipped_yaml


def person_of(analysis: Analysis, noun: int) -> str:
    """The form of the present tense that goes with it: "I", "plural" or "singular"."""
    word = analysis.syntax.words[noun]
    return "I" if word == "i" else "plural" if word == "you" or analysis.words.is_plural(noun) else "singular"


def agreement(analysis: Analysis, verb: int, subject: int | str) -> dict[int, Word | None]:
    """The finite words of the verb and its conjuncts, as a subject of this number needs them."""
    syntax, words = analysis.syntax, {}
    person = subject if isinstance(subject, str) else person_of(analysis, subject)
    verbs = [verb]
    for each in verbs:
        later = syntax.dependents(each, Role.CONJUNCT)
        verbs += [other for other in later if syntax.dependent(other, Role.SUBJECT) is None]
        if (finite := syntax.finite(each)) is None:
            continue
        old = syntax.words[finite]
        if forms := _agreeing().get(old):
            new = forms[person]
        elif finite == each and analysis.words.form(each) in tags("present tense"):
            new = inflect(analysis.words.lemma(each), "VBZ" if person == "singular" else "VBP")
        else:
            continue
        if new != old:
            tag = "VBD" if new in ("was", "were") else "VBZ" if person == "singular" else "VBP"
            words[finite] = Word(new, pos=tag)
    return dict(words)


@cache
def with_feature(category: Category, feature: str) -> Category:
    if category.slash:
        return functor(with_feature(category.result, feature), category.slash, category.argument)
    return atom(category.name, feature)


@cache
def _agreeing() -> dict[str, dict[str, str]]:
    table = shipped_yaml("natlog/agreement.yaml")
    return {word: forms for words, forms in table.items() for word in words.split()}
