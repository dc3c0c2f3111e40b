"""The cards in play, and the rules that need no decision. The players' choices are in attack.py."""


class Deck:
    def __init__(self, cards, random):
        self.cards, self.discards, self.random = [], cards, random
        self.passes = 0

    def draw(self):
        """Gives None if even the discards have run out."""
        if not self.cards:
            self.cards, self.discards = self.discards, []
            self.random.shuffle(self.cards)
            self.passes += 1
        return self.cards.pop() if self.cards else None


class Computer:
    """A card on the table. Its values are those that hold now, with its upgrades."""

    def __init__(self, card, wait=0):
        self.card, self.wait = card, wait
        self.upgrades = []  # each is a card and the turns that it has left
        self.refresh()

    def refresh(self):
        card = self.card
        self.strength, self.speed, self.connections = card.strength, card.speed, card.connections
        self.cost, self.armour = card.cost if "cost" in card else 0, 0
        for upgrade, _ in self.upgrades:
            before = 0 if upgrade.name == "Liquid Cooling" else getattr(self, upgrade.changes)
            setattr(self, upgrade.changes, max(1, before + upgrade.amount))

    def attach(self, upgrade):
        self.upgrades.append((upgrade, upgrade.duration))
        self.refresh()

    def count_down(self):
        """Gives the upgrades that have run out."""
        spent = [card for card, left in self.upgrades if left == 1]
        self.upgrades = [
            (card, left if left == "permanent" else left - 1) for card, left in self.upgrades if left != 1
        ]
        self.refresh()
        return spent


class Network:
    """A Master and what it supports, or the Target and its defenders."""

    def __init__(self, master, others):
        self.master, self.others = master, others

    def computers(self):
        return [self.master, *self.others]

    def room(self):
        return self.master.connections - sum(computer.cost for computer in self.others)


class Player(Network):
    def __init__(self, seat, master, starters):
        super().__init__(Computer(master), [Computer(card) for card in starters])
        self.seat, self.hand, self.targets = seat, [], 0

    def standing(self):
        return self.targets, sum(computer.card.strength for computer in self.computers())


class Table:
    def __init__(self, game, random):
        self.computers, self.upgrades = Deck(game.computers, random), Deck(game.upgrades, random)
        self.passes, self.targets = game.passes[game.players], game.targets
        self.target = Network(Computer(self.targets.pop(0)), [])
        self.players = []
        for seat, master in enumerate(random.sample(game.masters, game.players)):
            player = Player(seat + 1, master, [card for card in game.starters if card.crew == master.crew])
            player.hand = [self.upgrades.draw() for _ in range(game.opening_hands[game.players][seat])]
            self.players.append(player)

    def defend(self):
        """Gives False if the trace is complete."""
        for _ in range(self.target.master.speed):
            card = self.computers.draw()
            if card is None or self.computers.passes > self.passes:
                return False
            if card.cost <= self.target.room():
                self.target.others.append(Computer(card))
            else:
                self.computers.discards.append(card)
        return True

    def discard(self, network, computer):
        network.others.remove(computer)
        self.upgrades.discards += [card for card, _ in computer.upgrades]
        if computer.card.kind not in ("Master", "Starter"):
            self.computers.discards.append(computer.card)

    def next_target(self):
        self.upgrades.discards += [card for card, _ in self.target.master.upgrades]
        self.target = Network(Computer(self.targets.pop(0)), self.target.others) if self.targets else None

    def count_down(self, network):
        for computer in network.computers():
            if computer.upgrades:
                self.upgrades.discards += computer.count_down()
