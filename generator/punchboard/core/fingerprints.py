"""Short digests that tell whether what a script read has changed."""

from hashlib import sha256


def fingerprint(data: bytes) -> str:
    """Git may change the ends of lines on its way to another system, which is no change."""
    return sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:16]
