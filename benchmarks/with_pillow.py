"""Only decode, scale and save a folder's JPEGs, for poker cards at 300 dpi. It checks nothing."""

import sys
from pathlib import Path

from PIL import Image

SIZE = (788, 1050)

for path in sorted(Path(sys.argv[1]).glob("*.jpg")):
    with Image.open(path) as picture:
        picture.draft("RGB", SIZE)
        picture.resize(SIZE, Image.Resampling.BICUBIC).save(Path(sys.argv[2], path.name), quality=90)
