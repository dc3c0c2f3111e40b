import hashlib
import json
import zlib

import pytest

from punchboard.core.diagnostics import GameError
from punchboard.manifest.document import box_json, manifest_json, read_box, read_files
from punchboard.manifest.model import BoxEntry, Manifest, Page, Written

BOX = [BoxEntry("cards", 'Épée "x"\n\\', "aa", 3, 3), BoxEntry("cards", "Bow", "bb", 2, 0)]


def test_a_manifest_is_json_that_reads_back():
    files = {"g.pdf": Written("g.pdf", "ff")}
    data = manifest_json(Manifest("g", "G", "1", {"players": 3}, BOX, [Page("front", [0, 0, 0])]), files)
    document = json.loads(data)
    assert (document["format"], document["options"]) == (1, {"players": 3})
    assert document["pages"] == [
        {"page": 1, "side": "front", "pieces": [{"name": BOX[0].name, "digest": "aa", "count": 3}]}
    ]
    assert (read_box(data, "m"), read_files(data, "m")) == (BOX, files)


def test_the_copy_in_a_pdf_compresses_to_about_twelve_bytes_a_piece():
    box = [BoxEntry("cards", "", hashlib.sha256(b"%d" % n).hexdigest()[:14], 1, 1) for n in range(2000)]
    assert len(zlib.compress(box_json(Manifest("g", "G", "", {}, box)))) < 12.5 * 2000


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b'{"format": 2}', "newer-format"),
        (b"", "bad-manifest"),
        (b"\xff\xfe\x00", "bad-manifest"),
        (b"[" * 100_000, "bad-manifest"),
        (b"[1]", "bad-manifest"),
        (b'{"name": "a web app"}', "bad-manifest"),
        (b'{"format": 1, "box": [7]}', "bad-manifest"),
        (
            b'{"format": 1, "box": [{"component": "c", "name": "n", "digest": "d", "count": -1}]}',
            "bad-manifest",
        ),
        (
            b'{"format": 1, "box": [{"component": "c", "name": "n", "digest": [], "count": 1}]}',
            "bad-manifest",
        ),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_is_no_manifest_of_ours_is_refused_by_name(data, code):
    with pytest.raises(GameError) as refusal:
        read_box(data, "old.json")
    assert [(fault.code, fault.file) for fault in refusal.value.diagnostics] == [(code, "old.json")]
