# What the designer states, as literals, and the checks that hold the pieces to it.
format: 1
vars:
  stated_cards: {6: 60, 7: 72, 8: 84, 9: 96, 10: 108, 11: 120, 12: 132}
  stated_decks: {6: 2, 7: 2, 8: 3, 9: 2, 10: 3, 11: 3, 12: 3}
  stated_without:
    6: [hearts, 10, J, Q]
    7: [hearts, Q]
    8: [2, 4, 6, 8, 10, Q]
    9: [Q]
    10: [hearts, Q]
    11: [10, J, Q]
    12: [10, Q]
  stated_hunts: {6: 12, 7: 14, 8: 16, 9: 18, 10: 20, 11: 22, 12: 24}
  derived_points: {6: 414, 7: 534, 8: 708, 9: 712, 10: 801, 11: 828, 12: 948}
  hand: 12

checks:
  # The stated figures.
  - name: The deck has the stated number of cards
    expect: count(deck) == stated_cards[players]
  - name: Each card comes once in each standard deck
    expect: count(deck) == stated_decks[players] * distinct(deck, 'suit') * distinct(deck, 'rank')
  - name: The stated suits and ranks are left out
    each: stated_without[players]
    expect: item not in values(deck, 'suit') + values(deck, 'rank')
  - name: The deck holds the points that its cards imply
    expect: total(deck, 'points') == derived_points[players]
  - name: Aces score 15, court cards 10 and the rest their face value
    each: values(deck, 'rank')
    expect: >-
      values(select(deck, rank=item), 'points') == [item if item is number else 15 if item == 'A' else 10]
  - name: The deck deals into hands of 12 for all but the Fox
    expect: count(deck) == hand * (players - 1)
  - name: Each player has a slip with seven snares
    expect: count(snare_slips) == players and count(snare_slips, snares=7) == players
  - name: One score sheet has every hunt, every player and two Weasel boxes each
    expect: >-
      count(score_sheet) == 1
      and count(score_sheet, hunts=stated_hunts[players], seats=players, weasel_boxes=2) == 1
  - name: Even the shortest game has 12 hunts
    expect: highest(score_sheet, 'hunts') - highest(score_sheet, 'weasel_boxes') >= 12
    waived: >-
      The game ends early if only the Fox has Weasel boxes left, so six players may get just 10 hunts. See the
      errata.

  # What this edition adds.
  - name: There is one Fox marker and one Weasel marker
    expect: count(markers) == 2 and count(markers, name='Fox') == 1 and count(markers, name='Weasel') == 1
  - name: Everyone but the Fox can set a trap
    expect: count(traps) == players - 1
  - name: A trap can point at any rank in the deck
    each: values(deck, 'rank')
    expect: count(traps, dial=containing(item)) == count(traps)
  - name: Three neighbours share a reference card
    expect: "count(turn_reference) == {6: 2, 7: 3, 8: 3, 9: 3, 10: 4, 11: 4, 12: 4}[players]"

  # Odds and balance.
  - name: The new Weasel has a card for every other player, and some over for the Fox
    expect: count(deck) / (players - 1) > players - 2
  - name: A mean hand is worth 80 to 105 points at any size of table
    expect: 80 <= hand * mean(deck, 'points') <= 105
  - name: A trap for an ace finds one in most hands, but is never a sure thing
    expect: 0.6 < chance(deck, draw=hand, at_least=1, rank='A') < 0.9
  - name: Being named Weasel costs far more than the best swap can win
    expect: hand * mean(deck, 'points') > 5 * (highest(deck, 'points') - lowest(deck, 'points'))
