"""A whole game of Game Changer.

The simulated players follow the rulebook's advice: they play a game changer when a rival is ahead,
and otherwise run. They aim harm at the rival who is furthest on, and help at the one furthest back.
No rule is left out.
"""


def play(game, random):
    race = Race(game, random)
    turns = 0
    while not race.winner:
        race.take_turn(race.racers[turns % game.players])
        turns += 1
    hindmost = min(racer.space for racer in race.racers)
    # Rounded, because runs that end alike are stored once.
    return {"winner": race.winner, "turns": round(turns, -1), "spread": round(race.finish - hindmost, -1)}


class Deck:
    def __init__(self, cards, random):
        self.cards, self.discards, self.random = [], cards, random

    def draw(self, count=1):
        """Gives fewer cards if even the discards run out."""
        drawn = []
        while len(drawn) < count and (self.cards or self.discards):
            if not self.cards:
                self.cards, self.discards = self.discards, []
                self.random.shuffle(self.cards)
            drawn.append(self.cards.pop())
        return drawn


class Racer:
    def __init__(self, seat, hand):
        self.seat, self.hand, self.space = seat, hand, 0
        self.lost_turns = []  # the cards that lie face up in front of this player


class Race:
    def __init__(self, game, random):
        self.random, self.die = random, game.die
        self.finish = len(game.road) - 1
        self.marks = {space: name for name, mark in game.marked.items() for space in mark.at}
        self.movement, self.changers = Deck(game.movement, random), Deck(game.game_changers, random)
        self.racers = [Racer(seat + 1, self.changers.draw(game.deal)) for seat in range(game.players)]
        self.winner = None

    def take_turn(self, me):
        if me.lost_turns:
            self.changers.discards.append(me.lost_turns.pop())
        elif me.hand and any(racer.space > me.space for racer in self.racers):
            self.play_changer(me)
        else:
            self.run(me)

    def run(self, me):
        start = me.space
        self.move(me, self.flip() + self.random.choice(self.die))
        mark = self.marks.get(me.space) if me.space != start else None
        if mark == "draw":
            me.hand += self.changers.draw()
        elif mark == "steal":
            self.steal(me)
        elif mark == "play" and me.hand:
            self.play_changer(me)

    def play_changer(self, me):
        """A card's `move` is the player's own, and its `amount` is the other number in its text."""
        card, rivals = me.hand.pop(), self.rivals(me)
        foremost, hindmost = rivals[0], rivals[-1]
        ahead = [rival for rival in rivals if rival.space > me.space]
        pile = self.changers.discards
        if card.move:
            self.move(me, card.move)
        match card.name:
            case "Rocket Ride" | "Express Train" | "Flat Tyre":
                pass
            case "Tailwind" | "Treasure Map":
                me.hand += self.changers.draw(card.amount)
            case "Double Time":
                self.move(me, sum(self.flip() for _ in range(card.amount)))
            case "Lucky Roll":
                self.move(me, 2 * self.random.randint(1, 6))
            case "Wrong Turn":
                self.move(me, -self.random.randint(1, 6))
            case "Underdog":
                if me.space - card.move <= hindmost.space:  # was last, before the short move
                    self.move(me, card.amount - card.move)
            case "Leapfrog":
                if ahead:
                    self.move(me, ahead[-1].space + card.amount - me.space)
            case "Show-Off":
                if not ahead:
                    self.move(me, -card.amount)
            case "Nap Time":
                pile = me.lost_turns
            case "Red Light":
                pile = foremost.lost_turns
            case "Holey Pocket":
                if me.hand:
                    hindmost.hand.append(me.hand.pop())
            case "Oil Slick":
                self.move(foremost, -card.amount)
            case "Sheep Crossing":
                for rival in ahead:
                    self.move(rival, -card.amount)
            case "Magpie":
                self.steal(me)
            case "Switch Places":
                me.space, foremost.space = foremost.space, me.space
            case "Tow Rope":
                self.move(hindmost, card.move)
            case "Whirlwind":
                first = foremost if ahead else me
                last = me if me.space <= hindmost.space else hindmost
                first.space, last.space = last.space, first.space
            case _:
                raise ValueError(f"add a case here for what {card.name} does")
        pile.append(card)

    def rivals(self, me):
        """Furthest on first. Ties go clockwise from the player, so that no seat is picked on."""
        clockwise = self.racers[me.seat :] + self.racers[: me.seat - 1]
        return sorted(clockwise, key=lambda racer: -racer.space)

    def flip(self):
        (card,) = self.movement.draw()
        self.movement.discards.append(card)
        return card.move

    def move(self, racer, steps):
        racer.space = max(0, racer.space + steps)
        if racer.space >= self.finish and not self.winner:
            self.winner = racer.seat

    def steal(self, me):
        for rival in self.rivals(me):
            if rival.hand:
                me.hand.append(rival.hand.pop())
                return
