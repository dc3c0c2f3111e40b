"""Google Sheets links: the only use of the network."""

import hashlib
import os
import re
import sys
import tempfile
import time
import urllib.request
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from urllib.parse import unquote_plus, urlencode, urljoin

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Place, Report, error, warning
from punchboard.spec.tables.source import TableOptions

TIMEOUT_SECONDS = 20.0
_REDIRECTS = 5
_LINK = re.compile(
    r"(?:https?://)?docs\.google\.com/(?:a/[\w.-]+/)?spreadsheets/(?:u/[0-9]+/)?d/(e/)?([\w-]+)(?:[/?#].*)?",
    re.ASCII | re.IGNORECASE,
)
# One label only: deeper names under googleusercontent.com are its customers' machines.
_GOOGLE = re.compile(r"https://(?:docs\.google\.com|[a-z0-9-]+\.googleusercontent\.com)/[!-~]*")
_SIGN_IN = "https://accounts.google.com/"


def _parameters(link: str) -> dict[str, str]:
    """Those of the query and of the fragment, where the last of a name counts."""
    return {name: unquote_plus(value) for name, value in re.findall(r"[?&#]([a-z]+)=([^&#]*)", link)}


def with_linked_sheet(link: str, options: TableOptions) -> TableOptions:
    """A link that names its sheet is read as if `--sheet` did."""
    sheet = _parameters(link).get("sheet")
    return (
        options._replace(sheets=(sheet,)) if sheet and not (options.sheets or options.all_sheets) else options
    )


def download(link: str, place: Place, options: TableOptions, report: Report) -> bytes:
    """The sheet as CSV, or the whole workbook if a sheet is to be chosen by name."""
    url = _export_url(link, "xlsx" if options.sheets or options.all_sheets else "csv", place)
    copy = _cache_folder() / "sheets" / hashlib.sha256(url.encode()).hexdigest()
    if options.offline:
        try:
            return copy.read_bytes()
        except OSError:
            message = "there is no saved copy of this Google Sheet"
            raise GameError(
                error("no-offline-copy", message, place, "run once without `--offline`")
            ) from None
    try:
        data = _fetch(url, place)
    except (OSError, HTTPException, ValueError) as cause:
        reason = getattr(cause, "reason", cause)
        if isinstance(reason, TimeoutError):
            reason = f"it took over {TIMEOUT_SECONDS:g} seconds"
        remedy = "pass `--offline` to use the last copy" if os.path.exists(copy) else "download it as CSV"
        message, hint = f"the Google Sheet could not be fetched: {reason}", f"try again, or {remedy}"
        raise GameError(error("download-failed", message, place, hint)) from None
    try:
        _keep(data, copy)
    except OSError as cause:
        message = f"no copy of the Google Sheet was kept for `--offline`: {cause.strerror}"
        report.add(warning("copy-not-kept", message, place, "set PUNCHBOARD_CACHE_DIR to a writable folder"))
    return data


def _export_url(link: str, kind: str, place: Place) -> str:
    """Built afresh from parts that are checked, so nothing else in a link decides what is requested."""
    match = _LINK.fullmatch(link)
    if not match:
        hint = "use a link that starts https://docs.google.com/spreadsheets/d/, or download the file"
        raise GameError(error("bad-link", "only Google Sheets links can be read", place, hint))
    path = f"e/{match[2]}/pub?output={kind}" if match[1] else f"{match[2]}/export?format={kind}"
    tabs = re.findall(r"[?&#]gid=([0-9]+)", link) if kind == "csv" else []
    kept = ({"gid": tabs[-1]} if tabs else {}) | _narrowing(_parameters(link), kind, place)
    return f"https://docs.google.com/spreadsheets/d/{path}" + (
        f"&{urlencode(kept, safe=':')}" if kept else ""
    )


def _narrowing(parameters: dict[str, str], kind: str, place: Place) -> dict[str, str]:
    """The range and the key. To drop either, or a query, would read the wrong cells."""
    cells, key = parameters.get("range", ""), parameters.get("resourcekey", "")
    if re.fullmatch(r"[A-Z]{1,3}[0-9]{1,7}", cells):
        cells = ""  # A link to one cell only says where the cursor stands.
    fault = ""
    if parameters.get("tq", "").strip().lower() not in ("", "select *"):
        fault = "a link with a query (`tq=`) cannot be read"
    elif cells and (
        kind != "csv" or not re.fullmatch(r"[A-Za-z]{0,3}[0-9]{0,7}:[A-Za-z]{0,3}[0-9]{0,7}", cells)
    ):
        fault = "a link's `range=` can be read only as cells such as A1:F40, of the tab that `gid=` gives"
    elif not re.fullmatch(r"[\w-]*", key, re.ASCII):
        fault = "this link's `resourcekey=` is damaged"
    if fault:
        hint = "open the tab that you want, and copy the link from the browser again"
        raise GameError(error("bad-link", fault, place, hint))
    return {name: value for name, value in (("range", cells), ("resourcekey", key)) if value}


def open_url(url: str, timeout: float) -> HTTPResponse:
    """One request, whatever its status. With no handler for redirects, each is ours to check."""
    opener = urllib.request.OpenerDirector()
    for handler in (urllib.request.ProxyHandler, urllib.request.HTTPHandler, urllib.request.HTTPSHandler):
        opener.add_handler(handler())
    response: HTTPResponse = opener.open(url, timeout=timeout)
    return response


def _fetch(url: str, place: Place) -> bytes:
    deadline = time.monotonic() + TIMEOUT_SECONDS
    for _ in range(_REDIRECTS + 1):
        with open_url(url, _time_left(deadline)) as response:
            if response.status not in (301, 302, 303, 307, 308):
                return _body(response, deadline, place)
            url = urljoin(url, response.headers.get("Location", ""))
        if url.startswith(_SIGN_IN):
            raise _private(place)
        if not _GOOGLE.fullmatch(url):
            raise HTTPException("it redirects to an address that is not Google's, or not https")
    raise HTTPException("it redirects too many times")


def _body(response: HTTPResponse, deadline: float, place: Place) -> bytes:
    if response.status in (400, 404, 410):
        hint = "open the tab that you want, and copy the link from the browser again"
        raise GameError(error("bad-link", "Google has no such sheet or tab", place, hint))
    is_page = response.headers.get_content_type() == "text/html"
    if response.status in (401, 403) or (response.status == 200 and is_page):
        raise _private(place)
    if response.status != 200:
        raise HTTPException(f"Google answered with status {response.status}")
    data = bytearray()
    while chunk := response.read1(2**16):
        data += chunk
        _time_left(deadline)
        if len(data) > limits.TEXT_FILE_BYTES:
            raise limits.exceeded("the Google Sheet", limits.TEXT_FILE_BYTES, "bytes", place, "split it")
    if response.length:
        raise HTTPException("the download was cut short")
    return bytes(data)


def _time_left(deadline: float) -> float:
    if (left := deadline - time.monotonic()) <= 0:
        raise TimeoutError
    return left


def _private(place: Place) -> GameError:
    hint = "in Google Sheets, choose Share and give access to “Anyone with the link”"
    return GameError(error("private-sheet", "the Google Sheet is private", place, hint))


def _cache_folder() -> Path:
    if chosen := os.environ.get("PUNCHBOARD_CACHE_DIR"):
        return Path(chosen)
    usual = {"win32": os.environ.get("LOCALAPPDATA"), "darwin": "~/Library/Caches"}
    folder = usual.get(sys.platform, os.environ.get("XDG_CACHE_HOME")) or "~/.cache"
    return Path(os.path.expanduser(folder)) / "punchboard"


def _keep(data: bytes, copy: Path) -> None:
    """Replace the last copy in one step, so that an interrupted run leaves it whole."""
    copy.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    with tempfile.TemporaryDirectory(dir=copy.parent) as scratch:
        fresh = Path(scratch, "copy")
        fresh.write_bytes(data)
        fresh.replace(copy)
