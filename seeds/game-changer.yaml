format: 1
vars:
  stated: {cards: 40, mean_move: 3.7, face_move: 3, big_move: 15, die: [1, 2, 3, -1, -2, -3]}
  finish: 60
  seconds_a_turn: 20                   # our guess
simulations:
  race: {script: game-changer/race.py, runs: 4000}
checks:
  # What the designers state
  - name: The movement deck has 40 cards
    expect: count(movement) == stated.cards
  - name: Ace to seven move that far
    each: range(1, 8)
    expect: count(movement, rank='A' if item == 1 else item, move=item) == 4
  - name: Face cards move 3
    expect: count(movement, rank=['J', 'Q', 'K'], move=stated.face_move) == 12
  - name: The mean card moves 3.7
    expect: mean(movement, 'move') == stated.mean_move
  - name: The die moves 1 to 3 either way, and 0 on average
    expect: die == stated.die and dice(die).mean == 0
  - name: The three cards that the designers name are in the deck
    expect: >-
      count(game_changers, name='Switch Places') > 0
      and count(game_changers, text=containing('Lose a turn')) > 0
      and count(game_changers, move=stated.big_move) > 0
  - name: Cards help, hurt and hit others
    each: "['Boost', 'Blunder', 'Ambush']"
    expect: count(game_changers, kind=item) >= 6
  - name: The board has spaces that draw, force a play and steal
    each: "['draw', 'play', 'steal']"
    expect: len(marked[item].at) >= 5

  # What their playtests found
  - name: A fifth of the spaces draw a card
    expect: len(marked.draw.at) >= finish / 5
  - name: Draw spaces are never more than five apart
    each: zip([0] + marked.draw.at, marked.draw.at)
    expect: 0 < (item | last) - (item | first) <= 5
  - name: No card is as much as a tenth of the deck
    each: game_changers
    expect: count(game_changers, name=item.name) < count(game_changers) / 10
  - name: The racers reach the end almost as a group
    expect: mean(race, 'spread') <= 10
    waived: The designers saw a close finish. On our board the last racer is further back. See the errata.

  # Counts
  - name: There are 40 game changers
    expect: count(game_changers) == 40
  - name: Each player has a pawn and a reference card
    expect: count(pawns) == players and count(references) == players
  - name: There is one board, with 60 steps to the finish
    expect: count(board) == 1 and len(road) - 1 == finish

  # Balance
  - name: No space has two marks, and the ends have none
    expect: >-
      len(([0, finish] + marked.draw.at + marked.play.at + marked.steal.at) | unique)
      == 2 + len(marked.draw.at + marked.play.at + marked.steal.at)
  - name: A card with a fixed move prints that number
    each: game_changers
    when: item.move is number
    expect: "'**' ~ abs(item.move) ~ '**' in item.text"
  - name: A blind card is a blunder less than one time in four
    expect: 0.15 < chance(game_changers, draw=1, kind='Blunder') < 0.25
  - name: Five opening hands in six hold a boost
    expect: chance(game_changers, draw=deal, kind='Boost') > 5 / 6
  - name: A plain race takes 14 to 18 turns each
    expect: 14 <= finish / (mean(movement, 'move') + dice(die).mean) <= 18
  - name: The deck covers the deal and every expected draw
    # A racer stops on one space in every 3.7.
    expect: players * (deal + len(marked.draw.at) / mean(movement, 'move')) <= count(game_changers)

  # Simulated games
  - name: No seat wins more than 5 points above or below an even share
    each: range(1, players + 1)
    expect: abs(share(race, winner=item) - 1 / players) <= 0.05
