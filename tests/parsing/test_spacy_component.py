import spacy


def marks(doc):
    return {token.text: token._.polarity for token in doc}


def test_the_component_is_found_by_name_and_marks_each_sentence():
    nlp = spacy.blank("en")
    nlp.add_pipe("monogen")
    found = marks(nlp("No middle-aged dog barked.\n\nAnn lost a credit card."))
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
