format: 1

vars:
  stated:
    players: 2
    side: 12
    letters: [A, D, E, H, I, L, N, O, R, S, T, U]
    vowels: [A, E, I, O, U]
    vowel: 1
    consonant: 2
    full_row: 19
    # The designer's example.
    lead: {word: AUDITOR, points: 10}
    left: {count: 5, letters: [E, H, L, N, S, T]}
    reply: {word: NEST, points: 7}

checks:
  # What the designer states.
  - name: Two players share one play sheet
    expect: players == stated.players and count(grid) == 1
  - name: The grid is 12 by 12
    expect: grid_rows == stated.side and len(alphabet) == stated.side
  - name: There is one tile of each of the twelve letters
    expect: count(letters) == 12 and values(letters, 'letter') == stated.letters
  - name: A vowel scores 1 and a consonant 2
    each: letters
    expect: item.points == (stated.vowel if item.letter in stated.vowels else stated.consonant)
  - name: A full row is worth 19
    expect: total(letters, 'points') == stated.full_row
  - name: The designer's words score as stated
    each: "[stated.lead, stated.reply]"
    expect: total(letters, 'points', letter=item.word | list) == item.points
  - name: AUDITOR leaves five letters
    expect: count(letters) - count(letters, letter=stated.lead.word | list) == stated.left.count

  # Where the designer's example contradicts itself.
  - name: The letters listed after AUDITOR are those that are left
    expect: stated.left.letters == values(letters, 'letter') | reject('in', stated.lead.word)
    waived: The example says five letters but lists six. AUDITOR has used the T.
  - name: NEST is a legal reply to AUDITOR
    expect: stated.reply.word | list | select('in', stated.lead.word) | length == 0
    waived: NEST repeats the T in its row. Our example replies with LENS, which also scores 7.

  # What this edition adds.
  - name: There is one example card and one word list
    expect: count(example_card) == 1 and count(word_list) == 1
  - name: Our example keeps the designer's lead and scores
    expect: >-
      example[0].words == [stated.lead.word, 'LENS']
      and example[0].points == [stated.lead.points, stated.reply.points]
  - name: Each row of our example holds its two words, with no letter twice
    each: example
    expect: >-
      len(item.line) == stated.side and item.words[0] in item.line and item.words[1] in item.line
      and count(letters, letter=item.words | join | list) == len(item.line | replace('.', ''))
      and len(item.words | join) == len(item.line | replace('.', ''))
  - name: No column of our example has a letter twice
    each: range(stated.side)
    expect: >-
      example | map(attribute='line') | map('list') | map(attribute=item) | reject('eq', '.') | unique
      == example | map(attribute='line') | map('list') | map(attribute=item) | reject('eq', '.')
  - name: The words of our example score as shown
    each: example
    expect: >-
      item.points == [total(letters, 'points', letter=item.words[0] | list),
      total(letters, 'points', letter=item.words[1] | list)]
  - name: The totals of our example add up
    each: range(len(example))
    expect: >-
      example[item].total == (example[item - 1].total if item else 0)
      + example[item].points[0] - example[item].points[1]
  - name: Every listed word takes two different tiles
    each: two_letter_words
    expect: len(item) == 2 and count(letters, letter=item | list) == 2
  - name: Five letters taken at random nearly always include a vowel
    expect: chance(letters, draw=5, points=stated.vowel) > 0.95
