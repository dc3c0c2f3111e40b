"""Tables of items, in the formats that designers keep them in."""
