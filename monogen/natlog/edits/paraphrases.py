"""Edits that say the same in another shape. Each goes one way, towards the plainer shape."""

from collections.abc import Iterator, Set

from msgspec.structs import replace

from monogen.ccg import Category, Node, functor, parse_category
from monogen.ccg.category import BACKWARD, CONJ, FORWARD, NP, VP, N
from monogen.lexicon.entries import entry
from monogen.lexicon.inflection import inflect
from monogen.lexicon.tables import items
from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.edit import Edit, EditKind, Joined, Piece, Retyped, Word
from monogen.natlog.edits.determiners import determined
from monogen.natlog.edits.forms import agreement, with_feature
from monogen.natlog.edits.negation import without_not
from monogen.natlog.edits.pieces import (
    CLAUSE,
    FINITE,
    Words,
    be,
    form_of_do,
    gone,
    in_case,
    is_plural,
    moved,
    nodes,
    noun_phrase,
    path,
    phrase,
    predicate,
    table,
    taking,
)
from monogen.polarity import Relation
from monogen.syntax import Role

_ATTRIBUTE, _PP, _THERE = map(parse_category, ("n/n", "pp", "np:thr"))


def _edit(
    analysis: Analysis, kind: EditKind, head: int, words: Words, *phrases: tuple[Node, Piece | None]
) -> Edit:
    span = analysis.syntax.span(head)
    return Edit(kind, kind.relation, head, span, words=tuple(words.items()), phrases=phrases)


def active(analysis: Analysis, verb: int) -> Iterator[Edit]:
    """*A song was sung by Tom* becomes *Tom sang a song*. With no *by*, *someone* is a stronger claim."""
    syntax, auxiliaries = analysis.syntax, analysis.syntax.dependents(verb, Role.AUXILIARY)
    subject, agent = syntax.dependent(verb, Role.SUBJECT), syntax.agent(verb)
    patient, doer = noun_phrase(analysis, subject), noun_phrase(analysis, agent)
    if subject is None or not (syntax.is_passive(verb) and auxiliaries and patient):
        return
    if syntax.dependents(verb, Role.CONJUNCT, Role.OBJECT, Role.COMPLEMENT) or (agent is None) != (
        doer is None
    ):
        return
    last, is_many = auxiliaries[-1], agent is not None and is_plural(analysis, agent)
    person = "I" if agent is not None and syntax.words[agent] == "me" else "plural" if is_many else "singular"
    feature = syntax.categories[last].feature or "dcl"
    present = "VBZ" if person == "singular" else "VBP"
    tag = table("spellings")["forms of be"].get(syntax.words[last], present)
    words = agreement(analysis, verb, person) | {last: None} | in_case(analysis, subject, "as an object")
    if len(auxiliaries) == 1 and analysis.is_negated(verb):
        do = form_of_do(tag)
        words[last], tag, feature = taking(do, FINITE, with_feature(VP, "b"), "do", tag), "VB", "b"
    leaf = path(analysis, verb)[-1]
    has_slot = agent is not None and leaf.category.slash == FORWARD and syntax.governors[agent] == verb + 1
    category = with_feature(leaf.category, feature)
    words[verb] = Word(inflect(analysis.words.lemmas[verb], tag), functor(category, FORWARD, NP), pos=tag)
    phrases: list[tuple[Node, Piece | None]] = [(leaf, Joined(leaf, moved(patient)))]
    if agent is None or doer is None:
        for pronoun in ("someone", "something"):
            named = (patient, Word(pronoun, NP, pronoun, "NN"))
            yield replace(
                _edit(analysis, EditKind.VOICE, verb, words, *phrases, named), relation=Relation.REVERSE
            )
        return
    words |= {syntax.governors[agent]: None} | in_case(analysis, agent, "as a subject")
    if has_slot:
        words[verb] = Word(
            inflect(analysis.words.lemmas[verb], tag), functor(category.result, FORWARD, NP), pos=tag
        )
    yield _edit(analysis, EditKind.VOICE, verb, words, *phrases, (patient, moved(doer)), (doer, None))


def existential(analysis: Analysis, verb: int) -> Iterator[Edit]:
    """*There is no dog barking* becomes *no dog is barking*; so too with *in the park* and *that barks*."""
    syntax = analysis.syntax
    there, noun = syntax.dependent(verb, Role.SUBJECT), syntax.dependent(verb, Role.PREDICATE, Role.OBJECT)
    if there is None or noun is None or syntax.words[there] != "there" or syntax.finite(verb) != verb:
        return
    own = [each for each in syntax.dependents(verb) if syntax.roles[each] in _CODAS and each > noun]
    end = max(syntax.span(each)[1] for each in (noun, *own))
    clause, whole = nodes(analysis, (there, end)), noun_phrase(analysis, noun)
    if not (clause and whole) or (there, whole.start) != (verb - 1, verb + 1):
        return
    for coda in sorted(range(noun + 1, end), key=lambda each: not syntax.is_verb(each)):
        is_inner = syntax.roles[coda] is Role.PREPOSITIONAL and syntax.governors[coda] not in (noun, verb)
        if syntax.roles[coda] not in _CODAS or is_inner or syntax.words[coda] == "of":
            continue
        if syntax.roles[coda] is Role.COMPLEMENT and syntax.finite(coda):  # "a chance that it rains"
            continue
        said = list(_phrases_from(analysis, syntax.span(coda)[0], end))
        before = list(_phrases_from(analysis, whole.end, syntax.span(coda)[0]))
        if not said or None in (*said, *before) or not (first := said[0]):
            continue
        piece = _as_predicate(analysis, coda, first[1], verb, is_plural(analysis, noun))
        subject: Piece = whole
        lifted: list[tuple[Node, Piece | None]] = []
        if not determined(analysis, noun).text and (core := _bare_noun(analysis, noun)):  # no generic
            lifted = [(core[0], Joined(Word("some", functor(NP, FORWARD, N), "some", "DT"), core[1]))]
        for head, node in filter(None, before):
            subject = Joined(subject, _modifying(analysis, head, node, NP), NP)
        for head, node in filter(None, said[1:]):
            piece = piece and Joined(piece, _modifying(analysis, head, node, VP), FINITE)
        if piece and first[0] == coda:
            lifted += [(each[1], None) for each in said if each]
            yield _edit(
                analysis,
                EditKind.EXISTENTIAL,
                verb,
                {},
                (clause[-1], Joined(subject, piece, CLAUSE)),
                *lifted,
            )


_CODAS = (Role.RELATIVE, Role.ADJUNCT, Role.PREPOSITIONAL, Role.COMPLEMENT, Role.ADVERB)


def with_there(analysis: Analysis) -> Iterator[Edit]:
    """The other way, for a sentence with *there is* whose parse does not show where its subject ends."""
    syntax, verb = analysis.syntax, analysis.syntax.root
    noun, finite = syntax.dependent(verb, Role.SUBJECT), syntax.finite(verb)
    if noun is None or finite in (None, verb) or syntax.word(finite or 0) not in listed("forms of be"):
        return
    subject, said, clause = noun_phrase(analysis, noun), predicate(analysis, verb), phrase(analysis, verb)
    text, _, own = determined(analysis, noun)
    if (
        subject
        and said
        and clause
        and text
        and own
        and own.counts
        and finite
        and not analysis.is_negated(verb)
    ):
        rest = Retyped(functor(NP, BACKWARD, NP), said)
        is_ = Joined(be(analysis, finite, is_plural(analysis, noun), NP), Joined(subject, rest, NP), FINITE)
        piece = Joined(Word("there", _THERE, "there", "EX"), is_, CLAUSE)
        if (subject.start, subject.end, said.start) == (clause.start, finite, finite):
            yield _edit(analysis, EditKind.EXISTENTIAL, verb, {finite: None}, (clause, piece))


def _bare_noun(analysis: Analysis, noun: int) -> tuple[Node, Node] | None:
    """The noun phrase that has no determiner, and its noun."""
    bare = (n for n in path(analysis, noun) if len(n.children) == 1 and n.children[0].category.shape is N)
    return next(((n, n.children[0]) for n in bare if n.category.shape is NP and n.start > 0), None)


def _phrases_from(analysis: Analysis, start: int, end: int) -> Iterator[tuple[int, Node] | None]:
    """The modifiers, with their heads, that make up these words. None if there is something else."""
    syntax = analysis.syntax
    while start < end:
        head = next(i for i in (start, *syntax.above(start)) if syntax.governors[i] < start)
        node = phrase(analysis, head) if syntax.roles[head] in _CODAS else None
        yield (head, node) if node else None
        start = node.end if node and node.start == start else end


def _modifying(analysis: Analysis, head: int, node: Node, modified: Category) -> Piece:
    """The phrase as it stands after a noun phrase or a verb phrase."""
    syntax, modifier = analysis.syntax, functor(modified, BACKWARD, modified)
    if node.category.shape is modifier.shape:
        return moved(node)
    noun = (
        noun_phrase(analysis, syntax.objects.get(head)) if syntax.roles[head] is Role.PREPOSITIONAL else None
    )
    if noun and (head, noun.end) == (node.start, syntax.span(head)[1]):
        return Joined(taking(syntax.words[head], modifier, NP, syntax.words[head], "IN"), noun, modifier)
    if not node.children:
        return Word(syntax.words[head], modifier, syntax.words[head], "RB")
    return Retyped(modifier, moved(node))


def _as_predicate(analysis: Analysis, head: int, node: Node, finite: int, is_many: bool) -> Piece | None:
    """What follows a noun, as a finite verb phrase."""
    syntax = analysis.syntax
    if syntax.roles[head] is Role.PREPOSITIONAL and head == node.start and head in syntax.objects:
        noun = noun_phrase(analysis, syntax.objects[head])
        place = noun and Joined(taking(syntax.words[head], _PP, NP, syntax.words[head], "IN"), noun)
        return place and Joined(be(analysis, finite, is_many, _PP), place)
    said = predicate(analysis, head)
    if said is None or syntax.dependents(head, Role.SUBJECT) or said.category.feature in ("to", "b"):
        return None
    if said.start > node.start + 1 or said.end < syntax.span(head)[1]:
        return None
    if said.category.feature == "dcl":
        return moved(said)
    return Joined(be(analysis, finite, is_many, said.category), moved(said))


def reduced(analysis: Analysis, verb: int) -> Iterator[Edit]:
    """*A hat that is red* becomes *a red hat*, and *a man who is singing* becomes *a man singing*."""
    syntax, noun = analysis.syntax, analysis.syntax.governors[verb]
    if syntax.roles[verb] is not Role.RELATIVE or not (whole := phrase(analysis, verb)) or verb < noun:
        return
    commas = gone(*((i, i + 1) for i in (whole.start - 1, whole.start, whole.end) if syntax.word(i) == ","))
    if (
        commas
        and determined(analysis, noun).text not in listed("articles")
        and analysis.marked.marks[noun].steps
    ):
        return
    finite = syntax.finite(verb)
    if finite is None or syntax.words[finite] not in listed("forms of be") or analysis.is_negated(verb):
        return
    rest = nodes(analysis, (finite + 1, syntax.span(verb)[1]))
    if not rest or syntax.dependents(verb, Role.SUBJECT) or rest[0].category.shape is NP:
        return
    said = syntax.dependent(verb, Role.PREDICATE) if finite == verb else verb
    is_last = said is not None and all(
        syntax.roles[i] in (Role.CONJUNCT, Role.COORDINATOR) for i in range(said + 1, syntax.span(verb)[1])
    )
    word = syntax.words[said] if said is not None and is_last else ""
    if entry(word, "adjectives").flags & {"intersective", "subsective"}:
        for host in _nominals(analysis, noun):
            piece = Joined(_attribute(analysis, rest[0]), host)
            yield _edit(analysis, EditKind.RELATIVE, verb, commas, (whole, None), (host, piece))
    if whole.category.is_modifier:
        yield _edit(analysis, EditKind.RELATIVE, verb, commas, (whole, Retyped(whole.category, rest[0])))


def _nominals(analysis: Analysis, noun: int) -> list[Node]:
    """Where an adjective can go: before the noun, and before each word that describes it."""
    return [n for n in reversed(path(analysis, noun)) if n.end == noun + 1 and n.category.name == "n"]


def _attribute(analysis: Analysis, node: Node) -> Piece:
    """A predicate adjective's phrase, as it stands before a noun."""
    if len(node.children) == 1:
        return _attribute(analysis, node.children[0])
    if node.children:
        left, right = (_attribute(analysis, child) for child in node.children)
        return Joined(left, right, None if node.children[0].category is CONJ else _ATTRIBUTE)
    token, role = analysis.tokens[node.start], analysis.syntax.roles[node.start]
    other = CONJ if role is Role.COORDINATOR else functor(_ATTRIBUTE, FORWARD, _ATTRIBUTE)
    category = other if role in (Role.ADVERB, Role.COORDINATOR) else _ATTRIBUTE
    return Word(token.text, category, token.lemma, "JJ" if category is _ATTRIBUTE else token.pos)


def derived(analysis: Analysis, head: int) -> Iterator[Edit]:
    """*A table made of wood* becomes *a wooden table*, and *gloves for boxing* become *boxing gloves*."""
    syntax, noun = analysis.syntax, analysis.syntax.governors[head]
    if syntax.roles[head] not in (Role.RELATIVE, Role.PREPOSITIONAL) or not analysis.is_noun(noun):
        return
    start, end = syntax.span(head)
    text, spellings = " ".join(syntax.words[start:end]), table("spellings")
    words = [
        word for word, texts in spellings["derivations"].items() if text in texts and text in items(texts)
    ]
    if text.rpartition(" ")[0] in items(spellings["before a word that can modify"]):
        words.append(
            analysis.words.lemmas[end - 1]
            if analysis.words.classes[end - 1] == "n"
            else syntax.words[end - 1]
        )
    for word in words:
        for host in _nominals(analysis, noun):
            piece = Joined(
                Word(word, _ATTRIBUTE, word, "JJ" if entry(word, "adjectives").flags else "NN"), host
            )
            yield _edit(analysis, EditKind.DERIVATION, head, gone((start, end)), (host, piece))
    for opening in (syntax.words[start : start + size] for size in (1, 2)):
        worn = noun_phrase(analysis, syntax.objects.get(start + len(opening) - 1))
        if (
            " ".join(opening) in items(spellings["in"])
            and worn
            and worn.end == end
            and (whole := phrase(analysis, head))
        ):
            piece = Joined(taking("in", whole.category, NP, "in", "IN"), worn, whole.category)
            yield _edit(analysis, EditKind.DERIVATION, head, {}, (whole, piece))


def conjoined(analysis: Analysis, head: int) -> Iterator[Edit]:
    """*A man wearing a hat is singing* becomes *a man is wearing a hat and is singing*."""
    syntax, noun = analysis.syntax, analysis.syntax.governors[head]
    if syntax.roles[head] is not Role.RELATIVE or syntax.roles[noun] is not Role.SUBJECT:
        return
    verb, whole, old = syntax.governors[noun], phrase(analysis, head), determined(analysis, noun)
    finite, main = syntax.finite(verb), predicate(analysis, verb)
    is_some = (
        old.text
        and old.meaning
        and old.meaning.name in ("some", "")
        and not analysis.marked.marks[noun].steps
    )
    if not (whole and main and (is_some or old.text == "the")) or finite is None or analysis.modal(verb):
        return
    piece = _as_predicate(analysis, head, whole, finite, is_plural(analysis, noun))
    words = gone(*((i, i + 1) for i in range(whole.start - 1, main.start) if syntax.word(i) == ","))
    for first, second in ((piece, main), (main, piece)) if piece else ():
        both = Joined(first, Joined(Word("and", CONJ, "and", "CC"), second), FINITE)
        edit = _edit(analysis, EditKind.RELATIVE, verb, words, (whole, None), (main, both))
        yield edit if is_some else replace(edit, relation=Relation.FORWARD)


def dative(analysis: Analysis, verb: int) -> Iterator[Edit]:
    """*Gave Mary a book* becomes *gave a book to Mary*."""
    syntax = analysis.syntax
    recipient = noun_phrase(analysis, syntax.dependent(verb, Role.RECIPIENT))
    thing = noun_phrase(analysis, syntax.dependent(verb, Role.OBJECT))
    for word, verbs in table("spellings")["datives"].items() if recipient and thing else ():
        if (
            recipient
            and thing
            and analysis.words.lemmas[verb] in items(verbs)
            and not analysis.words.is_fixed(verb)
        ):
            category = syntax.categories[verb].result.result
            words: Words = {
                verb: Word(syntax.tokens[verb].text, functor(functor(category, FORWARD, _PP), FORWARD, NP))
            }
            to = Joined(taking(word, _PP, NP, word, "IN"), moved(recipient))
            yield _edit(analysis, EditKind.DATIVE, verb, words, (recipient, moved(thing)), (thing, to))


def reordered(analysis: Analysis, head: int) -> Iterator[Edit]:
    """Moves a particle up to its verb, a phrase from the front to the end, or one phrase past its like."""
    syntax, role, host = analysis.syntax, analysis.syntax.roles[head], analysis.syntax.governors[head]
    if role not in _MOVABLE or not (own := phrase(analysis, head)):
        return
    if role is Role.PARTICLE:
        if head > host + 1 and (thing := noun_phrase(analysis, syntax.dependent(host, Role.OBJECT))):
            category = functor(
                functor(syntax.categories[host].result.result, FORWARD, NP), FORWARD, own.category
            )
            words: Words = {host: Word(syntax.tokens[host].text, category)}
            yield _edit(analysis, EditKind.WORD_ORDER, host, words, (thing, moved(own)), (own, moved(thing)))
    elif role is Role.CONJUNCT:
        both = syntax.coordination_of(head)
        parts = [found[0] for span in (both.parts[-2:] if both else ()) if (found := nodes(analysis, span))]
        is_last = (
            both and len(parts) == 2 and head == both.heads[-1] and syntax.words[both.coordinator] != "but"
        )
        if both and is_last and parts[0].category.feature == parts[1].category.feature:
            yield _swapped(analysis, both.coordinator, *parts)
    elif role is not Role.ATTRIBUTE and head < host and syntax.is_verb(host):
        main = predicate(analysis, host)
        if (
            main
            and analysis.entry(head).flags & {"place", "time", "manner"}
            and not syntax.dependents(host, Role.CONJUNCT)
        ):
            words = gone(*((i, i + 1) for i in (own.end,) if syntax.word(i) == ","))
            piece = Joined(main, _modifying(analysis, head, own, VP), main.category)
            yield _edit(analysis, EditKind.WORD_ORDER, host, words, (own, None), (main, piece))
    else:
        for other in syntax.dependents(host, role):
            next_one = phrase(analysis, other)
            if next_one and next_one.start == own.end and next_one.category is own.category:
                flags = analysis.entry(head).flags | analysis.entry(other).flags
                if not flags & {"privative", "quantity", "frame"} and "n" not in (
                    analysis.words.classes[i] for i in (head, other)
                ):
                    yield _swapped(analysis, host, own, next_one)


_MOVABLE = (Role.PARTICLE, Role.CONJUNCT, Role.PREPOSITIONAL, Role.ADVERB, Role.ATTRIBUTE)


def _swapped(analysis: Analysis, head: int, first: Node, second: Node) -> Edit:
    phrases = (first, moved(second)), (second, moved(first))
    return Edit(EditKind.WORD_ORDER, Relation.EQUIVALENT, head, (first.start, second.end), phrases=phrases)


def negative_object(analysis: Analysis, verb: int) -> Iterator[Edit]:
    """*Doesn't own a car* becomes *owns no car*."""
    syntax = analysis.syntax
    noun = syntax.dependent(verb, Role.OBJECT, Role.PREDICATE)
    negatives = [i for i in syntax.dependents(verb) if syntax.words[i] in ("not", "n't")]
    if (
        noun is not None
        and negatives
        and not analysis.modal(verb)
        and not syntax.dependents(verb, Role.CONJUNCT)
    ):
        old = determined(analysis, noun)
        is_one = old.text in ("a", "an", "any") and not syntax.dependents(noun, Role.CONJUNCT)
        if is_one and not analysis.holds("free choice", (old.span[1], len(syntax.words))):
            words = without_not(analysis, negatives[0]) | {old.span[0]: Word("no", lemma="no")}
            yield _edit(analysis, EditKind.DUAL, verb, words)


def de_morgan(analysis: Analysis, verb: int) -> Iterator[Edit]:
    """*Didn't sing and didn't dance* becomes *didn't sing or dance*."""
    syntax, both = analysis.syntax, analysis.syntax.coordination_of(verb)
    if not both or both.heads[1:] != (verb,) or syntax.words[both.coordinator] != "and":
        return
    first, start = both.heads[0], both.parts[1][0]
    finite = syntax.finite(first)
    if finite is None or syntax.words[finite] != syntax.word(start) or analysis.modal(first):
        return
    if {syntax.word(finite + 1), syntax.word(start + 1)} <= {"not", "n't"}:
        left, right = (
            nodes(analysis, (finite + 2, both.parts[0][1])),
            nodes(analysis, (start + 2, both.parts[1][1])),
        )
        if left and right:
            either = Joined(left[0], Joined(Word("or", CONJ, "or", "CC"), moved(right[0])), left[0].category)
            words = gone((both.coordinator, start + 2))
            yield _edit(analysis, EditKind.DUAL, first, words, (left[0], either), (right[0], None))


def paraphrases(analysis: Analysis, loose: Set[int], misplaced: Set[int], *, to_join: bool) -> Iterator[Edit]:
    """Those that take out or move a word that is `loose`. The `misplaced` ones are wanted elsewhere.

    `to_join` adds those that make a clause on the subject a conjunct of the verb.
    """
    syntax = analysis.syntax
    near = {syntax.governors[index] for index in loose} | {*loose}
    for verb in sorted(index for index in near if index >= 0 and syntax.is_verb(index)):
        for make in (existential, active, reduced, dative, negative_object, de_morgan):
            yield from make(analysis, verb)
    for verb in syntax.subjects if to_join else ():
        yield from conjoined(analysis, verb)
    for head in sorted(loose):
        yield from derived(analysis, head)
    for head in sorted({each for index in misplaced for each in (index, *syntax.above(index))}):
        yield from reordered(analysis, head)
