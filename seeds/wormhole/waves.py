"""The three waves of a full game of Wormhole: how often the board is laid out afresh, and how deadly it is.

pilot.py says how the simulated players fly. When they wake the invaders, they send each as near to
the quarry as it can go. Left out: scores, and so who wins.
"""

from functools import cache

from board import Board
from pilot import ANY_RANGE, Pilot

board_of = cache(Board)


def play(game, random):
    space = Space(game, random)
    pilots, rounds = space.pilots, game.rounds.full[game.players]
    turns = turns_out = 0
    for wave in range(1, game.stated.waves + 1):
        space.start_wave([card for card in game.formations if card.wave == wave])
        for number in range(1, rounds + 1):
            space.launch()
            for pilot, left in zip(pilots, pilots[1:] + pilots[:1], strict=True):
                turns += 1
                if pilot.cell:
                    pilot.fly(space)
                else:
                    turns_out += 1
                space.wake(left)
            pilots.append(pilots.pop(0))  # the start marker passes
            space.wake(None)
            if number < rounds and len(space.invaders) <= game.stragglers:
                space.set_out()
    # Every formation ends in one banking, and so in one row of the score log.
    return {"formations": space.formations_used, "percent_out": 5 * round(20 * turns_out / turns)}


class Space:
    def __init__(self, game, random):
        hexes = game.players in game.stated.hex_players
        self.random, self.board = random, board_of(game.maps["hex" if hexes else "square"], hexes)
        self.fleet, self.counters = game.fleet, game.invaders
        self.kinds = {kind.type: kind for kind in self.fleet.values()}  # in the order of the die
        self.mean_points = {}
        for name in self.kinds:
            points = [counter.points for counter in self.counters if counter.type == name]
            self.mean_points[name] = sum(points) / len(points)
        self.piles = {kind: [card for card in game.upgrades if card.kind == kind] for kind in game.systems}
        for pile in self.piles.values():
            random.shuffle(pile)
        self.pilots = [Pilot(letter, game.ship) for letter in game.seats[game.players]]
        self.asteroids = self.board.marked("o")
        self.invaders, self.taken = {}, set(self.asteroids)  # counters by cell, and every cell with a piece
        self.formations_used = 0

    def roll(self):
        first, second = divmod(self.random.randrange(36), 6)
        return first + 1, second + 1

    def free(self, cells):
        return [cell for cell in cells if cell not in self.taken]

    # Waves and formations

    def start_wave(self, formations):
        self.formations, self.formation_pile = formations, []
        for pilot in self.pilots:
            self.place(pilot, None)
            pilot.lives = min(pilot.lives + 1, pilot.ship.lives)
        self.set_out()

    def set_out(self):
        board = self.board
        for cell in list(self.invaders):
            self.remove(cell)
        for pilot in self.pilots:
            if pilot.cell and board.ring[pilot.cell] < 3:
                self.place(pilot, min(self.free(board.rings[3]), key=board.distance[pilot.cell].get))
        if not self.formation_pile:
            self.formation_pile = self.random.sample(self.formations, len(self.formations))
        card, turn = self.formation_pile.pop(), self.random.randrange(board.sides)
        supply = self.random.sample(self.counters, len(self.counters))
        for cell, sign in board.read(card.hexes if board.hexes else card.squares).items():
            if sign in self.fleet:
                counter = next(counter for counter in supply if counter.type == self.fleet[sign].type)
                supply.remove(counter)
                self.put(counter, board.turned(cell, turn))
        self.formations_used += 1

    def put(self, counter, cell):
        self.invaders[cell] = counter
        self.taken.add(cell)

    def remove(self, cell):
        self.taken.remove(cell)
        return self.invaders.pop(cell)

    # Ships

    def place(self, pilot, cell):
        self.taken.discard(pilot.cell)
        pilot.cell = cell
        if cell:
            self.taken.add(cell)

    def launch(self):
        for pilot in self.pilots:
            if pilot.lives and not pilot.cell:
                edge, rim = self.board.marked(pilot.letter), self.board.rings[self.board.rim]
                self.place(pilot, self.random.choice(self.free(edge) or self.free(rim)))

    def take_trophy(self, pilot, cell):
        kind = self.remove(cell).upgrade
        if kind and self.piles[kind]:
            card = self.piles[kind].pop()
            self.discard(pilot, kind)
            pilot.upgrades[kind] = card

    def discard(self, pilot, kind):
        if kind in pilot.upgrades:
            self.piles[kind].insert(0, pilot.upgrades.pop(kind))

    def hit(self, pilot):
        if pilot.bonus("Force Bubble"):
            self.discard(pilot, "shield")
            return
        self.place(pilot, None)
        pilot.lives -= 1
        for kind in list(pilot.upgrades):
            self.discard(pilot, kind)

    # Invaders

    def wake(self, quarry):
        kinds = list(self.kinds.values())
        for die in sorted(set(self.roll())):
            kind = kinds[die - 1]
            for cell in [cell for cell, counter in self.invaders.items() if counter.type == kind["type"]]:
                prey = quarry.cell if quarry else None
                counter = self.remove(cell)
                if end := self.move(kind, cell, prey):
                    self.put(counter, end)
                    if prey and self.can_attack(kind, end, prey):
                        self.attack(kind, end, quarry)

    def move(self, kind, cell, prey):
        """Gives the cell where the invader ends, or None if it lands."""
        board = self.board
        for _ in range(kind.get("orbits", 0)):
            cell = next((c for c in board.round_from(cell)[1:] if c not in self.taken), cell)
        choices = []
        if kind.get("advances"):
            if board.ring[cell] == board.rim:
                return None
            choices = [c for c in self.free(board.neighbours[cell]) if board.ring[c] > board.ring[cell]]
        elif kind.get("flies") and prey:
            choices = list(board.within_reach(cell, kind.flies, self.taken))
        if not choices:
            return cell
        return min(choices, key=board.distance[prey].get) if prey else self.random.choice(choices)

    def can_attack(self, kind, cell, prey):
        reach = kind.get("reach", ANY_RANGE)
        if self.board.distance[cell][prey] > reach:
            return False
        return kind.get("ignores_cover") or prey in self.board.in_sight(cell, reach, self.taken)

    def attack(self, kind, cell, pilot):
        roll, explodes = sum(self.roll()), kind.get("explodes", 0)
        in_cover = any(neighbour in self.asteroids for neighbour in self.board.neighbours[pilot.cell])
        if roll <= pilot.bonus("Mirror Field"):
            self.take_trophy(pilot, cell)
            return
        if roll + explodes > pilot.strength_against(kind, in_cover):
            self.hit(pilot)
        if explodes:
            self.remove(cell)
