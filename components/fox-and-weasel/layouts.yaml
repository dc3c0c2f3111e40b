# The library's playing card, with a fox for each king and a weasel for each jack.
card:
  extends: playing-card
  let:
    title_font: Abril Fatface
    note: "**{{ points }}** points"
  elements:
    ends:
      group:
        note: {box: [14, 4.4, 18, 3.6], align: left}      # beside the index, where a fanned hand shows it
    court:
      group:
        half:
          group:
            figure: false
            animal: {icon: "{{ 'fox-king' if rank == 'K' else 'weasel-jack' }}", box: [0, 0, 100%, 50%]}
            badge: {icon: "{{ pip }}", box: [1%, 1%, 23%, 12%]}
            trim: {icon: "{{ pip }}", repeat: [22, 78], at: ["{{ each }}%", 42.5%], size: 14%, color: white}

# The white edge hides a slip of the scissors, which would otherwise mark a card.
woodland:
  elements:
    thicket: {icon: thicket, inset: 4}
    fox: {icon: fox, box: [9.5, 20, 26, 34]}
    weasel: {icon: weasel, box: [35, 23, 19.5, 31]}
    title:
      box: [9, 56.5, 100% - 18, 15]
      font: Abril Fatface
      color: "{{ green }}"
      group:
        top: {text: "Fox &", box: [0, 0, 100%, 50%], font_size: 19, align: center, color: "{{ rust }}"}
        bottom: {text: Weasel, box: [0, 44%, 100%, 50%], font_size: 19, align: center}

# No colour touches the cut, as these share a page with the deck's backs.
aid:
  extends: reference-card
  let: {accent: "{{ green }}", title_font: Abril Fatface, title_size: 14, text_size: 8.5}
  elements:
    band: {box: [3, 3, 100% - 6, 9.5], radius: 1.5}
    head: {box: [5, 4, 100% - 10, 7.5]}

hunt-steps:
  extends: aid
  let:
    title: Each hunt
    icon: bugle
    steps:
      - "**Deal.** The Weasel looks at the hands and gives them out. Whoever gets none is the Fox."
      - "**Declare.** Trap a rank, or offer one card in trade."
      - "**Hunt.** From the Fox’s left, swap once or pass. Those who passed get a second chance."
      - >-
        **Feed the Fox.** The Fox names a new Weasel. The rest each give the Fox a card, then get one from
        that Weasel. The Fox takes what is left.
      - "**Score.** Ace 15, king and jack 10, others at face value."

swap-steps:
  extends: aid
  let:
    title: A swap
    icon: swap-horizontal-bold
    text_size: 10.5
    text: |
      **Call** on one player for their offer, or for the rank that you are trapping. Nobody may refuse.
      **They give** what you called for; failing that, their offer; failing that, any card.
      **You give** your offer; failing that, the rank they are trapping; failing that, any card.
      Both cards cross face up.
    note: Too slow? The Fox chants three times, calls “Broken trap!”, and you pass.

marker:
  extends: standee
  let: {title_font: Abril Fatface}
  elements:
    side:
      group:
        ground: {fill: "{{ cream }}"}
        band: {box: [0, "100% - {{ foot + 10 }}", 100%, 10]}
        figure: {box: [3, 50% + 3, 100% - 6, "50% - {{ foot + 12.8 }}"]}
        title: {box: [3, "100% - {{ foot + 9 }}", 100% - 6, 8], font_size: 18}

snare-slip:
  color: "{{ green }}"
  font_size: 8
  mark: {box: [100% - 22, 3.2, 18, 2.6]}
  elements:
    title: {text: My snares, box: [4, 3.5, 28, 6.5], font: Abril Fatface, font_size: 15, valign: middle}
    name: {text: Name, box: [33, 6.3, 9, 3]}
    blank: {shape: line, box: [41.5, 9, 100% - 45.5, 0], stroke: "{{ green }}", stroke_width: 0.2}
    labels: {text: "**Hunt**\nScore", box: [4, 14, 9, 13], paragraph_gap: 2}
    snare:
      repeat: snares
      box: ["{{ 3.5 + 9.3 * each }}", 11.5, 8.3, 17.3]
      group:
        noose: {shape: circle, box: [0, 0, 8.3, 8.3], stroke: "{{ rust }}", stroke_width: 0.4}
        cord: {shape: line, box: [50%, 8.3, 0, 1.5], points: [[0, 0], [0, 1.5]], stroke: "{{ rust }}",
               stroke_width: 0.4}
        score: {shape: rect, box: [0, 9.8, 8.3, 7.5], stroke: "{{ green }}", stroke_width: 0.2, radius: 1}
    total: {text: "**Total**", box: [78.5, 11.5, 13.5, 17.3], align: center, valign: top, padding: 1.2,
            fill: "{{ cream }}", stroke: "{{ green }}", radius: 1}
    aim:
      repeat:
        - {animal: Fox, wants: highest}
        - {animal: Weasel, wants: lowest}
      box: ["{{ 4 + 44 * loop.index0 }}", 31, 43, 9.5]
      gap: 1.5
      row:
        tick: {shape: rect, size: 4.5, stroke: "{{ green }}", radius: 0.6}
        head: {icon: "{{ each.animal }}-head"}
        aim: {text: "**{{ each.animal }}:** I want\nthe {{ each.wants }} total", grow: 1, valign: middle}

# A dial between the jaws of a trap.
trap:
  font: Abril Fatface
  mark: {box: [3, 100% - 5.4, 11, 2.4]}
  elements:
    jaws: {shape: circle, size: 25, fill: "{{ green }}"}
    teeth: {shape: star, sides: "{{ len(dial) }}", inner: 0.7, size: 24, fill: "{{ cream }}"}
    title: {text: Trap, size: [15, 6], font_size: 13, align: center, color: "{{ rust }}"}
    rank:
      repeat: dial
      rotate: "{{ 360 * loop.index0 / loop.length }}"
      group:
        rank: {text: "{{ each }}", at: [50%, 5.8], size: [8, 5.6], font_size: 15, align: center,
               color: "{{ green }}", underline: "{{ each in [6, 9] }}"}

hunt-scores:
  extends: score-sheet
  let:
    subtitle: "{{ seats }} players"
    icon: fox-head
    title_font: Abril Fatface
    accent: "{{ green }}"
    hunt_names: |
      {% for n in range(1, hunts + 1) %}Hunt {{ n }}
      {% endfor %}
    boxes: "{{ [':square-outline:' * weasel_boxes] * seats }}"
    note: No running totals. The scores of each hunt add up to {{ total(deck, 'points') }}.
  mark: false
  elements:
    page:
      column:
        scores:
          table: "{{ [['Weasel'] + boxes] + hunt_names | lines + ['Snared'] }}"
          header: "{{ ['Name\n\u00a0'] + [''] * seats }}"
          widths: [1.45, 1]
