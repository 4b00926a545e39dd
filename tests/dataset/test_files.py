import gzip
import json
import os
import stat
import threading

import pytest

from monogen.dataset.ownership import is_foreign
from monogen.system.files import atomic_path, open_output, open_text_output, write_text


def test_a_file_appears_only_when_complete(tmp_path):
    path = tmp_path / "new" / "out.txt"
    with open_text_output(path) as file:
        file.write("é\r\n")
        assert not path.exists()
    assert path.read_bytes() == "é\r\n".encode()
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("fault", [KeyboardInterrupt, OSError])
def test_a_failure_leaves_the_earlier_file_and_nothing_else(tmp_path, fault):
    path = tmp_path / "out.txt"
    path.write_text("earlier")
    with pytest.raises(fault), open_output(path) as file:
        file.write(b"half")
        raise fault
    assert path.read_text() == "earlier"
    assert list(tmp_path.iterdir()) == [path]


def test_gzip_holds_no_name_or_time(tmp_path):
    for name in ("a.txt.gz", "b.txt.GZ"):
        write_text(tmp_path / name, "same")
    packed = (tmp_path / "a.txt.gz").read_bytes()
    assert packed == (tmp_path / "b.txt.GZ").read_bytes()
    assert packed[4:8] == bytes(4)
    assert gzip.decompress(packed) == b"same"


def test_a_link_and_a_private_mode_are_kept(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(mode=0o600)
    link.symlink_to(real)
    write_text(link, "new")
    assert link.is_symlink()
    assert real.read_text() == "new"
    assert stat.S_IMODE(real.stat().st_mode) == 0o600


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    pipe, received = tmp_path / "pipe", []
    os.mkfifo(pipe)
    reader = threading.Thread(target=lambda: received.append(pipe.read_text()))
    reader.start()
    write_text(pipe, "through")
    reader.join()
    assert received == ["through"]
    assert pipe.is_fifo()


def test_an_error_names_the_file_that_was_asked_for(tmp_path):
    with pytest.raises(OSError) as caught, atomic_path(tmp_path / "plot.svg") as draft:
        assert draft.suffix == ".svg"
        draft.read_text()
    assert caught.value.filename == str(tmp_path / "plot.svg")


def test_a_dash_is_standard_output(capfd):
    write_text("-", "shown")
    assert capfd.readouterr().out == "shown"


def test_a_score_that_someone_added_to_an_older_dataset_is_their_work(pairs, tmp_path):
    record, path = pairs[0].to_dict(), tmp_path / "train.jsonl"
    for left_out, is_theirs in (((), False), (("proof", "score"), False), (("proof",), True)):
        path.write_text(json.dumps({key: record[key] for key in record if key not in left_out}))
        assert is_foreign(path) == is_theirs
