"""A simulated pilot, who flies to the shot that is worth most, and then backs away.

Left out: the upgrades that need a plan (Nova Bomb, Tractor Beam, Slingshot, Jump Coil and Retro
Thrusters). They are drawn and held, but never used. Nor does a pilot look for cover.
"""

GUNS = ("drone", "fast-mover", "lancer")
ANY_RANGE = 10
ROLLS_ABOVE = {n: sum(a + b > n for a in range(1, 7) for b in range(1, 7)) for n in range(13)}  # of 36


class Pilot:
    def __init__(self, letter, ship):
        self.letter, self.ship = letter, ship
        self.cell, self.lives = None, ship.lives
        self.upgrades = {}  # by kind

    def bonus(self, name):
        """The number on that upgrade, or 0 without it."""
        for card in self.upgrades.values():
            if card.name == name:
                return card.value
        return 0

    def strength_against(self, invader, in_cover):
        shield = self.bonus("Deflector" if invader.type in GUNS else "Blast Baffles")
        return self.ship.strength + shield + self.bonus("Hull Plating") + in_cover * self.bonus("Rock Cloak")

    def fly(self, space):
        board, start = space.board, self.cell
        space.place(self, None)
        speed = self.bonus("Ion Drive") or self.bonus("Phase Drive") or self.ship.speed
        moves = self.moves(space, start, speed)
        if shots := list(self.shots(space, moves)):
            _, _, cell, target = max(shots)
            self.fire(space, cell, target)
            moves = self.moves(space, cell, speed - moves[cell])
        # After a shot, keep away from the invaders. With none to take, close in.
        nearest = {
            cell: min([board.distance[cell][at] for at in space.invaders], default=0) for cell in moves
        }
        space.place(self, (max if shots else min)(nearest, key=nearest.get))

    def moves(self, space, start, speed):
        reached = space.board.within_reach(start, speed, () if self.bonus("Phase Drive") else space.taken)
        return {cell: steps for cell, steps in reached.items() if cell not in space.taken}

    def shots(self, space, moves):
        """Each is its worth, the steps that it saves, the cell to fire from and the target's cell."""
        reach = ANY_RANGE if self.bonus("Railgun") else self.ship.range
        seeker = self.bonus("Seeker Missile")
        for target, invader in space.invaders.items():
            cells = [cell for cell in space.board.in_sight(target, reach, space.taken) if cell in moves]
            if seeker:
                cells += [cell for cell in moves if space.board.distance[cell][target] <= seeker]
            if cells:
                cell = min(cells, key=moves.get)
                worth = ROLLS_ABOVE[invader.strength] * space.mean_points[invader.type]
                yield worth, -moves[cell], cell, target

    def fire(self, space, cell, target):
        need = space.invaders[target].strength - self.bonus("Pulse Laser")
        if space.board.distance[cell][target] == 1:
            need -= self.bonus("Scatter Gun")
        dice = space.roll()
        if sum(dice) <= need and self.bonus("Twin Cannon"):
            dice = max(dice), space.roll()[0]
        if sum(dice) > need:
            space.take_trophy(self, target)
