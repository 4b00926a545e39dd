import shutil
from importlib.resources import files

import pytest
import spacy

from monogen.system.errors import MonogenError


def marks(doc):
    return {token.text: token._.polarity for token in doc}


def test_the_component_is_found_by_name_and_marks_each_sentence():
    nlp = spacy.blank("en")
    nlp.add_pipe("monogen")
    found = marks(nlp("No middle-aged dog barked.\n\nAnn bought a credit card."))
    assert [found[word] for word in ("aged", "dog", "barked", "credit", "card")] == ["down"] * 3 + ["up"] * 2
    assert found["\n\n"] is None
    assert len(nlp("")) == 0


def test_a_saved_pipeline_with_its_own_sentences_loads(tmp_path):
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    nlp.add_pipe("monogen")
    nlp.to_disk(tmp_path)
    found = marks(spacy.load(tmp_path)("It rained. Every cat slept."))
    assert (found["cat"], found["slept"]) == ("down", "up")


def test_a_token_has_its_operators_and_reason():
    nlp = spacy.blank("en")
    nlp.add_pipe("monogen")
    for doc in nlp.pipe(["No dog without a collar barked."] * 2, n_process=2):
        assert (doc[4]._.polarity, doc[4]._.operators) == ("up", ["no", "without"])
        assert doc[4]._.reason == '↓ by "no", then ↑ by "without"'


def test_a_saved_pipeline_holds_its_operators_and_model(tmp_path):
    own, model = (
        tmp_path / "own.yaml",
        shutil.copytree(files("monogen.resources") / "parsing", tmp_path / "m"),
    )
    own.write_text("operators:\n  odd:\n    words: [several]\n    noun: down\n")
    nlp = spacy.blank("en")
    nlp.add_pipe("monogen", config={"operators": str(own), "model": str(model)})
    nlp.to_disk(tmp_path / "saved")
    data = nlp.to_bytes()
    own.unlink()
    rebuilt = type(nlp).from_config(nlp.config)
    with pytest.raises(MonogenError, match=r"own\.yaml"):
        rebuilt("Several dogs barked.")
    assert marks(rebuilt.from_bytes(data)("Several dogs barked."))["dogs"] == "down"
    shutil.rmtree(model)
    loaded = spacy.load((tmp_path / "saved").rename(tmp_path / "moved"))
    loaded.to_disk(tmp_path / "moved")
    assert marks(loaded("Several dogs barked."))["dogs"] == "down"
    assert loaded.get_pipe("monogen").model == str(tmp_path / "moved/monogen/model")


def test_a_pipeline_saved_with_only_a_path_still_loads(tmp_path):
    (tmp_path / "own.yaml").write_text("operators:\n  odd:\n    words: [several]\n    noun: down\n")
    nlp = spacy.blank("en")
    nlp.add_pipe("monogen", config={"operators": str(tmp_path / "own.yaml")})
    nlp.to_disk(tmp_path / "saved")
    shutil.rmtree(tmp_path / "saved" / "monogen")
    assert marks(spacy.load(tmp_path / "saved")("Several dogs barked."))["dogs"] == "down"
