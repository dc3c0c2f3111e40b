"""An icon that is a picture, for a web page."""

import base64

from punchboard.core.colors import BLACK
from punchboard.icons.model import Icon

#: Sharp in a line of text on any screen.
_SIDE = 128


def picture_markup(icon: Icon) -> str:
    """SVG elements that fill its view. A black silhouette takes the colour of the text."""
    from punchboard.pictures.raster import encoded

    assert icon.picture
    png = encoded(icon.picture.pixels(icon.picture.sized(_SIDE)), "PNG")
    size = f'width="{icon.view.width:g}" height="{icon.view.height:g}"'
    image = f'<image {size} href="data:image/png;base64,{base64.b64encode(png).decode()}"/>'
    if icon.picture_in(BLACK) is icon.picture:
        return image
    name = f"icon-{icon.picture.digest[:12]}"
    mask = f'<mask id="{name}" mask-type="alpha">{image}</mask>'
    return f'{mask}<rect {size} fill="currentColor" mask="url(#{name})"/>'
