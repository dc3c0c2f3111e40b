# A standard playing card: indices both ways up, pips in the usual patterns, and double-ended courts.
playing-card:
  let:
    rank: "{{ rank }}"         # A, 2 to 10, J, Q or K; anything else gets one large pip
    suit: "{{ suit }}"         # spades, hearts, diamonds or clubs
    note: ""                   # small print at each end, such as a point value
    title_font: Arvo
    accent: "#24527a"          # the courts' robes
    pip: "cards-{{ suit | lower | replace('hearts', 'heart') | replace('spades', 'spade')
                 | replace('diamonds', 'diamond') | replace('clubs', 'club') }}"
    ink: "{{ '#c1121f' if pip in ['cards-heart', 'cards-diamond'] else '#1a1a1a' }}"
    patterns:                  # [across, down], both from 0 to 1
      2: [[0.5, 0], [0.5, 1]]
      3: [[0.5, 0], [0.5, 0.5], [0.5, 1]]
      4: [[0, 0], [1, 0], [0, 1], [1, 1]]
      5: [[0, 0], [1, 0], [0.5, 0.5], [0, 1], [1, 1]]
      6: [[0, 0], [1, 0], [0, 0.5], [1, 0.5], [0, 1], [1, 1]]
      7: [[0, 0], [1, 0], [0.5, 0.25], [0, 0.5], [1, 0.5], [0, 1], [1, 1]]
      8: [[0, 0], [1, 0], [0.5, 0.25], [0, 0.5], [1, 0.5], [0.5, 0.75], [0, 1], [1, 1]]
      9: [[0, 0], [1, 0], [0, 0.333], [1, 0.333], [0.5, 0.5], [0, 0.667], [1, 0.667], [0, 1], [1, 1]]
      10: [[0, 0], [1, 0], [0.5, 0.167], [0, 0.333], [1, 0.333], [0, 0.667], [1, 0.667], [0.5, 0.833], [0, 1],
           [1, 1]]
    court: "{{ rank in ['J', 'Q', 'K'] }}"
  color: "{{ ink }}"
  mark:                        # clear of the lower note: above it, or beside it on a card too short for that
    box: "{{ [4, '100% - 10.3', 26, 3] if piece.height > 85 else ['50% + 1', '100% - 6', '36% - 4.6', 3] }}"
  elements:
    ends:
      repeat: [0, 180]
      rotate: "{{ each }}"
      group:
        rank:
          text: "{{ rank }}"
          box: [3.2, 3.5, 14%, 8.5%]
          font: "{{ title_font }}"
          font_size: "{{ piece.width * 0.33 }}"
          bold: true
          align: center
          wrap: false
          letter_spacing: "{{ -0.04 if rank == 10 else 0 }}"
        suit: {icon: "{{ pip }}", box: [3.2, 8.5% + 3.6, 14%, 8.5%]}
        note: {text: "{{ note }}", if: note != '', box: [50%, 3.6, 50% - 4.5, 3.6], font_size: 8,
               align: right, valign: middle, color: "#444444"}
    pips:
      box: [31%, 21%, 38%, 58%]
      group:
        pip:
          icon: "{{ pip }}"
          repeat: "patterns.get(rank, [])"
          as: [across, down]
          at: ["{{ across * 100 }}%", "{{ down * 100 }}%"]
          size: 62%
          rotate: "{{ 180 if down > 0.5 else 0 }}"
    ace:
      if: not court and rank not in patterns
      size: 62%
      group:
        ring: {shape: circle, stroke: "{{ ink | tint(0.55) }}", stroke_width: 0.35, dash: [0.35, 1.1]}
        pip: {icon: "{{ pip }}", size: 84%}
    court:
      if: court
      box: [21%, 12.5%, 58%, 75%]
      group:
        ground: {shape: rect, fill: "#fdf8ea", radius: 1.5}
        half:
          repeat: [0, 180]
          rotate: "{{ each }}"
          group:
            figure: {use: court-figure, box: [0, 0, 100%, 50%],
                     with: {rank: "{{ rank }}", pip: "{{ pip }}", ink: "{{ ink }}", robe: "{{ accent }}"}}
        frame: {shape: rect, stroke: "{{ ink }}", stroke_width: 0.35, radius: 1.5}

# A part: the upper half of a jack, queen or king.
court-figure:
  let:
    rank: K
    pip: cards-spade
    ink: "#1a1a1a"
    robe: "#24527a"
    gold: "#e3ac32"
    hair: "{{ {'K': '#d5d0c6', 'Q': '#8a4b22', 'J': '#c98a2b'}[rank] }}"
    drawing:                   # painted in order, in a view of 100 by 90
      - {part: sword, ranks: K, fill: "#dfe3e8", d: "M84 70 V16 L87 8 L90 16 V70 Z"}
      - {part: hilt, ranks: K, fill: "{{ gold }}", d: "M79 58 H95 V62 H79 Z"}
      - {part: staff, ranks: J, fill: "#8a4b22", d: "M86 80 V20 H88.5 V80 Z"}
      - {part: blade, ranks: J, fill: "#dfe3e8",
         d: "M87.2 6 L91 17 L88.5 20 Q94 21 96 18 Q99 26 96 34 Q93 30 88.5 30 H86 V20 L83.5 17 Z"}
      - {part: stem, ranks: Q, fill: "#3f7d4a", d: "M86.3 80 V36 H87.7 V50 Q90 44 96 44 Q95 52 87.7 54 V80 Z"}
      - {part: tulip, ranks: Q, fill: "#c1121f",
         d: "M87 38 Q78 36 79 22 L84 26 L87 19 L90 26 L95 22 Q96 36 87 38 Z"}
      - {part: hair, ranks: Q, fill: "{{ hair }}",
         d: "M37 24 Q28 36 31 48 Q26 56 30 64 H70 Q74 56 69 48 Q72 36 63 24 Z"}
      - {part: hair, ranks: KJ, fill: "{{ hair }}",
         d: "M37 24 Q31 34 33 44 Q29 50 35 53 H65 Q71 50 67 44 Q69 34 63 24 Z"}
      - {part: robe, ranks: KQJ, fill: "{{ robe }}", d: "M6 90 Q7 66 28 59 L42 54 H58 L72 59 Q93 66 94 90 Z"}
      - {part: stole, ranks: KQJ, fill: "{{ ink }}", d: "M38 56 H62 L58 90 H42 Z"}
      - {part: braid, ranks: KQJ, fill: "{{ gold }}",
         d: "M28 59 L38 55.5 L43 90 H35 Z M72 59 L62 55.5 L57 90 H65 Z"}
      - {part: collar, ranks: KQJ, fill: "#ffffff", d: "M35 54 Q50 48 65 54 Q62 65 50 66 Q38 65 35 54 Z"}
      - {part: neck, ranks: QJ, fill: "#fbe0c4", d: "M45 48 H55 V56 Q50 61 45 56 Z"}
      - {part: face, ranks: KQJ, fill: "#fbe0c4", d: "M38 24 H62 V38 Q61 51 50 53 Q39 51 38 38 Z"}
      - {part: beard, ranks: K, fill: "{{ hair }}",
         d: "M38 39 Q41 46 45 44 Q50 41 55 44 Q59 46 62 39 Q64 56 50 64 Q36 56 38 39 Z"}
      - {part: fringe, ranks: Q, fill: "{{ hair }}", d: "M38 24 H62 V35 Q54 32 50 26 Q46 32 38 35 Z"}
      - {part: crown, ranks: K, fill: "{{ gold }}", d: "M36 27 L32 9 L42 17 L50 5 L58 17 L68 9 L64 27 Z"}
      - {part: tiara, ranks: Q, fill: "{{ gold }}",
         d: "M37 25 L34 13 Q40 20 42 11 Q47 18 50 7 Q53 18 58 11 Q60 20 66 13 L63 25 Q50 21 37 25 Z"}
      - {part: feather, ranks: J, fill: "#ffffff", d: "M58 18 Q62 5 77 5 Q74 17 62 22 Z"}
      - {part: cap, ranks: J, fill: "{{ ink }}", d: "M35 27 Q28 14 46 12 Q68 10 67 22 L65 27 Z"}
      - {part: hatband, ranks: J, fill: "{{ gold }}", d: "M35 24 H65 V28.5 H35 Z"}
      - {part: eyes, ranks: KQJ, fill: "#1a1a1a",
         d: "M43 35.5 a1.2 1.2 0 1 0 2.4 0 a1.2 1.2 0 1 0 -2.4 0
             M54.6 35.5 a1.2 1.2 0 1 0 2.4 0 a1.2 1.2 0 1 0 -2.4 0"}
      - {part: features, ranks: KQJ, fill: none,
         d: "M50 36 L48.4 41 H50.8 M41.5 32.6 Q44 31.2 46.5 32.4 M53.5 32.4 Q56 31.2 58.5 32.6"}
      - {part: mouth, ranks: KQJ, fill: "#c1121f", d: "M46.8 45.8 Q50 46.4 53.2 45.8 Q50 49 46.8 45.8 Z"}
      - {part: jewel, ranks: KQJ, fill: "{{ gold }}", d: "M50 69 L54 75 L50 81 L46 75 Z"}
      - {part: hem, ranks: KQJ, fill: "{{ gold }}", d: "M6.3 86.5 H93.7 L94 90 H6 Z"}
  elements:
    figure: {shape: path, repeat: drawing, if: rank in each.ranks, d: "{{ each.d }}", view: [100, 90],
             fill: "{{ each.fill }}", stroke: "#2a2a2a", stroke_width: 0.2, rounded: true}
    badge: {icon: "{{ pip }}", box: [2%, 3%, 27%, 30%], color: "{{ ink }}"}
    trim: {icon: "{{ pip }}", repeat: [23, 77], at: ["{{ each }}%", 84%], size: 15%, color: white}
