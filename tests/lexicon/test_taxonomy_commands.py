"""What `label` proves and `generate` writes from a taxonomy. WordNet does not make a boat a blick."""

import json

import pytest

from monogen.system.errors import InputError
from tests.audit.samples import run, write
from tests.dataset.samples import generate
from tests.lexicon.test_taxonomy import PREFIXES

SUBCLASS, LABEL = (f"http://www.w3.org/2000/01/rdf-schema#{name}" for name in ("subClassOf", "label"))
RODENTS = f"""{PREFIXES}:a skos:prefLabel "blick"@en .
:b skos:prefLabel "rodent"@en ; skos:broader :a ;
    skos:altLabel "hamster"@en, "beaver"@en, "cage"@en, "animal"@en .
:c skos:prefLabel "wug"@en ; skos:broader :b .
:d skos:prefLabel "car"@en ; skos:broader :a ; skos:altLabel "automobile"@en ."""


@pytest.fixture
def taxonomy(tmp_path):
    def taxonomy(name, text):
        (tmp_path / name).write_text(text, "utf-8")
        return "--taxonomy", tmp_path / name

    return taxonomy


@pytest.fixture
def proved(tmp_path):
    def proved(options, *links):
        """Those of the links, each as "child parent", under which buying the one is buying the other."""
        rows = [
            {"premise": f"Tom bought a {child}.", "hypothesis": f"Tom bought a {parent}."}
            for child, parent in map(str.split, links)
        ]
        lines = run("label", write(tmp_path / "pairs.jsonl", rows), "--workers", 1, *options).stdout
        verdicts = [json.loads(line)["prediction"] for line in lines.splitlines()]
        return [link for link, verdict in zip(links, verdicts, strict=True) if verdict == "entailment"]

    return proved


def nouns_written(options, noun):
    lines = generate("-", "-o", "-", *options, stdin=f"Tom bought a {noun}.").stdout.splitlines()
    edits = [json.loads(line)["edit"] for line in lines]
    return {edit[end].split()[-1] for edit in edits if "nym" in edit["kind"] for end in ("from", "to")}


@pytest.mark.parametrize(
    ("column", "kind", "other"),
    [
        ("relation", "is_a", "part_of"),
        ("Relationship Type", "Is a", "sold with"),
        ("predicate", "rdfs:subClassOf", ""),
        ("type", "kind of", "Part-Of"),
        ("link", SUBCLASS, "has_part"),
        ("relation", "isa", "skos:broader"),
    ],
)
def test_only_a_row_that_says_kind_is_a_link(column, kind, other, taxonomy, proved, caplog):
    options = taxonomy("a.csv", f"child,parent,{column}\nboat,blick,{kind}\nboat,fleet,{other}\n")
    assert proved(options, "boat blick", "boat fleet") == ["boat blick"]
    assert f"the column {column} does not say is_a (1 with {other or 'an empty cell'})" in caplog.text
    assert nouns_written(options, "boat") == {"boat", "blick"}


def test_a_column_about_something_else_changes_no_link(taxonomy, proved):
    options = taxonomy("a.csv", "child,parent,type,notes\nboat,blick,product,sold in parts\n")
    assert proved(options, "boat blick") == ["boat blick"]


def test_an_alternative_label_is_at_most_a_kind(taxonomy, proved):
    options = (*taxonomy("a.ttl", RODENTS), "--skos-broader")
    true = ["hamster rodent", "hamster blick", "wug rodent", "automobile blick", "car automobile"]
    false = ["hamster beaver", "rodent hamster", "wug hamster", "cage rodent", "animal blick"]
    assert proved(options, *true, *false) == true
    assert nouns_written(options, "wug") <= {"wug", "rodent", "blick"}
    assert "wug" not in nouns_written(options, "hamster")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "a.ttl",
            f"""{PREFIXES}:Canoe rdfs:label "canoe"@en ; rdfs:subClassOf :Bateau .
            :Blick rdfs:label "blick"@en .
            :Bateau rdfs:label "Bateau"@fr ; rdfs:subClassOf :Blick .""",
        ),
        (
            "unlabelled.ttl",
            f"""{PREFIXES}:a rdfs:label "canoe"@en ; rdfs:subClassOf :Bateau . :Bateau rdfs:subClassOf :Truc .
            :Truc rdfs:label "truc"@fr, "blick"@en .""",
        ),
        (
            "unmarked.ttl",
            f"""{PREFIXES}:a rdfs:label "canoe"@en ; rdfs:subClassOf :b .
            :b rdfs:label "bateau", "blick"@en .""",
        ),
        (
            "a.obo",
            "[Term]\nid: X:1\nname: canoe\nis_a: X:2\n[Term]\nid: X:3\nname: blick\n"
            '[Term]\nid: X:2\nname: bateau {language="fr"}\nis_a: X:3\n',
        ),
    ],
)
def test_a_name_in_another_language_is_never_written(name, text, taxonomy, proved):
    options = taxonomy(name, text)
    assert nouns_written(options, "canoe") == {"canoe", "blick"}
    assert proved(options, "canoe blick", "canoe bateau") == ["canoe blick"]


@pytest.mark.parametrize(
    "end",
    [
        "",
        "  ! a comment",
        "\t! a comment",
        "!comment",
        '{source="me"}',
        ' {source="a ! b", x="}"}  ! c',
        "  ",
    ],
)
def test_a_comment_or_modifier_changes_no_obo_value(end, taxonomy, proved):
    terms = [
        ("id: X:1", "name: blick"),
        ("id: X:2", "name: boat", "is_a: X:1", 'synonym: "wug" EXACT []'),
        ("id: X:3", "name: fleet", "is_a: X:1", "is_obsolete: true"),
        ("id: X:4", "name: raft", "intersection_of: X:1", "intersection_of: part_of X:2"),
    ]
    text = "".join("[Term]\n" + "".join(f"{line}{end}\n" for line in term) for term in terms)
    true = ["boat blick", "wug blick", "raft blick"]
    assert proved(taxonomy("a.obo", text), *true, "fleet blick", "raft wug") == true


NODES = [
    {"@id": "urn:1", LABEL: "blick"},
    {"@id": "urn:2", LABEL: "boat", SUBCLASS: {"@id": "urn:1"}},
]


@pytest.mark.parametrize(
    "document",
    [
        NODES,
        {"@graph": NODES},
        {"@id": "urn:boats", "@graph": NODES},
        [{"@id": f"urn:graph{number}", "@graph": [node]} for number, node in enumerate(NODES)],
    ],
)
def test_every_graph_of_json_ld_is_read(document, taxonomy, proved):
    assert proved(taxonomy("a.jsonld", json.dumps(document)), "boat blick", "blick boat") == ["boat blick"]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "child,parent,relation\nwheel,car,part_of\n", "no link"),
        (
            "a.ttl",
            PREFIXES + ':a rdfs:label "canot"@fr ; rdfs:subClassOf :b . :b rdfs:label "bateau"@fr .',
            "English",
        ),
        ("a.obo", "[Term]\nid: X:1\nis_a: X:2 boat\n", "a.obo:3: is_a takes one id"),
        ("a.obo", "[Term]\nid: X:1\nis_a: X:3\n\nid: X:2\n", r"is a \[Term\] line missing"),
    ],
)
def test_a_taxonomy_with_no_sure_link_is_refused(name, text, message, taxonomy, proved):
    with pytest.raises(InputError, match=message):
        proved(taxonomy(name, text), "boat blick")
