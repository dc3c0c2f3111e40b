"""The Fellowship's quest, until the Ring reaches the Fire or the Ringwraith breaks free.

Each run tries one plan: always `walk`, always `hurry`, or `mixed`, which hurries only to get past
Shadow units. The Guide takes any of the shortest roads. The Shadow hears each pace, works out where
the Fellowship can be, flies the Nazgul there and searches. It buys the Special cards that touch the
quest, and plays them at the first chance. So do the Free Peoples, in the runs that are `helped`.

Left out: the war, so armies stay where they start and gold is never short; the common decks, so each
seat has its own deck from the start; resting, parting ways and winning back the Ring; and Spying
Crows, Terror of the Deep and Eagles.
"""

from functools import cache

START, GOAL, NAZGUL_HOME = "Rivendell", "Mount Doom", "Barad-dur"
SEARCHES = 2


def play(game, random):
    plan = random.choice(["walk", "hurry", "mixed"])
    helped = random.choice([True, False])
    quest = Quest(game, random)
    rounds = 0
    while not quest.over():
        rounds += 1
        quest.shadow_turn()
        if not quest.over():
            quest.free_turn(plan, helped)
    return {"plan": plan, "helped": helped, "won": quest.won(), "won_in": rounds if quest.won() else None}


class World:
    """What is the same in every run."""

    def __init__(self, game):
        self.neighbours = {land.name: land.neighbours.split("; ") for land in game.territories}
        self.distance = {name: self.distances_from(name) for name in self.neighbours}
        to_goal = self.distance[GOAL]
        self.onward = {
            name: [other for other in others if to_goal[other] < to_goal[name]] or [GOAL]
            for name, others in self.neighbours.items()
        }
        factions = {faction.name: faction for faction in game.factions}
        armies = {land.name: [factions[land.faction]] * land.army for land in game.territories if land.army}
        self.garrisons = {name: army for name, army in armies.items() if army[0].side == "Shadow"}
        self.free_armies = [name for name in armies if name not in self.garrisons]
        self.tracks = {track.name: track.spaces for track in game.tracks}
        cards = game.movement + game.combat + game.reinforcement + game.special
        self.decks = [[card for card in cards if card.player == seat.player] for seat in game.seats]

    def distances_from(self, start):
        steps, queue = {start: 0}, [start]
        for here in queue:
            for there in self.neighbours[here]:
                if there not in steps:
                    steps[there] = steps[here] + 1
                    queue.append(there)
        return steps


world_of = cache(World)


class Quest:
    def __init__(self, game, random):
        self.random, self.world, self.rules = random, world_of(game), game
        self.search_numbers, self.doom = self.world.tracks["Concealment"], self.world.tracks["Corruption"]
        wraiths = {wraith.name: wraith for wraith in game.wraiths}
        self.nazgul, self.ringwraith = wraiths["Nazgul"], wraiths["Ringwraith"]
        self.flyers = [NAZGUL_HOME] * game.wraiths.count(self.nazgul)
        self.garrisons = {name: list(army) for name, army in self.world.garrisons.items()}
        self.decks = [random.sample(deck, len(deck)) for deck in self.world.decks]
        self.held = {}  # the cards that are bought and not yet played, by name

        self.bearer, *self.members = game.companions
        self.captains = game.captains
        self.place, self.climbed = START, 0
        self.suspects = [START]  # where the Shadow knows that the Fellowship can be
        self.concealment, self.corruption = 0, 1
        self.revealed = self.lost = False

    def won(self):
        return self.climbed == len(self.world.tracks["Mt. Doom"])

    def over(self):
        return self.lost or self.won()

    # Cards and dice

    def purchase(self, side):
        for seat, deck in zip(self.rules.seats, self.decks, strict=True):
            if seat.side == side:
                offer = deck[: self.rules.offer]
                deck[:] = deck[len(offer) :] + offer
                self.held |= {card.name: card for card in offer}

    def use(self, name):
        """Plays that card and gives its number, or 0 if nobody holds it."""
        return self.held.pop(name).value if name in self.held else 0

    def rolls_under(self, number):
        return self.random.randint(1, 6) <= min(number, 5)

    def hits(self, units):
        return sum(self.rolls_under(unit.combat) for unit in units)

    def shift_concealment(self, spaces):
        self.concealment = max(0, min(self.concealment + spaces, len(self.search_numbers) - 1))

    # The Shadow

    def shadow_turn(self):
        self.purchase("Shadow")
        self.shift_concealment(self.use("The Roving Eye"))
        self.fly()
        if self.rolls_under(self.use("The Ring Whispers")):
            self.corrupt(1)
        if not self.lost and (self.shadow_units(self.place) if self.revealed else self.search()):
            self.ambush()

    def fly(self):
        """The Nazgul share out the suspects, or fly on towards them. They keep out of battles."""
        targets = self.random.sample(self.suspects, len(self.suspects))
        for number, start in enumerate(self.flyers):
            near = self.world.distance[start]
            stops = [name for name in near if near[name] <= self.nazgul.move]
            stops = [name for name in stops if name not in self.world.free_armies]
            self.flyers[number] = min(stops, key=self.world.distance[targets[number % len(targets)]].get)

    def shadow_units(self, name):
        return [self.nazgul] * self.flyers.count(name) + self.garrisons.get(name, [])

    def search(self):
        names = [name for name in self.suspects if self.shadow_units(name)]
        watch = self.use("Watch the Roads") if names else 0
        for number, name in enumerate(self.random.sample(names, min(len(names), SEARCHES + watch))):
            bonus = (name in self.flyers) + (watch if number == 0 else 0)
            if self.rolls_under(self.search_numbers[self.concealment] + bonus):
                if name == self.place:
                    return True
                self.suspects.remove(name)
        return False

    def ambush(self):
        self.revealed, self.suspects = True, [self.place]
        ambushers = self.shadow_units(self.place)[: self.rules.ambushers]
        taken, given = self.hits(ambushers), self.hits([self.bearer, *self.members])
        if taken:
            taken -= self.use("Hidden Mail")
        for unit in casualties(ambushers, given):
            if unit == self.nazgul:
                self.flyers[self.flyers.index(self.place)] = NAZGUL_HOME
            else:
                self.garrisons[self.place].remove(unit)
        self.wound(taken)
        self.corrupt(1)

    # The Fellowship

    def free_turn(self, plan, helped):
        if helped:
            self.purchase("Free Peoples")
        if self.revealed:
            self.revealed, self.concealment = False, 0
        if self.corruption > 1 and self.rolls_under(self.use("Starlight")):
            self.corruption -= 1
        road = [self.random.choice(self.world.onward[self.place])]
        road.append(self.random.choice(self.world.onward[road[0]]))
        pace, steps = self.choose_pace(plan, road)
        self.corrupt(pace.corruption)
        if self.lost:
            return
        for name in road[:steps]:
            self.step(name)
            if name == GOAL:
                break
        self.shift_concealment(pace.concealment)
        if self.concealment:
            self.shift_concealment(-self.use("Draw His Gaze"))
        if not self.won():
            self.corrupt(1)

    def choose_pace(self, plan, road):
        walk, hurry = self.rules.paces.Walk, self.rules.paces.Hurry
        snowed_in = self.use("Blizzard")
        if road[0] == GOAL:
            return walk, walk.steps
        if steps := self.use("A Ranger's Short Cut"):
            return walk, steps
        guarded = self.garrisons.get(road[0]) and not self.garrisons.get(road[1])
        if not snowed_in and (plan == "hurry" or (plan == "mixed" and guarded)):
            return hurry, hurry.steps
        return walk, walk.steps

    def step(self, name):
        self.place = name
        self.suspects = list(dict.fromkeys(n for here in self.suspects for n in self.world.onward[here]))
        if name == GOAL:
            self.climbed += 1

    def wound(self, hits):
        if hits >= sum(member.health for member in [self.bearer, *self.members]):
            self.lost = True
        for member in casualties(self.members, hits):
            self.members.remove(member)
            if self.captains:
                self.members.append(self.captains.pop())

    def corrupt(self, spaces):
        self.corruption += spaces
        if self.corruption < self.doom:
            return
        self.revealed, self.suspects = True, [self.place]
        subdued = self.hits(self.members) >= self.ringwraith.health
        self.wound(self.hits([self.ringwraith]))
        if subdued and self.members:
            self.corruption = self.doom - 2
            self.members.sort(key=lambda member: member.combat)
            self.bearer = self.members.pop(0)
            if self.captains:
                self.members.append(self.captains.pop())
        else:
            self.lost = True


def casualties(units, hits):
    """Their owner spends the hits on the poorest fighters first."""
    fallen = []
    for unit in sorted(units, key=lambda unit: unit.combat):
        if unit.health <= hits:
            hits -= unit.health
            fallen.append(unit)
    return fallen
