"""The only code that differs between a desktop and a browser. Each file is one seam.

In a browser, the module `punchboard_worker` is JavaScript: see `web/page/worker/libraries.js`.
"""

import sys

IN_BROWSER: bool = sys.platform == "emscripten"
