"""The checks on a zip, without a browser."""

import random
import stat
import struct
import zipfile

import pytest
from punchboard_web.zips import MOST_FILES, packed, unpacked

from punchboard.editor.messages import RefusedError
from web.visits import zipped


def _entry(name, **attributes):
    entry = zipfile.ZipInfo(name)
    for key, value in attributes.items():
        setattr(entry, key, value)
    return entry


def _claiming(data, size):
    """With another unpacked size in its list of files."""
    at = data.index(b"PK\x01\x02") + 24
    return data[:at] + struct.pack("<I", size) + data[at + 4 :]


def test_what_is_packed_comes_back():
    files = {"game.yaml": b"title: A\n", "art/Drache ü 竜.png": bytes(range(256)), "empty.csv": b""}
    assert unpacked(packed(files)) == ("", files)


def test_one_folder_round_everything_is_taken_off_and_hidden_files_are_left_out():
    files = {
        "a/": b"",
        "a/game.yaml": b"1",
        "a\\art\\b.png": b"2",
        "a/.git/x": b"",
        "__MACOSX/a/._game.yaml": b"",
    }
    assert unpacked(zipped(files)) == ("a", {"game.yaml": b"1", "art/b.png": b"2"})


def test_a_name_in_utf_8_needs_no_flag():
    assert unpacked(zipped({"xx.csv": b"1"}).replace(b"xx", "é".encode())) == ("", {"é.csv": b"1"})


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"../a.csv": b""}, "leads out of its folder"),
        ({"a/../../a.csv": b""}, "leads out of its folder"),
        ({"a\\..\\..\\a.csv": b""}, "leads out of its folder"),
        ({"/a.csv": b""}, "leads out of its folder"),
        ({"C:/a.csv": b""}, "leads out of its folder"),
        ({_entry("a.csv", external_attr=(stat.S_IFLNK | 0o777) << 16): b"b.csv"}, "is a link"),
        ({"a.csv": b"", "A.CSV": b""}, "“a.csv” and “A.CSV”, which differ only in case"),
        ({"art/a.png": b"", "Art/b.png": b""}, "“art” and “Art”, which differ only in case"),
        ({"\u00e9.csv": b"", "e\u0301.csv": b""}, "differ only in case"),
        ({"a.csv": b"", "./a.csv": b""}, "“a.csv” twice"),
        ({"a": b"", "a/b.csv": b""}, "“a” twice"),
        ({"a/b.csv": b"", "a": b""}, "“a” twice"),
        ({"a\n.csv": b""}, "cannot be the name of a file"),
        ({"a" * 256: b""}, "cannot be the name of a file"),
        ({"a/" * 21 + "b": b""}, "cannot be the name of a file"),
        ({_entry("a.csv", compress_type=zipfile.ZIP_BZIP2): b"a"}, "rare kind of compression"),
        (dict.fromkeys(map(str, range(MOST_FILES + 1)), b""), "over the limit of 5,000 files"),
    ],
)
def test_a_zip_is_refused(files, words):
    with pytest.raises(RefusedError, match=words):
        unpacked(zipped(files))


def test_the_most_files_are_taken():
    assert len(unpacked(zipped(dict.fromkeys(map(str, range(MOST_FILES)), b"")))[1]) == 5000


@pytest.mark.parametrize(
    ("size", "words"),
    [(10, "damaged"), (2000, "damaged"), (2**26 + 1, "64 MB for one file"), (2**28 + 1, "limit of 256 MB")],
)
def test_a_size_is_held_to_its_limit_and_to_its_word(size, words):
    with pytest.raises(RefusedError, match=words):
        unpacked(_claiming(zipped({"a.csv": bytes(1000)}), size))


def test_a_damaged_zip_is_refused_or_gives_the_true_bytes():
    chance, content = random.Random(3), b"name\nOtter\n" * 20
    whole, refusals = zipped({"a/deck.csv": content}), 0
    for _ in range(2000):
        data = bytearray(whole)
        data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            assert set(unpacked(bytes(data))[1].values()) <= {content}
        except RefusedError:
            refusals += 1
    assert refusals > 500
