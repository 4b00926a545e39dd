"""Edits that put another name or figure into a claim: one of its type from the source, or a made-up value."""

import re
from collections.abc import Iterator
from itertools import combinations

from monogen.lexicon.wordnet.links import reach
from monogen.natlog.analysis import Analysis
from monogen.natlog.edit import Edit, EditKind, Word
from monogen.natlog.edits.claims.keeping import is_elliptical, is_separable, says_any, words_for
from monogen.natlog.edits.forms import agreement, person_of
from monogen.natlog.edits.pieces import borrowed, is_plural, moved, noun_phrase, table
from monogen.polarity import Relation
from monogen.syntax import Role

_ARGUMENTS = (Role.SUBJECT, Role.OBJECT, Role.RECIPIENT, Role.POSSESSOR)
_LONGEST_BORROWED = 7  # tokens
_LONGEST_CLAIM = 20
_FIGURE = re.compile(r"[1-9]\d{0,2}(?:,\d{3})*(?:\.\d+)?|[1-9]\d*|0\.0*[1-9]\d*", re.ASCII)


def exchanges(claim: Analysis, source: Analysis) -> Iterator[Edit]:
    """Two of the claim's own change places, or one gives way to another of the source's."""
    # In a long claim, or one with "he" or "her", an exchange seldom makes sense.
    is_bound = len(claim.tokens) > _LONGEST_CLAIM or not words_for("tied to a person").isdisjoint(
        claim.syntax.words
    )
    if is_bound or not words_for("crimes").isdisjoint(source.words.lemmas) or _is_echoed(claim, source):
        return
    others = _typed(source)
    own = {index: kind for index, kind in _typed(claim).items() if _may_give_way(claim, index)}
    for one, other in combinations(own, 2):
        if (
            own[one] == own[other]
            and _differ(claim, one, claim, other)
            and not _are_alike_in_role(claim, one, other)
        ):
            yield _edit(one, (one, _word(claim, other)), (other, _word(claim, one)))
    for index, kind in own.items():
        for other in (each for each, its in others.items() if its == kind):
            is_new = all(
                _differ(claim, each, source, other)
                for each, token in enumerate(claim.tokens)
                if token.pos in ("NNP", "CD")
            )
            if (
                is_new
                and _is_open(claim, index, source, other)
                and not _were_alike(claim, index, source, other)
            ):
                yield _edit(index, (index, _word(source, other)))
    yield from _people_exchanged(claim)
    yield from _other_doers(claim, source)


def _is_echoed(claim: Analysis, source: Analysis) -> bool:
    """Whether the source may say the same of somebody else: *and Ann did too*, *resigned, and Ann quit*."""
    syntax, lemma = source.syntax, claim.words.lemmas[claim.syntax.root]
    verbs = [index for index in range(len(syntax.words)) if syntax.is_verb(index)]
    senses = reach(lemma, "v")[0]
    alike = [
        index
        for index in verbs
        if syntax.roles[index] is not Role.AUXILIARY
        and (source.words.lemmas[index] == lemma or senses & reach(source.words.lemmas[index], "v")[0])
    ]
    return (
        len(alike) > 1
        or any(is_elliptical(source, verb) for verb in verbs)
        or says_any(source, "echoing", range(len(syntax.words)))
    )


def _may_give_way(claim: Analysis, index: int) -> bool:
    """Not a name that an aside describes, nor the year or place of what happens once."""
    syntax = claim.syntax
    is_described = syntax.word(index + 1) == "," or any(
        syntax.roles[each] is Role.APPOSITION for each in (index, *syntax.above(index))
    )
    return not is_described and not (_is_setting(claim, index) and "once" in claim.entry(syntax.root))


def _is_setting(claim: Analysis, index: int) -> bool:
    return claim.syntax.roles[claim.syntax.governors[index]] is Role.PREPOSITIONAL


def _is_open(claim: Analysis, index: int, source: Analysis, other: int) -> bool:
    """Who hired 40 hired 20, who lives in Paris lives in France, and another date is heard as a denial."""
    old, new = claim.tokens[index], source.tokens[other]
    if old.semtag == "QUC":
        return float(new.text.replace(",", "")) > float(old.text.replace(",", ""))
    return old.semtag in ("PER", "ORG") or not _is_setting(claim, index)


def _edit(head: int, *words: tuple[int, Word]) -> Edit:
    return Edit(EditKind.ROLES, Relation.INDEPENDENT, head, (head, head + 1), words=words)


def _word(analysis: Analysis, index: int) -> Word:
    token = analysis.tokens[index]
    return Word(token.text, lemma=token.lemma or token.text, pos=token.pos)


def _typed(analysis: Analysis) -> dict[int, str]:
    """The names and figures that are whole arguments, each with its type. That of a figure is its unit."""
    syntax, found = analysis.syntax, {}
    for index, token in enumerate(analysis.tokens):
        types = [tags for tags in table("claims")["types of name"] if token.semtag in tags.split()]
        is_alone = all(
            syntax.roles[each] in (Role.MARKER, Role.COORDINATOR, Role.CONJUNCT)
            or is_separable(analysis, each)
            for each in syntax.dependents(index)
        )
        is_alone &= token.semtag != "YOC" or token.text.isdecimal()
        is_alone &= not (
            syntax.word(index - 1) == "of" and analysis.tokens[index - 2].text.istitle()
        )  # "Bank of Chile"
        if types and is_alone and syntax.place(index)[0] in _ARGUMENTS and not token.text[0].islower():
            found[index] = types[0]
        elif not types and _is_exact(analysis, index) and token.semtag == "QUC":
            end = analysis.quantities[index].span[1]
            unit = " ".join(syntax.words[index + 1 : end]) or "a count" * (
                syntax.roles[index] is Role.ATTRIBUTE
            )
            if unit and token.text != "1":
                found[index] = unit
    return found


def _is_exact(analysis: Analysis, index: int) -> bool:
    quantity = analysis.quantities.get(index)
    is_plain = quantity is not None and quantity.numeral == (index, index + 1) and not quantity.bound
    is_plain &= {"+/-", "±", "="}.isdisjoint(analysis.syntax.words[max(index - 1, 0) : index + 2])
    return (
        is_plain
        and bool(_FIGURE.fullmatch(analysis.syntax.words[index]))
        and not analysis.syntax.dependents(index, Role.ADVERB)
    )


def _differ(analysis: Analysis, one: int, source: Analysis, other: int) -> bool:
    """*Cameron* may be *David Cameron*."""
    return {*analysis.syntax.words[one].split()}.isdisjoint(source.syntax.words[other].split())


def _are_alike_in_role(analysis: Analysis, one: int, other: int) -> bool:
    """Then the exchange may change nothing: they are in one list, or *met*, or one is *near* the other."""
    syntax = analysis.syntax
    paths = [[index, *syntax.above(index)] for index in (one, other)]
    top = next((index for index in paths[0] if index in paths[1]), syntax.root)
    below = [index for each in paths for index in each[: each.index(top) + 1 if top in each else None]]
    is_listed = any(
        syntax.roles[i] in (Role.CONJUNCT, Role.APPOSITION) and i != top and not syntax.is_verb(i)
        for i in below
    )
    is_mutual = any(
        "collective" in analysis.entry(i) or syntax.words[i] in words_for("mutual") for i in below
    )
    is_figure = analysis.tokens[one].semtag == "QUC"
    return not is_figure and (is_listed or is_mutual or analysis.words.is_copula(top))


def _were_alike(claim: Analysis, index: int, source: Analysis, other: int) -> bool:
    word = claim.syntax.words[index]
    return word not in source.syntax.words or _are_alike_in_role(
        source, source.syntax.words.index(word), other
    )


def _people_exchanged(analysis: Analysis) -> Iterator[Edit]:
    """*The doctor saw the lawyer* leaves *The lawyer saw the doctor* open."""
    syntax, verb = analysis.syntax, analysis.syntax.root
    subject, other = (
        syntax.dependent(verb, Role.SUBJECT),
        syntax.agent(verb) if syntax.is_passive(verb) else syntax.objects.get(verb),
    )
    if subject is None or other is None or _are_alike_in_role(analysis, subject, other):
        return
    nouns = (subject, other)
    are_people = all(
        _is_named(analysis, each)
        if analysis.tokens[each].semtag in ("PER", "ORG")
        else analysis.words.is_person(each) or analysis.words.lexname(each) == "noun.group"
        for each in nouns
    )
    is_free = all(
        syntax.determiner(each) in ("", "the", "a", "an") and analysis.tokens[each].pos != "PRP"
        for each in nouns
    )
    is_agreeing = is_plural(analysis, subject) == is_plural(analysis, other) or (
        syntax.finite(verb) == verb and analysis.words.form(verb) == "VBD"
    )
    first, second = (noun_phrase(analysis, each) for each in nouns)
    if (
        are_people
        and is_free
        and is_agreeing
        and first
        and second
        and all(Role.LOOSE not in syntax.roles[each.start : each.end] for each in (first, second))
        and not analysis.holds("scope takers", syntax.span(verb))
    ):
        phrases = ((first, moved(second)), (second, moved(first)))
        yield Edit(EditKind.ROLES, Relation.INDEPENDENT, subject, syntax.span(subject), phrases=phrases)


def _other_doers(claim: Analysis, source: Analysis) -> Iterator[Edit]:
    """*I called, and the doctor came* leaves *I came* open."""
    syntax = claim.syntax
    subject = syntax.dependent(syntax.root, Role.SUBJECT)
    old = noun_phrase(claim, subject)
    if (
        subject is None
        or old is None
        or not _is_someone(claim, subject)
        or claim.words.is_copula(syntax.root)
    ):
        return
    for noun in range(len(source.tokens)):
        if not _is_someone(source, noun) or _person(source, noun) in {
            _person(claim, i) for i in range(len(syntax.words))
        }:
            continue
        new = noun_phrase(source, noun)
        is_plain = (
            new
            and new.end - new.start <= _LONGEST_BORROWED
            and Role.LOOSE not in source.syntax.roles[new.start : new.end]
        )
        if (
            new
            and is_plain
            and _are_two(claim, subject, source, noun)
            and not _were_alike(claim, subject, source, noun)
        ):
            words = agreement(claim, syntax.root, person_of(source, noun))
            phrases = ((old, borrowed(source, new, {})),)
            yield Edit(
                EditKind.ROLES,
                Relation.INDEPENDENT,
                subject,
                (old.start, old.end),
                words=tuple(words.items()),
                phrases=phrases,
            )


def _is_named(analysis: Analysis, noun: int) -> bool:
    """The tagger takes some rare nouns for names."""
    return analysis.tokens[noun].semtag in ("PER", "ORG") and not analysis.tokens[noun].text.islower()


def _is_someone(analysis: Analysis, noun: int) -> bool:
    """A subject that names particular people, or a body of them."""
    syntax = analysis.syntax
    if syntax.roles[noun] is not Role.SUBJECT or syntax.dependents(noun, Role.CONJUNCT):
        return False
    is_common = analysis.words.classes[noun] == "n" and analysis.words.lexname(noun) in (
        "noun.person",
        "noun.group",
    )
    is_given = (
        is_common
        and syntax.determiner(noun) in ("", "the", "my", "our")
        and "quantity" not in analysis.entry(noun)
    )
    is_named = _is_named(analysis, noun) or syntax.words[noun] in words_for("speakers")
    return (is_given or is_named) and not analysis.holds("scope takers", syntax.span(noun))


def _person(analysis: Analysis, index: int) -> str:
    """*Me* is *I*, and *we* may be too."""
    word = analysis.words.lemmas[index]
    return "i" if word in words_for("first person") else "you" if word.startswith("you") else word


def _are_two(claim: Analysis, one: int, source: Analysis, other: int) -> bool:
    """*The firm* may be *the company*, or *Acme*, or *we*."""
    tags = claim.tokens[one].pos, source.tokens[other].pos
    if tags == ("NNP", "NNP"):
        return _differ(claim, one, source, other)
    if "PRP" in tags:
        return {claim.syntax.words[one], source.syntax.words[other]}.isdisjoint({"we"}) or tags[0] == tags[1]
    if "NNP" in tags:
        return is_plural(claim, one) != is_plural(source, other)
    (own, above), (its, over) = reach(claim.words.lemmas[one], "n"), reach(source.words.lemmas[other], "n")
    return own.isdisjoint(over | its) and its.isdisjoint(above)


def other_figures(analysis: Analysis) -> Iterator[Edit]:
    """Another year or value. Whether that denies the claim is for the judge to say."""
    for index, token in enumerate(analysis.tokens):
        if (
            _is_exact(analysis, index)
            and token.semtag in ("YOC", "QUC")
            and (text := _nearby(token.text, token.semtag == "YOC"))
        ):
            new = Word(text, lemma=text)
            yield Edit(
                EditKind.FIGURE, Relation.ALTERNATION, index, (index, index + 1), words=((index, new),)
            )


def _nearby(figure: str, is_year: bool) -> str:
    """With one digit changed, so that it looks as exact: the last of a year, or else the first."""
    place = len(figure) - 1 if is_year else next(i for i, digit in enumerate(figure) if digit in "123456789")
    if not is_year and (figure == "1" or figure.startswith("100")):
        return ""
    digit = int(figure[place])
    step = 2 + sum(map(ord, figure)) % 2
    return f"{figure[:place]}{digit - step if digit > 5 else digit + step}{figure[place + 1 :]}"
