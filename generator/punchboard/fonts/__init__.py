"""Font families: the game's own, the bundled ones and the fallbacks."""
