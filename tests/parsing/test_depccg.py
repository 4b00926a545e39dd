"""The real depccg, with a tiny model trained here."""

import pytest

from monogen.polarity import polarize
from monogen.readers.stream import parse
from monogen.system.errors import MonogenError

torch = pytest.importorskip("torch")
supertagger = pytest.importorskip("depccg.torch_supertagger")

CATEGORIES = {
    "no": "NP[nb]/N",
    "every": "NP[nb]/N",
    "a": "NP[nb]/N",
    "dog": "N",
    "cat": "N",
    "barked": r"S[dcl]\NP",
    "chased": r"(S[dcl]\NP)/NP",
    ".": ".",
}
TEXTS = ["No dog barked.", "Every cat chased a dog.", "A dog chased no cat.", "a a"]


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("depccg")
    special = [supertagger.UNK, supertagger.START, supertagger.END]
    for name, entries in (("words", [*special, *CATEGORIES]), ("prefixes", special), ("suffixes", special)):
        (folder / f"{name}.txt").write_text("".join(f"{entry} 1\n" for entry in entries))
    targets = {category: index for index, category in enumerate(dict.fromkeys(CATEGORIES.values()))}
    config = {
        "word_dim": 12,
        "afix_dim": 1,
        "hidden_dim": 12,
        "dep_dim": 12,
        "nlayers": 1,
        "targets": targets,
    }
    config |= {"n_words": len(special) + len(CATEGORIES), "n_prefixes": 3, "n_suffixes": 3}

    torch.manual_seed(0)
    network, extract = supertagger.EnglishModel(config), supertagger.EnglishFeatureExtractor(folder)
    for parameter in network.parameters():
        torch.nn.init.normal_(parameter, std=0.3)
    optimizer = torch.optim.Adam(network.parameters(), lr=0.03)
    words = list(CATEGORIES)
    for _ in range(80):
        batch = [[words[index] for index in row] for row in torch.randint(len(words), (32, 6)).tolist()]
        features = [
            torch.stack(list(map(torch.as_tensor, part))) for part in zip(*map(extract, batch), strict=True)
        ]
        wanted = torch.tensor([targets[CATEGORIES[word]] for row in batch for word in row])
        optimizer.zero_grad()
        torch.nn.functional.cross_entropy(network(*features)[0][:, 1:-1].flatten(0, 1), wanted).backward()
        optimizer.step()
    for parameter in network.biaffine_tag.parameters():
        parameter.data *= 10  # so sure of itself that depccg tries no other category
    torch.save(
        {"language": "en", "config": config, "state_dict": network.state_dict()}, folder / "tagger_model.pt"
    )
    return folder


def test_its_derivations_get_their_marks(model, capsys):
    sentences = list(parse(TEXTS[:3], parser="depccg", model=model))
    assert [str(polarize(sentence)) for sentence in sentences] == [
        "No↑ dog↓ barked↓ .",
        "Every↑ cat↓ chased↑ a↑ dog↑ .",
        "A↑ dog↑ chased↓ no↑ cat↓ .",
    ]
    assert [str(token.category) for token in sentences[0].tokens] == ["np/n", "n", r"s:dcl\np", "."]
    assert capsys.readouterr() == ("", "")


def test_a_failed_parse_keeps_its_words(model):
    [sentence] = parse(["barked " * 3], parser="depccg", model=model)
    assert (sentence.derivation, [token.text for token in sentence.tokens]) == (None, ["barked"] * 3)
    assert "no derivation" in sentence.error


def test_a_large_batch_gives_the_same_trees(model):
    together = [sentence.derivation for sentence in parse(TEXTS * 12, parser="depccg", model=model)]
    assert together == [next(parse([text], parser="depccg", model=model)).derivation for text in TEXTS] * 12


def test_a_folder_without_a_model_is_one_clear_error(tmp_path):
    with pytest.raises(MonogenError, match="not a depccg model"):
        list(parse(TEXTS, parser="depccg", model=tmp_path))
