"""Builds to web pages: the download site, the preview and the stats page."""
