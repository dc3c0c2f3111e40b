"""Where the tests find the checkout, and the optional sample folder beside it."""

from pathlib import Path

import pytest

REPO = Path(__file__).resolve().parents[2]
SHARED = REPO.parent / "shared"
needs_shared = pytest.mark.skipif(
    not SHARED.is_dir(), reason="the optional samples are not beside the checkout"
)
