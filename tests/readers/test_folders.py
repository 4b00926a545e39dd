import zipfile

import pytest

from monogen.readers import read
from monogen.system.errors import InputError


@pytest.fixture(params=["folder", "zip", "zip64"])
def pack(request, save, tmp_path, monkeypatch):
    def pack(files):
        if request.param == "folder":
            for name, content in files.items():
                save(f"top/{name}", content)
            return tmp_path / "top"
        if request.param == "zip64":
            monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 5)
        with zipfile.ZipFile(tmp_path / "top.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            archive.comment = b"a comment"
            for name, content in reversed(files.items()):
                archive.writestr(name, content)
        return tmp_path / "top.zip"

    return pack


def ids(path, **options):
    return [item.id for item in read(path, strict=True, **options)]


@pytest.mark.parametrize("top", ["", "pmb-4.0.0/", "downloads/pmb/"])
def test_a_release_gives_each_english_document_once(top, pack, samples):
    files = {"README": "Read me.", "licenses/tatoeba.txt": "Some terms.", "src/a.pl": "main."}
    for folder in ("en/bronze/p00/d0003", "en/gold/p00/d0001", "en/silver/p00/d0002", "de/gold/p00/d0001"):
        files[f"data/{folder}/en.parse.tags"] = samples["pmb.tags"]
        files[f"data/{folder}/en.drs.xml"] = samples["pmb.xml"]
        files[f"data/{folder}/en.raw"] = "No sea-otter sang.\n"
        files[f"data/{folder}/de.raw"] = "Kein Otter sang.\n"
    files["split/en/train/gold.sbn"] = samples["split.sbn"]
    path = pack({top + name: content for name, content in files.items()})
    assert [(item.id, item.text) for item in read(path, strict=True)] == [
        ("p00/d0001", "No sea-otter sang."),
        ("p00/d0002", "No sea-otter sang."),
    ]
    assert ids(path, tiers=["bronze"]) == ["p00/d0003"]


def test_a_document_falls_back_to_its_next_best_file(pack, samples):
    path = pack(
        {
            "data/gold/p00/d0001/en.parse.tags": "",
            "data/gold/p00/d0001/en.drs.xml": samples["pmb.xml"],
            "data/gold/p00/d0002/en.drs.sbn": "owl.n.01 hum.v.01 Agent -1\n",
            "data/gold/p00/d0002/en.raw": "An owl hums.\n",
            "data/gold/p00/d0003/en.raw": "Owls hid.\n",
        }
    )
    assert [(item.id, item.text) for item in read(path, strict=True)] == [
        ("p00/d0001", "Otters sang."),
        ("p00/d0001#2", "We hummed and hid"),
        ("p00/d0002", "An owl hums."),
        ("p00/d0003", "Owls hid."),
    ]


def test_split_files_follow_the_tiers(pack, samples):
    names = ["en/dev/standard", "en/train/gold", "en/train/bronze", "en/train/copper", "nl/train/gold"]
    sbn = samples["split.sbn"]
    path = pack({f"split/{name}.sbn": sbn.replace("d0002", f"d000{n}") for n, name in enumerate(names)})
    assert ids(path) == ["p01/d0000", "p01/d0001"]
    assert ids(path, tiers=["bronze"]) == ["p01/d0002", "p01/d0003"]


def test_any_other_folder_is_read_file_by_file(pack, samples):
    files = {"a.txt": "Owls hum.\n", "bronze/é.auto": samples["plain.auto"], "data/b.txt": "Owls hid.\n"}
    unread = {
        "README.md": "Hi.",
        ".git/c.txt": "Hi.",
        "__MACOSX/a.txt": "Hi.",
        "owl.png": "",
        "empty.ccg": "",
    }
    assert ids(pack(files | unread)) == ["a.txt:1", "bronze/é.auto:1", "data/b.txt:1"]


def test_a_folder_that_is_named_is_read_whatever_its_tier(save, samples, monkeypatch):
    document = save("data/en/bronze/p00/d0003/en.parse.tags", samples["pmb.tags"]).parent
    assert ids(document) == ids(document.parents[1]) == ["p00/d0003"]
    with pytest.raises(InputError, match=r"no readable sentence.*--tier"):
        ids(document.parents[3])
    monkeypatch.chdir(document)
    assert ids(".") == ["p00/d0003"]


def test_a_link_back_up_is_not_followed(save):
    folder = save("top/a.txt", "Owls hum.\n").parent
    (folder / "again").symlink_to(folder)
    assert ids(folder) == ["a.txt:1"]


def test_a_damaged_or_oversized_member_costs_no_other(tmp_path, monkeypatch):
    path = tmp_path / "a.zip"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("a.txt", "Owls hum.\n")
        archive.writestr("b.txt", "Owls hid.\n" * 20)
        archive.writestr("c.txt", "Owls fly.\n")
    path.write_bytes(path.read_bytes().replace(b"hum", b"hem"))
    monkeypatch.setattr("monogen.readers.archive.MAX_MEMBER_BYTES", 100)
    errors = []
    assert [item.text for item in read(path, on_error=errors.append)] == ["Owls fly."]
    assert "a.txt: the zip is damaged" in str(errors[0])
    assert "b.txt: this member unpacks to over" in str(errors[1])
