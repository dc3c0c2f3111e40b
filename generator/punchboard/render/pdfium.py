"""The one lock around pdfium, which must never run in two threads at once, even on different documents."""

import threading

PDFIUM = threading.RLock()
