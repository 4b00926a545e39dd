"""Jigg's XML, as ccg2lambda and depccg print it: tokens, and spans that name their children."""

from collections.abc import Iterator

from monogen.ccg import Sentence, parse_category
from monogen.readers.derivations.assemble import Step, from_tree, token
from monogen.readers.derivations.xml_elements import elements, parse
from monogen.readers.source import Record, Source
from monogen.system.opening import Malformed


def split(source: Source) -> Iterator[Record]:
    return elements(source, "sentence", "jigg")


def decode(record: Record) -> list[Sentence]:
    sentence = parse(record)
    words = {
        word.get("id"): (word.get("surf", ""), word.get("base", ""), word.get("pos", ""))
        for word in sentence.iter("token")
    }
    best = sentence.find("ccg")
    if best is None or not len(best):
        return [from_tree(record, [token(text, None, lemma, pos) for text, lemma, pos in words.values()], [])]
    spans = {span.get("id"): span for span in best.iter("span")}
    tokens = []
    steps: list[Step] = []
    pending = [best.get("root") or best[0].get("id")]
    while pending:
        # Taking each span out keeps a cycle from running for ever.
        if (span := spans.pop(name := pending.pop(), None)) is None:
            raise Malformed(f"the span {name!r} is missing or used twice")
        category = parse_category(span.get("category", ""))
        children = span.get("child", "").split()
        steps.append((category, len(children)))
        pending.extend(reversed(children))
        if not children:
            if span.get("terminal") not in words:
                raise Malformed(f"the span {name!r} names no token")
            text, lemma, pos = words[span.get("terminal")]
            tokens.append(token(text, category, lemma, pos))
    return [from_tree(record, tokens, steps)]
