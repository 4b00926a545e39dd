import pickle
import subprocess
import sys

import networkx
import pytest
from lxml import etree

from monogen.system.errors import MonogenError
from monogen.system.terminal import printable
from tests.render.samples import HOSTILE, SHORT, UNANALYSED, about

SVG = "{http://www.w3.org/2000/svg}"


def texts(markup):
    return ["".join(text.itertext()) for text in etree.fromstring(markup).iter(f"{SVG}text")]


def test_the_svg_shows_words_tags_senses_categories_rules_and_marks():
    expected = {"dog\xa0↓", "cat\xa0↑", "CON", "bark.v.04", "(n\\n)/np", "n\\n\xa0↓", ">", "<", "."}
    assert expected <= set(texts(SHORT.to_svg()))


@pytest.mark.parametrize("word", HOSTILE)
def test_text_stays_text_in_the_svg(word):
    markup = about(word).to_svg()
    assert any(text.startswith(printable(word)) for text in texts(markup))
    tags = {element.tag.removeprefix(SVG) for element in etree.fromstring(markup).iter()}
    assert tags == {"svg", "g", "desc", "title", "rect", "path", "text", "tspan"}


def test_characters_that_xml_forbids_are_replaced():
    assert "a\ufffd\ufffdb\xa0↓" in texts(about("a\ud800\uffffb").to_svg())


def test_a_sentence_without_a_derivation_says_why():
    assert texts(UNANALYSED.to_svg()) == ["Of? of?", "Not analysed: no derivation"]
    with pytest.raises(MonogenError, match="no derivation"):
        UNANALYSED.to_networkx()


def test_jupyter_gets_the_picture():
    assert SHORT._repr_svg_() == SHORT.to_svg()
    assert '<title>cat: ↓ by "no", then ↑ by "without"</title>' in SHORT._repr_html_()
    assert repr(about("dog")) == "<DrawnSentence No↑ dog↓ barked↓ .>"


def test_to_networkx():
    graph = SHORT.to_networkx()
    assert networkx.is_arborescence(graph)
    assert graph.nodes[0]["text"] == SHORT.text
    leaves = [graph.nodes[node] for node in networkx.dfs_preorder_nodes(graph, 0) if not graph[node]]
    assert [leaf["text"] for leaf in leaves] == [token.text for token in SHORT.tokens]
    assert leaves[4] == {
        "text": "cat",
        "start": 17,
        "end": 20,
        "category": "n",
        "rule": "t",
        "polarity": "up",
        "operators": ["no", "without"],
        "depth": 2,
        "semtag": "CON",
        "sense": "cat.n.01",
    }


def test_to_nltk():
    tree = about("dog").to_nltk()
    assert tree.label() == "s:dcl↑"
    assert tree.pos() == [("No", "np/n↑"), ("dog", "n↓"), ("barked", "s:dcl\\np↓"), (".", ".")]


def test_it_can_be_sent_to_another_process():
    assert pickle.loads(pickle.dumps(SHORT)).to_svg() == SHORT.to_svg()


def test_importing_it_loads_no_drawing_library():
    code = "import sys, monogen.render; print({'lxml', 'rich', 'nltk', 'networkx'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
