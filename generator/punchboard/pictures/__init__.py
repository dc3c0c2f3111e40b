"""Users' pictures: read, checked and drawn as pixels."""
