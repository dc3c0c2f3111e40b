"""The shape of the track, worked out from the spec's `roads`."""

from itertools import pairwise

PITS, FINISH = "pits", "finish"


class Track:
    def __init__(self, game):
        (board,) = game.board
        rim, *shortcuts = game.roads
        self.safe, self.boxes = [PITS, *board.safe], set(board.boxes)
        lap = [PITS, *rim[1:], FINISH]

        # Every station that lies before a kart that starts a move here. A fork takes the later road.
        self.ahead = {station: lap[n + 1 :] for n, station in enumerate(lap)}
        for road in shortcuts:
            for n, station in enumerate(road[:-1]):
                self.ahead[station] = road[n + 1 :] + self.ahead[road[-1]]
        self.progress = {station: len(lap) - 1 - len(rest) for station, rest in self.ahead.items()}

        # Where two roads meet, a kart is pushed back along the earlier one.
        links = [link for road in (rim[1:], *shortcuts) for link in pairwise(road)]
        self.behind = {after: before for before, after in reversed(links)}
        self.distance = {station: distances_from(station, links) for station in board.stations}


def distances_from(start, links):
    steps, queue = {start: 0}, [start]
    for here in queue:
        for link in links:
            there = link[1] if link[0] == here else link[0]
            if here in link and there not in steps:
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps
