# A part, 186 mm wide: rows of twelve 12 mm squares with the score table beside them. `played` fills them in.
rows:
  let: {count: 12, played: []}
  color: "{{ ink }}"
  elements:
    column_numbers:
      box: [6, 3, 144, 5]
      row:
        number: {text: "{{ each }}", repeat: alphabet | length, grow: 1, font: Arvo, font_size: 8,
                 align: center}
    row_numbers:
      box: [0, 8, 5, "{{ 12 * count }}"]
      column:
        number: {text: "{{ each }}", repeat: count, grow: 1, font: Arvo, font_size: 8, align: center}
    squares:
      box: [6, 8, 144, "{{ 12 * count }}"]
      grid: square
      columns: "{{ alphabet | length }}"
      rows: "{{ count }}"
      fill: "{{ straw | tint(0.7) if cell.column is even else 'white' }}"
      stroke: "{{ ink | tint(0.3) }}"
    frame: {shape: rect, box: [6, 8, 144, "{{ 12 * count }}"], stroke: "{{ ink }}", stroke_width: 0.8}
    headings:
      box: [152, 0, 34, 8]
      fill: "{{ ink }}"
      row:
        heading: {text: "{{ each }}", repeat: ["P1\nword", "P2\nword", "P1\ntotal"], grow: 1, font_size: 8,
                  bold: true, line_height: 1, align: center, color: white}
    scores:
      box: [152, 8, 34, "{{ 12 * count }}"]
      grid: rect
      columns: 3
      rows: "{{ count }}"
      fill: "{{ straw | tint(0.4) if cell.column == 3 else 'white' }}"
      stroke: "{{ ink | tint(0.3) }}"
    # Player 1 writes in bold and player 2 in italics, so that colour is not the only sign.
    entry:
      repeat: played
      as: turn
      let: {first_word: "{{ turn.words | first }}", second_word: "{{ turn.words | last }}"}
      box: [6, "{{ 8 + 12 * loop.index0 }}", 180, 12]
      font: Arvo
      group:
        letter:
          repeat: turn.line | list
          if: each != '.'
          text: "{{ each }}"
          box: ["{{ 12 * loop.index0 }}", 0, 12, 12]
          font_size: 20
          align: center
          bold: "{{ each in first_word }}"
          italic: "{{ each in second_word }}"
          color: "{{ ink if each in first_word else brick }}"
        score: {text: "{{ each }}", repeat: "turn.points + [turn.total | signed]", font_size: 12,
                align: center, box: ["{{ 146 + 34 / 3 * loop.index0 }}", 0, 11.3, 12]}

play-sheet:
  color: "{{ ink }}"
  elements:
    masthead:
      box: [11, 5, 103, 11.5]
      gap: 1
      row:
        tile:
          text: "{{ each }}"
          repeat: "'ONE RULE' | list"
          width: "{{ 11.5 if each != ' ' else 3 }}"
          font: Arvo
          bold: true
          font_size: 23
          align: center
          radius: 1.4
          fill: "{{ brick if each != ' ' }}"
          color: white
    title: {text: Word Game, box: [11, 18, 42, 7], font: Arvo, bold: true, font_size: 18, valign: middle}
    rule: {text: No repeats in any row or column., box: [55, 18.6, 60, 7], font: Arvo, italic: true,
           font_size: 9.5, valign: middle, color: "{{ brick }}"}
    name:
      repeat: 2
      box: [120, "{{ 5 + 10 * loop.index0 }}", 71, 9]
      group:
        label: {text: "Player {{ each }}", font: Arvo, bold: true, font_size: 10, valign: bottom}
        line: {shape: line, box: [17, 8.5, 54, 0.3], stroke: "{{ ink }}"}
    rows: {use: rows, box: [5, 27, 186, 152], with: {count: "{{ grid_rows }}"}}
    # Under each column, the letters to cross off. Each keeps to one line, so its free columns show at once.
    strips:
      box: [11, 181.5, 144, 60]
      row:
        strip:
          repeat: alphabet | length
          text: "{{ alphabet }}"
          grow: 1
          font: Arvo
          font_size: 10
          line_height: 1.39
          align: center
          fill: "{{ straw | tint(0.7) if each is even else 'white' }}"
          stroke: "{{ ink | tint(0.5) }}"
    strip_label: {text: CROSS OFF EACH LETTER USED, at: [7.5, 211.5], size: [60, 4], rotate: -90,
                  font_size: 8, bold: true, letter_spacing: 0.1, align: center}
    worth:
      box: [157, 181.5, 34, 60]
      padding: [3, 2]
      fill: "{{ straw | tint(0.4) }}"
      justify: between
      font: Arvo
      column:
        value:
          repeat: letters | groupby('points')
          as: [points, tiles]
          gap: 1.5
          color: "{{ brick if loop.first else ink }}"
          column:
            points: {text: "{{ points }} {{ 'point' if points == 1 else 'points' }}", bold: true,
                     font_size: 13, align: center}
            letters: {text: "{{ tiles | join(' ', attribute='letter') }}", font_size: 10,
                      letter_spacing: 0.05, align: center}
        total: {text: "Player 2's total is always the opposite of player 1's.", font: Fira Sans,
                font_size: 8.5, align: center}
    steps:
      box: [11, 244.5, 180, 15]
      gap: 4
      row:
        step:
          repeat:
            - "**Lead.** Whoever is behind writes the row’s first word. When level, the lead changes hands."
            - >-
              **Reply.** The other player writes a word in the squares that are left, or passes. Never reuse a
              word.
            - "**Score.** Add player 1's word to the total, and take off player 2's."
          text: "{{ each }}"
          grow: 1
          font_size: 9.5

# Vowels are red and carry a disc; consonants are dark and carry a square.
tile:
  color: "{{ brick if vowel else ink }}"
  font: Arvo
  elements:
    ground: {shape: rect, fill: "{{ straw | tint(0.25) }}"}
    letter: {text: "{{ letter }}", box: [2, 3, 22, 21], bold: true, font_size: 52, align: center}
    points: {text: "{{ points }}", at: [24.5, 24.5], size: 6, bold: true, font_size: 11, align: center,
             color: white, fill: "{{ brick if vowel else ink }}", radius: "{{ 3 if vowel else 0.5 }}"}

used-tile:
  color: "{{ ink | tint(0.4) }}"
  font: Arvo
  elements:
    letter: {text: "{{ letter }}", box: [3, 4, 24, 15], font_size: 32, align: center}
    used: {text: USED, box: [3, 20, 24, 5], font_size: 9, letter_spacing: 0.2, align: center}

# The head that the two cards share.
aid:
  let: {title: ""}
  color: "{{ ink }}"
  elements:
    band: {shape: rect, box: [0, 0, 100%, 14], fill: "{{ brick }}"}
    title: {text: "{{ title }}", box: [11, 4, 110, 7.5], font: Arvo, bold: true, font_size: 15,
            valign: middle, color: white}
    game: {text: "{{ game.title }}", box: [125, 4, 66, 7.5], font: Arvo, italic: true, font_size: 10,
           align: right, valign: middle, color: white}

example-card:
  extends: aid
  let: {title: How a game begins}
  elements:
    rows: {use: rows, box: [5, 18, 186, 44], with: {count: "{{ example | length }}", played: "{{ example }}"}}
    notes:
      box: [11, 67, 180, 30]
      gap: 5
      row:
        note:
          repeat: example
          grow: 1
          gap: 1.5
          column:
            row: {text: "Row {{ loop.index }}", font: Arvo, bold: true, font_size: 12, color: "{{ brick }}"}
            story: {text: "{{ each.story }}", font_size: 10.5}

word-list:
  extends: aid
  let: {title: The two-letter words}
  elements:
    words:
      box: [11, 18, 180, 25]
      grid: rect
      columns: 13
      rows: 2
      cells: "{{ two_letter_words }}"
      gap: 1
      radius: 1.2
      fill: "{{ straw | tint(0.4) }}"
      cell:
        word: {text: "{{ cell.value }}", font: Arvo, bold: true, font_size: 14, align: center}
    note:
      text: >-
        No other word of two letters counts. Like any word, each can be played once in a game, so save them
        for the last rows, when the columns are nearly full.
      box: [11, 46, 180, 12]
      font_size: 10.5
      valign: middle
