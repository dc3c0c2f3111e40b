"""Named tuples, for loops that make thousands."""

#: Makes a named tuple from all its fields, at half the cost of calling its class.
new = tuple.__new__
