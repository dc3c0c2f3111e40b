"""The editor: a game in the browser. The page in `static/` sends messages, and `engine.py` answers them."""
