import pickle

import pandas
import pytest

from monogen.lexicon.taxonomy import load_taxonomy
from monogen.system.errors import InputError

PREFIXES = """@prefix : <urn:pets#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
"""
OBO = """format-version: 1.2

[Term]
id: P:1
name: animal

[Term]
id: P:2
name: sea otter
synonym: "kalan" EXACT []
synonym: "swimmer" BROAD []
is_a: P:3 ! otter
relationship: part_of P:5 ! raft
[Term]
id: P:3
name: otter
is_a: P:1

[Term]
id: P:4
name: water dog
is_a: P:3
is_obsolete: true

[Term]
id: P:5
name: raft
"""
OWL = """<?xml version="1.0" encoding="ISO-8859-1"?>
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:owl="http://www.w3.org/2002/07/owl#"
  xmlns:rdfs="http://www.w3.org/2000/01/rdf-schema#" xmlns:o="http://www.geneontology.org/formats/oboInOwl#">
<owl:Ontology rdf:about="urn:pets"><owl:imports rdf:resource="urn:more-pets"/></owl:Ontology>
<owl:Class rdf:about="urn:1"><rdfs:label>animal</rdfs:label>
  <rdfs:subClassOf rdf:resource="http://www.w3.org/2002/07/owl#Thing"/></owl:Class>
<owl:Class rdf:about="urn:3"><rdfs:label xml:lang="fr">loutre</rdfs:label>
  <rdfs:label xml:lang="en-GB">otter</rdfs:label><rdfs:subClassOf rdf:resource="urn:1000"/></owl:Class>
<owl:Class rdf:about="urn:1000"><rdfs:subClassOf rdf:resource="urn:1"/></owl:Class>
<owl:Class rdf:about="urn:2"><rdfs:label>sea otter</rdfs:label><o:hasExactSynonym>kalan</o:hasExactSynonym>
  <o:hasBroadSynonym>swimmer</o:hasBroadSynonym><rdfs:subClassOf rdf:resource="urn:3"/>
  <rdfs:subClassOf><owl:Restriction><owl:someValuesFrom rdf:resource="urn:5"/></owl:Restriction>
  </rdfs:subClassOf></owl:Class>
<owl:Class rdf:about="urn:4"><rdfs:label>water dog</rdfs:label><rdfs:subClassOf rdf:resource="urn:3"/>
  <owl:deprecated>true</owl:deprecated></owl:Class>
</rdf:RDF>
"""
SKOS = f"""{PREFIXES}:a skos:prefLabel "Animals"@en ; skos:narrower :b . :b skos:prefLabel "Otters"@en .
:c skos:prefLabel "Sea otters"@en ; skos:altLabel "Kalans"@en ; skos:broader :b .
"""
OTTERS = {
    "a.obo": OBO,
    "a.owl": OWL,
    "turtle.owl": f"""{PREFIXES}:SeaOtter skos:altLabel "Kalan" ; owl:equivalentClass
        [owl:intersectionOf (:Otter [a owl:Restriction])] . :Otter rdfs:subClassOf :Animal, :Otter .""",
    "skos.ttl": SKOS,
    "a.csv": "My terms\n\nParent;Child;Synonyms\nOtter;Sea Otters;Kalan\n;;\nAnimals;Otters;\n;Animal;\n",
    "a.tsv": "child\tparent\tsynonyms\nSEA OTTER\tOTTER\tKALAN\nOTTER\tANIMAL\n",
    "a.jsonl": '{"child": "sea_otter", "parent": ["otter"], "synonyms": ["kalan"]}\n'
    '{"child": "otter", "parent": "animal"}\n',
}


@pytest.fixture
def load(tmp_path):
    def load(files, encoding="utf-8", **options):
        for name, text in files.items():
            (tmp_path / name).write_text(text, encoding)
        return load_taxonomy([tmp_path / name for name in files], **options)

    return load


def names(terms):
    return [term.name for term in terms]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("name", OTTERS)
def test_every_format_gives_the_same_terms(name, encoding, load):
    taxonomy = load({name: OTTERS[name]}, encoding, skos_broader=True)
    sea_otter, animal = taxonomy.term("Sea-Otters"), taxonomy.term("animal")
    assert [taxonomy.spelled(sea_otter, plural=plural) for plural in (False, True)] == [
        "sea otter",
        "sea otters",
    ]
    assert names(taxonomy.ancestors(sea_otter)) == ["otter", "animal"]
    assert names(taxonomy.parents(sea_otter)) == names(taxonomy.children(animal)) == ["otter"]
    assert taxonomy.is_kind_of(sea_otter, animal)
    assert not taxonomy.is_kind_of(animal, sea_otter)
    assert not taxonomy.is_kind_of(animal, animal)
    assert taxonomy.term("kalans") == sea_otter
    assert taxonomy.term("swimmer") is taxonomy.term("water dog") is None


def test_parquet(tmp_path):
    pandas.DataFrame({"child": ["otter"], "parent": ["animal"]}).to_parquet(tmp_path / "a.parquet")
    taxonomy = load_taxonomy(tmp_path / "a.parquet")
    assert names(taxonomy.parents(taxonomy.term("otter"))) == ["animal"]


def test_the_longest_match_wins_and_punctuation_ends_one(load):
    taxonomy = load({"a.obo": OBO})
    words = ["No", "Sea", "Otters", "at", "sea", ",", "otters", "or", "sea otter", "'s", "kalan"]
    assert [(start, end, term.name) for start, end, term in taxonomy.find(words)] == [
        (1, 3, "sea otter"),
        (6, 7, "otter"),
        (8, 9, "sea otter"),
        (10, 11, "sea otter"),
    ]


def test_an_acronym_that_is_a_word_needs_its_capitals(load):
    taxonomy = load({"a.csv": "child,parent,synonyms\nlymphoid leukemia,leukemia,ALL|LYLK\n"})
    assert [start for start, _, _ in taxonomy.find(["All", "had", "ALL", "or", "lylk", "all"])] == [2, 4]
    assert list(taxonomy.find(["ALL", "DOGS", "RAN"])) == []


@pytest.mark.parametrize(
    ("label", "name", "plural"),
    [
        ("carcinoma of the lung", "carcinoma of the lung", "carcinomas of the lung"),
        ("Hodgkin's lymphomas", "Hodgkin's lymphoma", "Hodgkin's lymphomas"),
        ("field mice", "field mouse", "field mice"),
        ("bone metastasis", "bone metastasis", "bone metastases"),
        ("office furniture", "office furniture", None),
        ("adware", "adware", None),
        ("hepatitis B", "hepatitis B", None),
        ("diabetes", "diabetes", None),
        ("iPhone", "iPhone", "iPhones"),
        ("SUV", "SUV", "SUVs"),
        ("Labrador", "Labrador", "Labradors"),
    ],
)
def test_number_and_capitals(label, name, plural, load):
    term = load({"a.csv": f"child,parent\n{label},thing\nred fox,fox\n"}).term(label)
    assert (term.name, term.plural, term.is_mass) == (name, plural or name, plural is None)


def test_a_table_may_state_the_number(load):
    taxonomy = load({"a.csv": "child,parent,plural,mass\nblick,thing,,Yes\nwug,thing,wuggen,\n"})
    assert taxonomy.term("blick").is_mass
    assert taxonomy.term("wuggen").name == "wug"


def test_camel_case_keeps_acronyms_and_names(load):
    rdfs = (
        PREFIXES
        + ":AMRadioChannel rdfs:subClassOf :RadioChannel . :FrenchRestaurant rdfs:subClassOf :Place ."
    )
    assert set(names(load({"a.ttl": rdfs}))) == {
        "AM radio channel",
        "radio channel",
        "French restaurant",
        "place",
    }


def test_a_table_adds_to_an_ontology(load):
    taxonomy = load({"a.csv": "child,parent\nsouthern kalan,kalans\n", "a.obo": OBO})
    assert names(taxonomy.ancestors(taxonomy.term("southern kalan"))) == ["sea otter", "otter", "animal"]


def test_a_name_of_two_terms_names_neither(load):
    taxonomy = load({"a.obo": OBO + "\n[Term]\nid: P:6\nname: otter\nis_a: P:5\n"})
    assert taxonomy.term("otter") is None
    assert not taxonomy.is_kind_of(taxonomy.term("sea otter"), taxonomy.term("raft"))


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        (
            "a.csv",
            "child,parent\notter,weasel\nweasel,stoat\nstoats,Otter\n",
            "otter → weasel → stoat → otter",
        ),
        ("a.csv", "kind,of\notter,animal\n", "columns child and parent"),
        ("a.csv", "child,parent\n", "no link"),
        ("a.csv", "child,parent\n,animal\n", "a.csv:2: 'animal' has no child"),
        ("a.ttl", SKOS, "--skos-broader"),
        ("a.ttl", PREFIXES + ":a :b", "not well-formed"),
        ("a.obo", "[Term]\nname: otter\n", "no id"),
        ("a.owl", "Prefix(:=<urn:a>)\nOntology(<urn:a>)", "RDF/XML or Turtle"),
        ("a.jsonld", '{"@context": [{}, "context.jsonld"], "@id": "urn:a"}', "does not fetch"),
        ("a.jsonld", '{"@graph": [{"@context": {"@import": "context.jsonld"}}]}', "does not fetch"),
    ],
)
def test_a_bad_taxonomy_is_one_clear_error(name, text, message, load):
    with pytest.raises(InputError, match=message):
        load({name: text})


def test_an_external_entity_is_not_read(load, tmp_path):
    (tmp_path / "secret.txt").write_text("secret")
    declared = f'?><!DOCTYPE rdf:RDF [<!ENTITY e SYSTEM "{(tmp_path / "secret.txt").as_uri()}">]>'
    taxonomy = load({"a.owl": OWL.replace("?>", declared).replace(">animal<", ">animal&e;<")})
    assert sorted(names(taxonomy)) == ["animal", "otter", "sea otter"]


def test_a_taxonomy_is_a_value(load):
    taxonomy = load({"a.obo": OBO})
    assert len({taxonomy, pickle.loads(pickle.dumps(taxonomy)), load({"b.obo": OBO})}) == 1
    assert taxonomy != load({"a.owl": OWL})


def test_the_cancer_ontology_is_the_same_in_obo_and_owl(corpora):
    obo, owl = (load_taxonomy(corpora / "taxonomies" / f"DO_cancer_slim.{kind}") for kind in ("obo", "owl"))
    assert set(obo.graph.edges) == set(owl.graph.edges)
    assert owl.is_kind_of(owl.term("NSCLC"), owl.term("lung cancers"))
    assert owl.term("all") is None


def test_owl_thing_is_no_term_even_with_a_label(tmp_path):
    path = tmp_path / "animals.ttl"
    path.write_text(
        """@prefix : <http://example.org/> .
        @prefix owl: <http://www.w3.org/2002/07/owl#> .
        @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
        :dog rdfs:subClassOf :animal; rdfs:label "dog" .
        :animal rdfs:subClassOf owl:Thing; rdfs:label "animal" .
        owl:Thing rdfs:label "Thing" ."""
    )
    taxonomy = load_taxonomy(path)
    ((_, _, dog),) = taxonomy.find(["dog"])
    assert [term.name for term in taxonomy.ancestors(dog)] == ["animal"]
