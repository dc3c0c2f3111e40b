format: 1
title: One Rule Word Game
designers: regzr
version: "1.0"
description: A duel of words from twelve letters, in which no letter may repeat within a row or a column.
minutes: [20, 40]
minutes_estimated: true
checks: ../seeds/one-rule-word-game.yaml
rulebook: {file: ../seeds/one-rule-word-game.md, font: Crimson Text, title_font: Arvo, color: "#a8352a"}
layouts: [one-rule-word-game/layouts.yaml]

options:
  players: [2]

vars:
  ink: "#22383f"
  brick: "#a8352a"
  straw: "#f3dfae"
  alphabet: [A, D, E, H, I, L, N, O, R, S, T, U]
  vowels: [A, E, I, O, U]
  grid_rows: 12

  # The start of a game, for the example card and the rulebook. The checks prove it legal.
  # `words` and `points` give player 1 first, and `total` is player 1's after the row.
  example:
    - line: AUDITOR.LENS
      words: [AUDITOR, LENS]
      points: [10, 7]
      total: 3
      story: >-
        Player 1 leads with **AUDITOR**, for 10. That leaves five squares and E, H, L, N and S. Player 2 makes
        *LENS*, for 7, and is 3 behind.
    - line: .THUNDERSAIL
      words: [SAIL, THUNDER]
      points: [6, 12]
      total: -3
      story: >-
        So player 2 leads. *THUNDER* cannot start in column 1, as column 7 would get a second R. It fits one
        square along, for 12. Player 1 finds **SAIL**, for 6.
    - line: .ISLANDOTHER
      words: [ISLAND, OTHER]
      points: [10, 8]
      total: -1
      story: >-
        Now player 1 is behind, and leads with **ISLAND**, for 10. Player 2 replies with *OTHER*, for 8.
        Player 1 is still 1 behind, and leads row 4 too.
  two_letter_words: [AD, AH, AN, AS, AT, DO, EH, ER, HA, HE, HI, HO, ID, IN, IS, IT, LA, LO, NO, OH, ON, OR,
                     SO, TO, UH, US]

components:
  grid:
    title: Play sheet
    size: [196, 264]
    layout: play-sheet
    back: play-sheet                   # a second game

  letters:
    title: Letter tiles
    size: 30
    combine: {letter: alphabet}
    fields:
      vowel: letter in vowels
      points: 1 if vowel else 2
    layout: tile
    back: used-tile

  example_card:
    title: Example card
    size: [196, 101]
    layout: example-card

  word_list:
    title: Word list
    size: [196, 62]
    layout: word-list
