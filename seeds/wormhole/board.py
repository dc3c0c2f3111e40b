"""One side of the board, read from its map in the spec. A cell is (x, y), from the wormhole."""

from math import atan2

CENTRE = (0, 0)
SQUARE = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]
HEX = [(2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)]  # x counts half hexes


class Board:
    def __init__(self, drawing, hexes):
        self.hexes, self.sides = hexes, 6 if hexes else 4
        self.signs = self.read(drawing)
        cells = [cell for cell in self.signs if cell != CENTRE]
        self.distance = {a: {b: self.steps(a, b) for b in cells} for a in self.signs}
        self.ring = self.distance[CENTRE]
        self.rim = max(self.ring.values())
        clockwise = sorted(cells, key=lambda cell: atan2(cell[1], cell[0]))
        self.rings = {n: [cell for cell in clockwise if self.ring[cell] == n] for n in range(1, self.rim + 1)}
        self.lines = {cell: [self.line(cell, way) for way in (HEX if hexes else SQUARE)] for cell in cells}
        self.neighbours = {cell: [line[0] for line in self.lines[cell] if line] for cell in cells}

    def read(self, drawing):
        """The sign in each cell of a map or a formation."""
        rows = [line.split() for line in drawing.strip().splitlines()]
        return {
            (2 * x - len(row) + 1 if self.hexes else x - len(row) // 2, y - len(rows) // 2): sign
            for y, row in enumerate(rows)
            for x, sign in enumerate(row)
        }

    def steps(self, a, b):
        across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
        return max((across + down) // 2 if self.hexes else across, down)

    def line(self, cell, way):
        """The cells in one direction, as far as the edge or the wormhole."""
        after = (cell[0] + way[0], cell[1] + way[1])
        return [after, *self.line(after, way)] if after in self.ring else []

    def round_from(self, cell):
        """The cell's ring, clockwise, starting with the cell."""
        ring = self.rings[self.ring[cell]]
        start = ring.index(cell)
        return ring[start:] + ring[:start]

    def turned(self, cell, sides):
        ring = self.round_from(cell)
        return ring[len(ring) // self.sides * sides]

    def marked(self, sign):
        return [cell for cell, found in self.signs.items() if found == sign]

    def within_reach(self, start, steps, blocked):
        """The cells that a move can end on, with the steps to each."""
        reached, edge = {start: 0}, [start]
        for step in range(1, steps + 1):
            beside = (cell for here in edge for cell in self.neighbours[here])
            edge = {cell: step for cell in beside if cell not in reached and cell not in blocked}
            reached |= edge
        return reached

    def in_sight(self, start, reach, blocked):
        """The cells along clear lines, each line ending with the piece that blocks it."""
        for line in self.lines[start]:
            for cell in line[:reach]:
                yield cell
                if cell in blocked:
                    break
