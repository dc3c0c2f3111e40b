"""A whole game of DDoS.

The simulated players take down the Target whenever they see a way, with as few upgrades as they can.
Otherwise they rebuild round a roomier Master, or capture the defenders that make their network
stronger. They save their bursts of Strength for the Target, aim Lag Spike at the next player, put
Firewall on the Target, and play the other upgrades on themselves at once.

Left out: playing an upgrade in a rival's turn, and holding back to deny a rival.
"""

from table import Table

BURSTS = ("Packet Flood", "Overclock", "Amplifier", "Swarm", "Zero-Day", "Reboot")
WORTH_A_REBUILD = 2  # Connections


def play(game, random):
    table = Table(game, random)
    turns = 0
    while table.target and table.defend():
        take_turn(table, table.players[turns % game.players], game.hand_limit)
        turns += 1
    best = max(player.standing() for player in table.players)
    winner = random.choice([player for player in table.players if player.standing() == best])
    # A shared win goes to one of the sharers by lot. Turns are rounded, to keep the results file small.
    return {"winner": winner.seat, "traced": table.target is not None, "turns": 5 * round(turns / 5)}


def take_turn(table, me, hand_limit):
    for computer in me.computers():
        computer.wait = max(0, computer.wait - 1)
    if card := table.upgrades.draw():
        me.hand.append(card)
    for card in list(me.hand):
        improve_network(table, me, card)
    while len(me.hand) > hand_limit:
        spend(table, me, me.hand[0])

    if not (take_target(table, me) or rebuild(table, me)):
        take_defenders(table, me)
    if table.target:
        for card in list(me.hand):
            hinder_rivals(table, me, card)
        table.count_down(me)
        table.count_down(table.target)
        make_fit(table, me)


# Upgrades


def improve_network(table, me, card):
    slow = [computer for computer in me.computers() if computer.speed > 1]
    if card.name == "Extra Memory":
        host = min(me.computers(), key=lambda computer: computer.speed)
    elif card.changes == "connections":
        host = me.master
    elif card.changes == "cost":
        host = max(me.others, key=lambda computer: computer.cost, default=None)
    elif card.changes == "speed":
        host = max(slow, key=lambda computer: computer.strength, default=None)
    else:
        return
    if host:
        me.hand.remove(card)
        host.attach(card)


def hinder_rivals(table, me, card):
    if card.name == "Firewall":
        me.hand.remove(card)
        table.target.master.attach(card)
    elif card.name == "Lag Spike" and (victims := ready(table.players[me.seat % len(table.players)])):
        spend(table, me, card)
        victims[-1].wait = card.amount


def burst(card, attackers, resting):
    """What an upgrade adds to an attack on the Target."""
    match card.name:
        case "Amplifier":
            return max(computer.card.strength for computer in attackers) * (card.amount - 1)
        case "Swarm":
            return card.amount * len(attackers)
        case "Reboot":
            return max((computer.strength for computer in resting), default=0)
    return abs(card.amount)


def spend(table, me, card):
    me.hand.remove(card)
    table.upgrades.discards.append(card)


# Attacks


def ready(player):
    """Weakest first."""
    return sorted((c for c in player.computers() if not c.wait), key=lambda computer: computer.strength)


def pick_attackers(available, need):
    """The weakest computer that finishes the job, after as many of the strongest as it takes."""
    if sum(computer.strength for computer in available) < need:
        return None
    left, picked = list(available), []
    while need > 0:
        computer = next((computer for computer in left if computer.strength >= need), left[-1])
        left.remove(computer)
        picked.append(computer)
        need -= computer.strength
    return picked


def take_target(table, me):
    """Plans every attack first, and makes none unless the Target will fall."""
    defenders = sorted(table.target.others, key=lambda computer: -computer.strength)
    backdoors = [card for card in me.hand if card.name == "Backdoor"][: len(defenders)]
    left, attacks = ready(me), []
    for defender in defenders[len(backdoors) :]:
        if not (attackers := pick_attackers(left, defender.strength)):
            return False
        left = [computer for computer in left if computer not in attackers]
        attacks.append((defender, attackers))
    if not left:
        return False

    need, played = table.target.master.strength + table.target.master.armour, []
    strength = sum(computer.strength for computer in left)
    resting = [computer for computer in me.computers() if computer not in left]
    bursts = [card for card in me.hand if card.name in BURSTS]
    for card in sorted(bursts, key=lambda card: -burst(card, left, resting)):
        if need > strength:
            need -= burst(card, left, resting)
            played.append(card)
            if card.name == "Reboot" and resting:
                resting.remove(max(resting, key=lambda computer: computer.strength))
    if need > strength:
        return False

    attacks.append((table.target.master, left if played else pick_attackers(left, need)))
    busy = [computer for computer in me.computers() if computer not in left and computer not in resting]
    busy += [computer for _, attackers in attacks for computer in attackers]
    for computer in busy:
        computer.wait = computer.speed
    for defender, _ in attacks[:-1]:
        capture(table, me, defender, replaced_by(me, defender, busy))
    for card in played + backdoors:
        if card.name == "Overclock":  # the one burst that outlasts the turn
            me.hand.remove(card)
            attacks[-1][1][0].attach(card)
        else:
            spend(table, me, card)
    me.targets += 1
    table.next_target()
    return True


def take_defenders(table, me):
    busy = []
    for defender in sorted(table.target.others, key=lambda computer: -worth(me, computer)):
        attackers = pick_attackers(ready(me), defender.strength)
        if attackers and (replaced := replaced_by(me, defender, busy + attackers)) is not None:
            for computer in attackers:
                computer.wait = computer.speed
            busy += attackers
            capture(table, me, defender, replaced)


def capture(table, me, defender, replaced):
    if replaced is None:
        table.discard(table.target, defender)
        return
    for computer in replaced:
        table.discard(me, computer)
    table.target.others.remove(defender)
    defender.wait = 1
    me.others.append(defender)


# The network


def worth(me, computer):
    """Strength, a little less for being slow, and much more for a future Master."""
    return 3 * computer.strength - computer.speed + 1 + 4 * max(0, room_gained(me, computer))


def room_gained(me, computer):
    return computer.connections + computer.cost - me.master.connections - me.master.cost


def poorest_first(me, computers):
    return sorted(computers, key=lambda computer: worth(me, computer) / computer.cost)


def replaced_by(me, defender, busy):
    """The computers to discard for this capture, or None if it is not worth them."""
    room, replaced = me.room(), []
    if room < defender.cost:
        for computer in poorest_first(me, me.others):
            if room < defender.cost and computer not in busy:
                replaced.append(computer)
                room += computer.cost
    better = worth(me, defender) > sum(worth(me, computer) for computer in replaced)
    return replaced if room >= defender.cost and better else None


def rebuild(table, me):
    hub = max(me.others, key=lambda computer: room_gained(me, computer), default=None)
    if not hub or room_gained(me, hub) < WORTH_A_REBUILD:
        return False
    me.others[me.others.index(hub)], me.master = me.master, hub
    return True


def make_fit(table, me):
    while me.room() < 0:
        table.discard(me, poorest_first(me, me.others)[0])
