def play(game, random):
    moves = [card.move + random.choice(game.sides) for card in random.sample(game.cards, game.players)]
    return {"winner": moves.index(max(moves)) + 1, "tie": moves.count(max(moves)) > 1}
