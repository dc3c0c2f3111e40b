"""Makes the site. `web/build` runs it, on the Python that it has set up."""
