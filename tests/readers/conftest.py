import pytest

from monogen.readers import read

PMB = r""":- op(601, xfx, (/)).
:- multifile ccg/2, id/2.

ccg(1,
 ba(s:dcl,
  fa(np,
   t(np/n, 'No', [from:0, to:2, pos:'DT', lemma:'no', sem:'NOT', wordnet:'O']),
   t(n, 'sea~otter', [lemma:'sea~otter', from:3, to:12, sem:'CON', wordnet:'sea_otter.n.01'])),
  rp(s:dcl\np,
   t(s:dcl\np, 'sang', [from:13, to:17, lemma:'sing', sem:'EPS', wordnet:'sing.v.02', verbnet:['Agent']]),
   t(., '.', [from:17, to:18, pos:'.', lemma:'.', sem:'NIL', wordnet:'O'])))).
"""
TAGGED = [
    ("ø", "np/n", 0, -1, 1001),
    ("Otters", "n", 0, 6, 1002),
    ("sang", r"s:dcl\np", 7, 11, 1003),
    (".", r"s:dcl\s:dcl", 11, 12, 1004),
    ("We", "np", 13, 15, 2001),
    ("hummed", r"s:dcl\np", 16, 22, 2002),
    ("and", r"conj:s:dcl\np", 23, 26, 2003),
    ("hid", r"s:dcl\np", 27, 30, 2004),
]
DRS = (
    '<?xml version="1.0"?>\n<!DOCTYPE xdrs-output SYSTEM "xdrs.dtd">\n<xdrs-output><xdrs><taggedtokens>\n'
    + "".join(
        f'<tagtoken xml:id="i{id}"><tags><tag type="tok">{word}</tag><tag type="cat">{category}</tag>'
        f'<tag type="from">{start}</tag><tag type="to">{end}</tag></tags></tagtoken>\n'
        for word, category, start, end, id in TAGGED
    )
    + "</taggedtokens></xdrs></xdrs-output>\n"
)
JSON_TREE = (
    r'{"type": "ba", "cat": "S[dcl]", "children": [{"cat": "NP", "children": [{"word": "No", "lemma": "XX", '
    r'"cat": "NP[nb]/N"}, {"word": "otter", "cat": "N"}]}, {"word": "sang", "cat": "S[dcl]\\NP"}]}'
)
# "No otter sang", as each parser prints it.
PRINTED = {
    "candc.pl": r"""% a comment
ccg(1,
 ba(s:dcl,
  fa(np,
   t(np:nb/n, 'No', 'no', 'DT', 'I-NP', 'O'),
   t(n, 'otter', 'otter', 'NN', 'I-NP', 'O')),
  t((s:dcl\np), 'sang', 'XX', 'XX', 'XX', 'XX'))).
""",
    "easyccg.prolog": "ccg(1, ba(s:dcl, fa(np,\n"
    "t(np/ n,'No','No','DT','O','O'), t(n,otter,otter,'NN','O','O')), "
    "t(s:dcl\\np,sang,sing,'VBD','O','O'))).\n",
    "plain.auto": "ID=1, Prob=-0.1\n(<T S[dcl] 1 2> (<T NP 0 2> (<L NP[nb]/N POS POS No NP[nb]_1/N_1>) "
    "(<L N POS POS otter N>) ) (<L S[dcl]\\NP POS POS sang S[dcl]\\NP_2>) )\n",
    "depccg.auto_extended": "ID=1\n(<T S[dcl] ba 1 2> (<T NP fa 0 2> (<L NP/N No no DT O O NP/N>) "
    "(<L N otter XX XX XX XX N>) ) (<L S[dcl]\\NP sang sing VBD O O S[dcl]\\NP>) ) \n",
    "candc.xml": r"""<candc>
<ccg><rule cat="S[dcl]"><rule cat="NP[nb]"><lf word="No" cat="NP[nb]/N"/><lf word="otter" lemma="XX" cat="N"/>
</rule><lf word="sang" cat="S[dcl]\NP"/></rule></ccg>
</candc>
""",
    "jigg.xml": r"""<root><document><sentences><sentence><tokens>
<token id="t0" surf="No" base="XX"/><token id="t1" surf="otter"/><token id="t2" surf="sang"/></tokens>
<ccg root="a"><span id="a" category="S[dcl=true]" child="b e"/><span id="b" category="NP" child="c d"/>
<span id="c" category="NP[nb=true]/N" terminal="t0"/><span id="d" category="N" terminal="t1"/>
<span id="e" category="S[dcl=true]\NP" terminal="t2"/></ccg></sentence></sentences></document></root>
""",
    "depccg.jsonl": JSON_TREE + "\n",
    "depccg.json": '{\n "1": [\n' + JSON_TREE + "]\n}\n",
    "layers.conll": "No\tno\tNOT\tnp/n\tO\t[]\notter\totter\tCON\tn\totter.n.02\t[]\n"
    "sang\tsing\tEPS\ts:dcl\\np\tO\t[Agent]\n",
    "depccg.conll": "# ID=1\n1\tNo\t_\t(<T S[dcl] 1 2> (<T NP 0 2> (<L NP/N _ _ No NP/N>)\n"
    "2\totter\t_\t(<L N _ _ otter N>) )\n3\tsang\t_\t(<L S[dcl]\\NP _ _ sang S[dcl]\\NP>) )\n",
}
SAMPLES = PRINTED | {
    "pmb.tags": PMB,
    "pmb.xml": DRS,
    "split.sbn": 'p01/d0002\nIda sang. \nfemale.n.02 Name "Ida" sing.v.02 Agent -1 time.n.08 TPR now\n',
    "notes.txt": "# Otters\n\nNo otter that we saw by the river last\nspring sang. One hummed.\n",
    "rows.csv": 'id,text\n1,"No otter sang, I think."\n',
    "rows.tsv": 'id\ttext\n1\t"No otter sang.\n',
    "rows.jsonl": '{"text": "No otter sang."}\n',
}


@pytest.fixture(scope="session")
def samples():
    return SAMPLES


@pytest.fixture(params=PRINTED)
def printed(request):
    return request.param


@pytest.fixture(params=SAMPLES, scope="session")
def sample(request):
    return request.param


@pytest.fixture
def save(tmp_path):
    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture
def read_as(save):
    """Read content from a file of this name, strictly unless on_error is given."""

    def read_as(name, content, **options):
        return list(read(save(name, content), strict="on_error" not in options, **options))

    return read_as
