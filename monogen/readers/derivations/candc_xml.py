"""C&C's XML: nested ``rule`` elements over ``lf`` leaves."""

import re
from collections.abc import Iterator

from monogen.ccg import Sentence, parse_category
from monogen.readers.derivations.assemble import Step, from_tree, token
from monogen.readers.derivations.xml_elements import elements, parse
from monogen.readers.source import Record, Source
from monogen.system.opening import Malformed

# depccg numbers the trees of an n-best list with id, and their sentence apart.
_LATER_PARSE = r'<ccg sentence="\d+" id="(?!1")'


def split(source: Source) -> Iterator[Record]:
    count = 0
    for record in elements(source, "ccg", "candc"):
        if not re.match(_LATER_PARSE, record.data):
            count += 1
            yield source.record("candc", record.line, count, record.data)


def decode(record: Record) -> list[Sentence]:
    tokens = []
    steps: list[Step] = []
    for node in parse(record).iter("rule", "lf"):
        category = parse_category(node.get("cat", ""))
        steps.append((category, len(node)))
        if (node.tag == "lf") == bool(len(node)):
            raise Malformed("a rule element needs children, and an lf element takes none")
        if node.tag == "lf":
            tokens.append(token(node.get("word", ""), category, node.get("lemma", ""), node.get("pos", "")))
    return [from_tree(record, tokens, steps)]
