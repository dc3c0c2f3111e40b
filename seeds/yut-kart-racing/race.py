"""A whole game of Yut: The Kart Racing Edition, to four karts, with fair sticks.

The simulated players look one move ahead. They make the move that gains the most stations, counting
what a bump costs a rival. They attack when that gains a few stations, lay a trap if they have not
attacked, and always use a Shield. They do not keep out of a rival's reach. No rule is left out.
"""

from functools import cache

from track import FINISH, PITS, Track

# What the players think things are worth, in stations.
EXTRA_THROW, CONVOY, ITEM, TRAP, GOOD_ATTACK = 2, 2, 1, 3, 3

track_of = cache(Track)


def play(game, random):
    race = Race(game, random)
    turns = 0
    while True:
        team = race.teams[turns % game.players]
        race.take_turn(team)
        turns += 1
        if list(team.karts) == [FINISH]:
            # Rounded, because runs that end alike are stored once.
            return {"winner": team.seat, "turns": round(turns, -1)}


class Team:
    def __init__(self, seat, karts):
        self.seat, self.hand = seat, []
        self.karts = {PITS: karts}  # how many stand on each station

    def shift(self, start, end):
        """Moves a kart or a convoy. Karts leave the pits one at a time."""
        count = self.karts.pop(start)
        if start == PITS and count > 1:
            self.karts[PITS], count = count - 1, 1
        self.karts[end] = self.karts.get(end, 0) + count


class Race:
    def __init__(self, game, random):
        self.random, self.track, self.limits = random, track_of(game), game.limits
        self.sticks, self.falls = len(game.sticks), {throw.flat: throw for throw in game.throws}
        self.deck, self.discards = [], game.item_cards
        self.teams = [Team(seat + 1, len(game.karts) // game.players) for seat in range(game.players)]
        self.traps = {}  # the owner and the card, by station
        self.throws, self.plays_left = [], 0
        for team in self.teams:
            for _ in range(game.deal.first if team.seat == 1 else game.deal.others):
                self.draw(team)

    def take_turn(self, me):
        self.throws, self.plays_left = [], self.limits.used
        self.rivals = self.teams[me.seat :] + self.teams[: me.seat - 1]
        self.throw()
        self.attack(me)
        while self.throws and (starts := [station for station in me.karts if station != FINISH]):
            moves = [(start, steps) for start in starts for steps in self.throws]
            start, steps = max(moves, key=lambda move: self.move_worth(me, *move))
            self.throws.remove(steps)
            self.lay_trap(me, start)
            self.drive(me, start, steps)
            self.attack(me)

    def throw(self):
        fall = self.falls[self.random.getrandbits(self.sticks).bit_count()]
        self.throws.append(fall.steps)
        if fall.again:
            self.throw()

    # Driving

    def move_worth(self, me, start, steps):
        progress, path = self.track.progress, self.track.ahead[start][:steps]
        end, size = path[-1], 1 if start == PITS else me.karts[start]
        worth = size * (progress[end] - progress[start]) + ITEM * (end in self.track.boxes)
        if end != FINISH and end in me.karts:
            worth += CONVOY
        elif rival := self.rival_on(end):
            worth += rival.karts[end] * progress[end] + EXTRA_THROW
        for station in path:
            if station in self.traps and self.springs(me, station, end):
                return -size * progress[start] if self.traps[station][1].name == "Mine" else worth - TRAP
        return worth

    def drive(self, me, start, steps):
        path = self.track.ahead[start][:steps]
        end = path[-1]
        for station in path:
            if station in self.traps and self.springs(me, station, end):
                _, trap = self.traps.pop(station)
                if not self.shields(me):
                    self.suffer(me, start, station, trap)
                    return
        me.shift(start, end)
        if rival := self.rival_on(end):
            rival.shift(end, PITS)
            self.throw()
        if end in self.track.boxes:
            self.draw(me)

    def rival_on(self, station):
        """The rival that can be hit there, if any."""
        if station != FINISH and station not in self.track.safe:
            for rival in self.rivals:
                if station in rival.karts:
                    return rival
        return None

    def push_back(self, team, start, station, steps):
        """Takes a kart from `start` to `steps` behind `station`, or further until it finds room."""
        count = team.karts.pop(start)
        while station not in self.track.safe and (steps > 0 or any(station in t.karts for t in self.teams)):
            station, steps = self.track.behind[station], steps - 1
        team.karts[station] = team.karts.get(station, 0) + count

    # Traps

    def lay_trap(self, me, station):
        if not self.plays_left or station in self.track.safe or station in self.traps:
            return
        for card in me.hand:
            if card.kind == "trap":
                self.spend(me, card)
                # A team has one marker of each kind.
                self.traps = {at: trap for at, trap in self.traps.items() if trap != (me, card)}
                self.traps[station] = (me, card)
                return

    def springs(self, me, station, end):
        owner, trap = self.traps[station]
        return owner is not me and (trap.name != "Mine" or station == end)

    def suffer(self, me, start, station, trap):
        match trap.name:
            case "Mine":
                me.shift(start, PITS)
            case "Banana":
                self.push_back(me, start, station, trap.push)
            case "Water Balloon":
                self.push_back(me, start, station, 0)
                self.discard(me)
                self.throws.clear()
            case _:
                raise ValueError(f"add a case here for what {trap.name} does")

    # Attacks

    def attack(self, me):
        cards = [card for card in me.hand if card.kind == "attack"] if self.plays_left else []
        options = [option for card in cards for option in self.attacks_with(me, card)]
        if not options:
            return
        worth, card, mine, victims = max(options, key=lambda option: option[0])
        if worth < GOOD_ATTACK:
            return
        self.spend(me, card)
        for rival, theirs in victims:
            if self.shields(rival):
                continue
            if card.name == "Drift":
                self.push_back(rival, theirs, theirs, card.push)
            elif card.name == "Magnet":
                me.shift(mine, theirs)
                rival.shift(theirs, mine)
            else:
                rival.shift(theirs, PITS)
                if card.name == "Kamikaze":
                    me.shift(mine, PITS)

    def attacks_with(self, me, card):
        """Each way to play the card: its worth, the card, the attacker's station and the victims."""
        progress = self.track.progress
        exposed = [(rival, station) for rival in self.rivals for station in self.exposed(rival)]
        for mine in self.exposed(me):
            distance = self.track.distance[mine]
            victims = [
                (rival, at) for rival, at in exposed if card.reach == "any" or distance[at] <= card.reach
            ]
            if card.name == "Drift":
                yield card.push * sum(rival.karts[at] for rival, at in victims), card, mine, victims
                continue
            for rival, theirs in victims:
                match card.name:
                    case "Missile":
                        worth = rival.karts[theirs] * progress[theirs]
                    case "Kamikaze":
                        worth = rival.karts[theirs] * progress[theirs] - me.karts[mine] * progress[mine]
                    case "Magnet":
                        worth = (rival.karts[theirs] + me.karts[mine]) * (progress[theirs] - progress[mine])
                    case _:
                        raise ValueError(f"add a case here for what {card.name} does")
                yield worth, card, mine, [(rival, theirs)]

    def exposed(self, team):
        return [station for station in team.karts if station != FINISH and station not in self.track.safe]

    # Cards

    def draw(self, team):
        if not self.deck:
            self.deck, self.discards = self.discards, []
            self.random.shuffle(self.deck)
        team.hand.append(self.deck.pop())
        if len(team.hand) > self.limits.held:
            self.discard(team)

    def discard(self, team):
        """The oldest card goes, and a Shield only if there is nothing else."""
        if team.hand:
            card = min(team.hand, key=lambda card: card.kind == "block")
            team.hand.remove(card)
            self.discards.append(card)

    def spend(self, team, card):
        team.hand.remove(card)
        self.discards.append(card)
        self.plays_left -= card.kind != "block"

    def shields(self, team):
        for card in team.hand:
            if card.kind == "block":
                self.spend(team, card)
                return True
        return False
