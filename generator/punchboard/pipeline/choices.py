"""The values that a build's arguments may take. It imports no stage, so that `--help` stays quick."""

INKS = ("full", "low", "grey")
PICTURES = ("print", "exact")
SHOPS = ("game-crafter", "mpc")
CUTTERS = ("silhouette", "cricut")
FLIP_EDGES = ("long-edge", "short-edge")
DPI_RANGE = (10, 2400)


class ArgumentError(ValueError):
    """The caller is wrong, not the game."""
