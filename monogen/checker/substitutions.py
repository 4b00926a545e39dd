"""Explains words that stand in the place of other words."""

from collections.abc import Iterator

from monogen.ccg.category import FORWARD, NP
from monogen.checker import determiners, senses
from monogen.checker.edit import Edit
from monogen.checker.knowledge import table, variants
from monogen.checker.side import Run
from monogen.checker.verdict import Relation
from monogen.lexicon.modifiers import ModifierClass
from monogen.polarity import Polarity

LONGEST_TERM = 3  # words
LIKELY_SENSES = 0.01  # the least chance of two senses on which a proof may rest
_AT_LEAST_AS_STRONG = (Relation.EQUIVALENT, Relation.MORE_GENERAL)
_KINDS = {
    Relation.EQUIVALENT: "synonym",
    Relation.MORE_GENERAL: "hypernym",
    Relation.MORE_SPECIFIC: "hyponym",
}


def best_substitution(old: Run, new: Run) -> Edit | None:
    """The most convincing substitution of some part of `new` for some part of `old`."""
    if edit := _pronoun(old, new):
        return edit
    scored = (
        found
        for old_part in _parts(old)
        for new_part in _parts(new)
        if (found := _function_words(old_part, new_part) or _content_words(old_part, new_part))
    )
    return max(scored, key=lambda found: found[0], default=(0, None))[1]


def _parts(run: Run) -> Iterator[Run]:
    for start in range(run.size):
        for end in range(start + 1, min(start + LONGEST_TERM, run.size) + 1):
            yield run.part(start, end)


def _pronoun(old: Run, new: Run) -> Edit | None:
    """ "Someone" or "something" in the place of a name, or of a noun phrase that says that there is one."""
    for pronoun, phrase, relation in ((new, old, Relation.MORE_GENERAL), (old, new, Relation.MORE_SPECIFIC)):
        some, own = pronoun.units[0].determiner, phrase.units[0].determiner
        if pronoun.size > 1 or not (some and some.noun and some.name == "some") or (own and own.noun):
            continue
        if own and determiners.compare(own, determiners.named("some")) not in _AT_LEAST_AS_STRONG:
            continue
        tree, span = phrase.side.marked.sentence.derivation, phrase.tokens
        nodes = tree.path_to(span.start) if tree else []
        if any(node.category is NP and range(node.start, node.end) == span for node in nodes):
            fits = some.noun == "thing" or senses.link(phrase.keys[-1], some.noun, "n")
            return Edit("pronoun", old, new, relation, "" if own and fits else f"it may not be a {some.noun}")
    return None


def _function_words(old: Run, new: Run) -> tuple[float, Edit] | None:
    if old.size > 1 or new.size > 1:
        return None
    if (old.key, new.key) in variants():
        is_alike = all(
            run.category and run.category.name == "s" and run.category.feature in ("dcl", "q", "b")
            for run in (old, new)
        )
        is_alike = is_alike or all(run.category and run.category.result.is_modifier for run in (old, new))
        return 0.5, Edit("inflection", old, new, Relation.EQUIVALENT, "" if is_alike else "their uses differ")
    conjunctions = table("words")["conjunctions"]
    if old.key in conjunctions and new.key in conjunctions and conjunctions[old.key] != conjunctions[new.key]:
        return 0.5, Edit("conjunction", old, new, Relation(conjunctions[new.key]))
    before, after = old.units[0].determiner, new.units[0].determiner
    if not (before and after):
        return None
    is_number = not (before.name or after.name)
    doubt = ""
    if before.partitive != after.partitive:
        doubt = "only one of them counts within a given set"
    elif any(map(_has_unknown_noun, (old, new))):
        doubt = "it may measure, speak of a kind, or take scope elsewhere"
    elif not all(map(_quantifies, (old, new))):
        doubt = "it may not be a determiner here"
    return 0.5, Edit(
        "number" if is_number else "determiner", old, new, determiners.compare(before, after), doubt
    )


def _has_unknown_noun(run: Run) -> bool:
    """Of a determiner that only counts, and so would let its noun have an arrow."""
    determiner = run.units[0].determiner
    if not (determiner and determiner.count) or determiner.noun or run.end == len(run.side.units):
        return False
    return run.shifted(1).word_mark.polarity is Polarity.UNKNOWN is not run.mark.polarity


def _quantifies(run: Run) -> bool:
    """Unlike the numeral of "room two", or the pronoun "that"."""
    determiner, category = run.units[0].determiner, run.category
    return bool(determiner and determiner.noun) or bool(
        category and category.slash == FORWARD and category.name in ("n", "np")
    )


def _content_words(old: Run, new: Run) -> tuple[float, Edit] | None:
    if old.key == new.key or any(run.size == 1 and run.units[0].determiner for run in (old, new)):
        return None
    classes = _word_classes(old), _word_classes(new)
    if not any(classes):
        return None
    found = []
    for pos in "nvar":
        if link := senses.link(old.term, new.term, pos):
            agreeing = sum(pos in each for each in classes)
            # A longer term, and the word class that the parser saw, count for more than any sense's chance.
            found.append(
                (old.size + new.size - 2 + link.weight * 0.05 ** (2 - agreeing), agreeing, pos, link)
            )
    if not found:
        relation = senses.by_definition(old.key, new.key) if all("n" in each for each in classes) else None
        doubt = "only a definition in WordNet relates them"
        return (0, Edit(_KINDS[relation], old, new, relation, doubt)) if relation else None
    score, agreeing, pos, link = max(found)
    if pos == "a" and (as_nouns := senses.link(old.key, new.key, "n")):
        link = link._replace(relation=as_nouns.relation)  # WordNet ranks "scarlet" and "red" only as nouns
    if shared := set(senses.lemmas(old.term, pos)) & set(senses.lemmas(new.term, pos)):
        return score + 1, _inflection(old, new, min(shared), pos)
    doubt = ""
    if not agreeing:
        doubt = "WordNet relates them only in another word class"
    elif old.keys[-1] != new.keys[-1] and (link.weight < LIKELY_SENSES or link.rival > link.weight / 2):
        doubt = "their relation depends on their senses"
    elif not link.same_form and pos != "n":
        doubt = "their forms differ"
    elif link.relation is not Relation.EQUIVALENT:
        narrow, wide = (old, new) if link.relation is Relation.MORE_GENERAL else (new, old)
        doubt = _idiom_doubt(narrow) or _context_doubt(narrow, pos) or _context_doubt(wide, pos)
    return score, Edit(
        _KINDS[link.relation], old, new, link.relation, doubt, None, pos == "n" and not link.same_form
    )


def _word_classes(run: Run) -> set[str]:
    return {pos for index in run.tokens if (pos := run.side.words.word_class(index))}


def _inflection(old: Run, new: Run, lemma: str, pos: str) -> Edit:
    if pos == "n":
        return Edit("inflection", old, new, Relation.EQUIVALENT, changes_number=True)
    if {"VB", "VBZ"} <= senses.forms(old.key, lemma, pos) | senses.forms(new.key, lemma, pos):
        return Edit("inflection", old, new, Relation.EQUIVALENT)
    return Edit("other", old, new, Relation.UNEXPLAINED, "the tense or degree differs")


def _idiom_doubt(run: Run) -> str:
    """Of the narrower word: a hot dog is no animal."""
    is_fixed = run.size == 1 and run.side.words.is_fixed(run.tokens[0])
    return "it is part of a fixed expression" if is_fixed else ""


def _context_doubt(run: Run, pos: str) -> str:
    words, tokens = run.side.words, run.side.tokens
    if run.side.is_inside_token(run.start) or run.side.is_inside_token(run.end):
        return "it is part of a fixed expression"
    if pos == "n" and run.category and run.category.is_modifier:
        return "it modifies another noun"
    if pos == "n":
        for index in reversed(range(run.tokens.start)):
            if words.word_class(index) != "a":
                break
            if words.modifier_class(index) in (ModifierClass.SUBSECTIVE, ModifierClass.NONSUBSECTIVE):
                return f'what counts as "{tokens[index].text}" depends on the noun'
    return ""
