"""What a word's lexical entry lets it do to marks. Whatever the entry does not say is unknown."""

from functools import lru_cache
from typing import Any, cast

from msgspec.structs import replace

from monogen.ccg.category import CONJ
from monogen.lexicon.entries import UNLISTED, Entry, WordClass, entry
from monogen.lexicon.entries.lookup import listed_lemma
from monogen.lexicon.entries.overlay import Entries
from monogen.polarity.context import GENERIC_BARE, GENERIC_INDEFINITE
from monogen.polarity.operators import DOWNWARD, UPWARD, Effect, Effects, Operator, Operators
from monogen.polarity.words import PLAIN, Word, sites
from monogen.syntax.slots import Frame, Slot, Takes

MARKERS = {"to": "infinitive", "that": "clause"}  # with the slot of an entry that each opens
_SUBORDINATORS = frozenset({"em", "bem", "qem", "for", "poss"})  # features of the clauses that they make
_SLOTS = {"to": "infinitive", "ng": "gerund", "b": "bare", "pss": "predicate", "pt": "predicate"}
_NEVER_MISPLACED = frozenset({"object", "pp", "clause", "scope", "gerund", "bare", "predicate", "noun"})
_NARROWING = frozenset({"manner", "place", "time", "degree", "comment", "positive", "negative"})  # adverbs
_OF_THE_WHOLE = frozenset({"kind", "quantity"})
_DECISIVE = frozenset({"<past>", "<modal>"})  # the classes that `sites` reads
_MAX_KNOWN = 1 << 16
_NOT_ADVERBS = frozenset({"<name>", "<number>", "<particle>", "<unit>"})


def effect_of(found: Entry, slot: str) -> Effect | None:
    effect = found.effects.get(slot)
    if effect == "up" and found.implications.get(slot, "o")[0] == "+":
        return "multiplicative"
    return "anti-additive" if effect == "anti" else cast("Effect | None", effect)


def is_factive(found: Entry, slot: str) -> bool:
    """Whether what it takes is presupposed, or may be: "did not discover that"."""
    return found.implications.get(slot) in (("++", "+o", "o?") if slot == "clause" else ("++",))


class Lexicon:
    """Gives words their operators, from the table's entry if they have one and then from their own."""

    def __init__(self, table: Operators) -> None:
        self._reasons = {name: construction.reason for name, construction in table.constructions.items()}
        self._lemmas = {form: lemma for lemma, forms in table.irregular.items() for form in forms}
        self.entries = Entries(table.features)
        # Each keeps the word that it was made for, so that the ids in its key stay taken.
        self._known: dict[tuple[object, ...], tuple[dict[str, Any], bool, Word]] = {}
        self.operator = lru_cache(maxsize=1 << 12)(self._operator)

    def verb_lemma(self, text: str, frame: Frame) -> str | None:
        verb, space, particle = text.partition(" ")
        lemma = self._lemmas.get(verb) or self.entries.lemma(
            verb, "verbs", is_plain=frame.category.feature == "b"
        )
        return lemma and lemma + space + particle

    def word(self, word: Word, lemma: str = "", word_class: WordClass = "verbs") -> Word:
        """The word with all that follows from its entry, or from that of `lemma`."""
        if not lemma:
            lemma, word_class = self._looked_up(word)
        found = self.entries.entry(lemma, word_class) if lemma else UNLISTED
        # Most words behave as many others do. The key is all that `_fields` reads of a word.
        key = (
            id(word.frame), id(word.operator), id(found), word_class, not word.name, word.classes & _DECISIVE,
            word.text[-3:] == "ing", found is UNLISTED and word_class == "adverbs" and _may_be_adverb(word),
        )  # fmt: skip
        if not (known := self._known.get(key)):
            if len(self._known) >= _MAX_KNOWN:
                self._known.clear()
            fields = self._fields(word, found, word_class)
            known = self._known[key] = (fields, _is_operator(fields, found), word)
        fields, is_operator, _ = known
        name = word.name or (lemma if is_operator else None)
        return replace(word, lemma=lemma or word.text, name=name, **fields)

    def _fields(self, word: Word, found: Entry, word_class: WordClass) -> dict[str, Any]:
        own, frame = word.operator, word.frame
        operator = self._without_arguments(word, found, word_class)
        fields: dict[str, Any] = {"entry": found, "word_class": word_class}
        if operator is None:
            operator = self._head(word, found, word_class)
            if word_class != "prepositions":
                fields.update(governs=found, guards=frozenset() if own.copula else _guards(found))
        passive = word_class == "verbs" and is_passive(word)
        operator, fields["turns_pp"] = _without_object(word, operator, passive)
        if _is_lexical_predicate(word, word_class):
            fields["subject"] = _on_subject(word, found, word_class, passive, "object" in frame.uses)
            fields["is_of_kinds"] = _is_of_kinds(found)
        fields["subject_site"], fields["object_site"] = _sites(word, operator, found, word_class)
        return fields | _kinds(frame, operator, found, word_class) | {"operator": operator}

    def _without_arguments(self, word: Word, found: Entry, word_class: WordClass) -> Operator | None:
        """The operator of a word whose entry has no say over its slots, else None."""
        own, category = word.operator, word.frame.category
        if own.noun or own.auxiliary or own.sentence:
            return own
        if category is CONJ:  # "rather than", "versus"
            return own if word.name else self.operator(object="unknown")
        if word.frame.modifier is category:
            return own if word.name else self._modifier(word, found, word_class)
        return own if word.name and found is UNLISTED else None  # the table vouches for it

    def _looked_up(self, word: Word) -> tuple[str, WordClass]:
        """The first class that the word is listed in, among those that its category allows."""
        classes = _classes(word.frame)
        if classes[0] == "adjectives" and word.frame.category.name == "s" and not word.frame.complements:
            verb = self.verb_lemma(
                word.text, word.frame
            )  # "are prohibited" is a passive, however it is tagged
            if (
                verb
                and verb != word.text
                and effect_of(self.entries.entry(verb, "verbs"), "object") in DOWNWARD
            ):
                return verb, "verbs"
        for word_class in classes:
            if word_class == "verbs":
                is_form = self.entries.lemma(word.text, "verbs") != word.text or (
                    classes[0] == "verbs"
                    and not ("adjectives" in classes and self.entries.has(word.text, "adjectives"))
                )
                lemma = self.verb_lemma(word.text, word.frame) if is_form else None
            else:
                lemma = self.entries.lemma(word.text, word_class)
                if word_class == "nouns" and not lemma:
                    lemma = self.entries.lemma(word.text.rpartition(" ")[2], word_class)
            if lemma:
                return lemma, word_class
        return "", classes[0]

    def _modifier(self, word: Word, found: Entry, word_class: WordClass) -> Operator:
        """An adjective or adverb that takes nothing but what it modifies."""
        category = word.frame.category
        if word_class == "adjectives":
            flags = found.flags & {"privative", "quantity"} if found.effects.get("noun") != "up" else None
            return self.operator(head="unknown", reason=self._reasons[min(flags)]) if flags else PLAIN
        if word_class == "verbs":  # "Avoiding sugar", taken for a modifier
            turns = category.name == "np" or effect_of(found, "object") in DOWNWARD
            is_gerund = turns and category.slash == "/" and word.text.endswith("ing")
            return (
                self.operator(head="unknown", reason=self._reasons["change of type"]) if is_gerund else PLAIN
            )
        return self._adverb(word, found)

    def _adverb(self, word: Word, found: Entry) -> Operator:
        category = word.frame.category
        is_particle = found.flags <= {"negative", "positive"} and found.flags  # "at all", "too"
        effect = effect_of(found, "scope") or ("up" if is_particle else "unknown")
        if found is UNLISTED and not _may_be_adverb(word):
            return PLAIN
        if effect in UPWARD:  # "Tom sometimes sings" does not contradict "Tom sometimes does not sing"
            narrows = not _NARROWING.isdisjoint(found.flags) and found.flags.isdisjoint(
                ("frame", "frequency")
            )
            return PLAIN if narrows or category.name != "s" else self.operator(clause="up")
        reason = self._reasons["frame"] if "frame" in found else ""
        if category.name != "s":
            return self.operator(head="down?" if effect in DOWNWARD else effect, reason=reason)
        if effect in DOWNWARD:
            return self.operator(scope=effect, negative=True)
        return self.operator(scope=effect, own=effect, reason=reason)

    def _head(self, word: Word, found: Entry, word_class: WordClass) -> Operator:
        """A verb, adjective, noun or preposition, with the arguments that its category takes."""
        own, slots = word.operator, _entry_slots(word.frame, found, word_class)
        effects: dict[str, Any] = {field: effect_of(found, slot) for field, slot in slots.items()}
        if "clause" in effects:
            effects["clause"] = effects["clause"] or "unknown"
        if "object" in effects:
            effects["object"] = _on_object(word.frame, found, word_class)
        effects["negative"] = not DOWNWARD.isdisjoint(effects.values())
        effects["generic_object"] = "generic" in found
        presupposed = tuple(field for field, slot in slots.items() if is_factive(found, slot))
        derived = self.operator(presupposed, **{field: value for field, value in effects.items() if value})
        if not word.name:
            return derived
        unstated = {field: effect for field, effect in derived.stated().items() if not getattr(own, field)}
        return replace(own, **unstated) if unstated else own

    def complement_taker(self, found: Entry, slot: str) -> Operator:
        effect = effect_of(found, slot)
        presupposed = ("complement",) if is_factive(found, slot) else ()
        return self.operator(presupposed, complement=effect, negative=effect in DOWNWARD)

    def _operator(self, presupposed: tuple[str, ...] = (), **fields: Any) -> Operator:
        if presupposed:
            blocked: dict[str, Effect] = dict.fromkeys(presupposed, "unknown")
            fields["when"] = {"embedded": Effects(**blocked)}
            if "unknown" not in fields.values():
                fields["reason"] = self._reasons["presupposed"]
        return Operator(**fields) if fields else PLAIN


def _entry_slots(frame: Frame, found: Entry, word_class: WordClass) -> dict[str, str]:
    """The entry's slot for each of the operator's."""
    slots = {}
    if "object" in frame.uses or (word_class == "prepositions" and "pp" in frame.uses):
        slots["object"] = "object"
    for slot in reversed(frame.complements):
        slots["predicate" if slot.takes is Takes.PREDICATE else "complement"] = slot_name(slot)
    if frame.modifier is not None and word_class == "verbs" and (frame.subjects or "reports" in found):
        slots["clause"] = "clause"  # ", she said", taken for a modifier
    return slots


def _on_object(frame: Frame, found: Entry, word_class: WordClass) -> Effect | None:
    effect = effect_of(found, "object")
    if effect is None or (word_class == "verbs" and "kind" in found):
        return "unknown"
    if effect in UPWARD:
        return "up" if "choice" in found else None
    is_sole = sum(slot.takes is Takes.OBJECT for slot in frame.objects) == 1 and not frame.complements
    is_sure = is_sole or word_class == "prepositions"  # not "denied a man a visa"
    return "down?" if effect in DOWNWARD and not is_sure else effect


def _without_object(word: Word, operator: Operator, is_passive: bool) -> tuple[Operator, bool]:
    """Where a word has no object, its effect on one lapses, or is on its prepositional phrase (True)."""
    frame = word.frame
    if not operator.object or "object" in frame.uses or frame.category is CONJ:
        return operator, False
    if any(slot.category.name == "pp" for slot in frame.objects) and not (is_passive and word.operator.verbs):
        return operator, True
    return operator if frame.modifier else replace(operator, object=None), False


def _is_lexical_predicate(word: Word, word_class: WordClass) -> bool:
    is_helper = word.operator.auxiliary or word.operator.copula
    return word.frame.modifier is None and word_class in ("verbs", "adjectives") and not is_helper


def _is_of_kinds(found: Entry) -> bool:
    is_of_totals = "quantity" in found and found.flags.isdisjoint(("state", "choice"))  # not "five suffice"
    return is_of_totals or "kind" in found or "generic" in found


def _sites(word: Word, operator: Operator, found: Entry, word_class: WordClass) -> tuple[int, int]:
    subject_site, object_site = sites(word.frame, operator, word.classes)
    is_present = word.frame.category.feature == "dcl" and "<past>" not in word.classes
    if not (word.name or is_present or "state" in found):  # "lost a wallet" is about one wallet
        object_site &= ~GENERIC_INDEFINITE
    if word_class == "verbs" and found is UNLISTED and not word.name:  # it may be said of a kind
        subject_site |= GENERIC_BARE
    return subject_site, object_site


def _kinds(frame: Frame, operator: Operator, found: Entry, word_class: WordClass) -> dict[str, bool]:
    """The fields of a Word that say which term it has."""
    is_amount = word_class == "nouns" and "quantity" in found and found.effect_through("of") != "up"
    is_head = not frame.uses.isdisjoint(("verb", "preposition"))
    return {
        "is_amount": is_amount,
        "is_condition": operator.condition,
        "is_preposition": word_class == "prepositions" and bool(frame.objects or frame.complements),
        "is_noun": operator is PLAIN and frame.category.text in ("n", "np") and not is_amount,
        "is_predicate": is_head and not (operator.noun or "coordinator" in operator.uses),
    }


def _is_operator(fields: dict[str, Any], found: Entry) -> bool:
    """Whether a word with these fields is named among the operators, by its lemma."""
    own = fields["operator"]
    acts = own.complement or own.clause or own.head or own.scope or own.object in DOWNWARD
    return bool(acts and found is not UNLISTED) or fields.get("subject") in DOWNWARD


def _guards(found: Entry) -> frozenset[str]:
    return frozenset(slot for slot, effect in found.effects.items() if effect != "up") - _NEVER_MISPLACED


def _classes(frame: Frame) -> tuple[WordClass, ...]:
    category = frame.category
    if frame.modifier is category:
        if category.name == "s" or category.argument.is_modifier:
            return ("adverbs",)
        return ("adjectives", "verbs") if category.name == "n" else ("adverbs", "verbs")
    if (
        frame.modifier is not None
        or category.name not in ("s", "n", "np")
        or category.feature in _SUBORDINATORS
    ):
        return ("prepositions", "verbs")
    if category.name != "s":
        return ("nouns",)
    if category.feature == "adj":
        return ("adjectives", "verbs")
    return ("verbs", "adjectives") if category.feature in ("pss", "ng") else ("verbs",)


def _may_be_adverb(word: Word) -> bool:
    """Parsers give an adverb's category to brackets, dates and stranded prepositions too."""
    return word.text.endswith("ly") or (
        word.frame.category.name == "s"
        and word.text[:1].isalpha()
        and _NOT_ADVERBS.isdisjoint(word.classes)
        and "drops" not in entry(word.text, "prepositions")
        and "time" not in entry(listed_lemma(word.text.rpartition(" ")[2], "nouns") or "", "nouns")
    )


def slot_name(slot: Slot) -> str:
    if slot.takes is Takes.VERB_PHRASE:
        return _SLOTS.get(slot.category.feature, "")
    return {Takes.PREDICATE: "predicate", Takes.CLAUSE: "clause"}.get(slot.takes, "")


def is_passive(word: Word) -> bool:
    feature = word.frame.category.feature
    return feature == "pss" or (feature == "adj" and not word.text.endswith("ing"))


def _on_subject(
    word: Word, found: Entry, word_class: WordClass, is_passive: bool, has_object: bool
) -> Effect | None:
    flags = found.flags
    if word_class == "adjectives":
        return "unknown" if "kind" in flags or ("choice" in flags and not found.effects) else None
    if not is_passive:
        return None if has_object or word.frame.complements or _OF_THE_WHOLE.isdisjoint(flags) else "unknown"
    effect = word.operator.object or effect_of(found, "object")
    if effect is None:
        # "is said to be", "is prevented from": what the subject does is in the complement
        is_raised = word.frame.complements and effect_of(found, slot_name(word.frame.complements[0]))
        return None if word.name or is_raised else "unknown"
    if effect in UPWARD:
        return None if flags.isdisjoint(("kind", "generic")) else "unknown"
    return "down?" if effect in DOWNWARD and (has_object or word.frame.complements) else effect
