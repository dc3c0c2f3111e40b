# What every theme shares: where things go, and how large. A theme adds its colours, faces and ornament.
theme-base:
  font: ["{{ text_font }}", Twemoji]
  color: "{{ ink }}"
  let:
    # What the piece says. The automatic layout fills these from the table's columns.
    title: ""
    kind: ""
    cost: ""
    text: ""
    flavor: ""
    art: ""
    icon: "{{ title_icon if across >= 30 or not (numbers or cost != '') }}"
    title_icon: ""             # the icon that its title names; on a small token a number matters more
    ornament: ""               # the icon of its kind
    stats: {}                  # label → number. These three may also be lists of [label, value].
    facts: {}                  # label → a word or two
    sections: {}               # label → a paragraph
    details: ""                # more text, under the sections
    tags: []
    tag_groups: {}             # label → tags
    badges: []                 # small pictures
    accent: ""                 # a colour, or a name in `palette`
    deck: 1                    # which colour of `palette` a piece with no accent takes
    large_title: false         # where the card has room for it
    back_title: "{{ game.title }}"
    back_subtitle: ""
    back_text: ""              # an answer, say; it takes the place of the back's title
    back_icon: ""
    back_accent: ""

    # The look.
    title_font: Fira Sans
    text_font: Fira Sans
    title_size: 14
    text_scale: 1              # for a face that is small or large for its size
    palette: {blue: "#1f5fa8"}
    ink: "#1b1d22"
    hue: "{{ accent }}"
    tone: "{{ palette.get(hue, hue) or (palette | values)[(deck - 1) % 8] }}"
    deep: "{{ tone | deepen(6) }}"
    pale: "{{ tone | tint(0.9) }}"
    title_faces: ["{{ title_font }}", Fira Sans Black, Twemoji]
    number_faces: "{{ title_faces }}"

    # The room, in mm. `k` is 1 on a poker card.
    upright: "{{ piece.height > piece.width }}"
    across: "{{ piece.width if upright else piece.height }}"
    k: "{{ min(across / 63.5, (piece.height if upright else piece.width) / 80) ** 0.8 }}"
    margin: "{{ 3 + (1 if full else 2) * k }}"
    head_top: 3.6
    tall: >-
      {{ large_title and heading != '' and not pictured and load < 250 and piece.height > 0.9 * piece.width }}
    head_height: "{{ (0.27 * piece.height - 1) if tall else (8 if full else 10) * k }}"
    head_end: "{{ head_top + head_height }}"
    head_margin: "{{ margin - 0.8 }}"
    top: "{{ head_end + 3 * k if headed else 3 + 6 * k }}"
    bottom: "{{ 3 + 8 * k if kind != '' else 3 + 5 * k }}"
    gap: "{{ (2.2 if load < 300 else 1.4 if load < 560 else 1) * k }}"

    # What is there to print, and so what sort of card it is.
    numbers: "{{ (stats | items if stats is mapping else stats) | rejectattr(1, 'blank') if stats else [] }}"
    words: "{{ (facts | items if facts is mapping else facts) | rejectattr(1, 'blank') if facts else [] }}"
    paragraphs: >-
      {{ (sections | items if sections is mapping else sections) | rejectattr(1, 'blank') if sections
      else [] }}
    tag_sets: "{{ ([['', tags]] + tag_groups | items) if tags or tag_groups else [] }}"
    tag_count: "{{ tag_sets | map('last') | map('select') | map('length') | sum if tag_sets else 0 }}"
    pictures: "{{ badges | select if badges else [] }}"
    prose: "{{ ([text, details, flavor] + paragraphs | map('last')) | reject('blank') | join('\\n')
               if paragraphs or details != '' or flavor != '' else '' ~ text }}"
    # How full the card is, as the number of letters that would leave a poker card as full.
    load: >-
      {{ (letters * 53.5 * k / (piece.width - 4 - 6 * k) + strips) * 55 * k / ([piece.height - 7 - 27 * k, k] | max) }}
    letters: "{{ prose | length + 16 * (prose | lines | length) }}"
    strips: "{{ (24 * len(paragraphs) if paragraphs else 0) + (50 * ceil(len(words) / 2.5) if words else 0)
                + (70 * ceil(len(numbers) / 6) if numbers else 0) + (60 if pictures else 0)
                + (34 * ceil(tag_count / 3) + 16 * len(tag_groups) if tag_count else 0) }}"
    full: "{{ load > (620 if upright else 450) }}"
    # With no room for headings, each label starts its paragraph.
    run_in: "{{ load > 760 }}"
    columns: "{{ (piece.width - side) / (63.5 * k) }}"       # how many cards' widths the words have
    smallest: "{{ 5 if k < 0.85 or full and not upright else 5.5 if full else 6 }}"
    is_token: "{{ across < 38 or piece.shape != 'rect' }}"
    pictured: "{{ art != '' or icon != '' }}"
    title_alone: "{{ not (load or pictured) }}"
    text_alone: "{{ not (headed or pictured) and load > 0 and prose == text | string }}"
    heading: "{{ '' if title_alone else title }}"
    headed: "{{ heading != '' or cost != '' }}"
    # Where the picture goes: above the text, beside it, or, on a full card, small beside the title.
    picture_at: "{{ '' if not pictured else 'side' if piece.width > 1.15 * piece.height and 0 < load < 440
                    else 'head' if load > (470 if upright else 430) and headed else 'top' }}"
    side: "{{ 0.36 * piece.width if picture_at == 'side' else 0 }}"
    spacious: "{{ picture_at in ['', 'head', 'side'] and not full }}"
    centred: "{{ 'center' if letters < 200 and load < 400 and not paragraphs }}"
    text_size: >-
      {{ k * text_scale * (beside_picture if picture_at == 'top' else alone if text_alone else under_title) }}
    beside_picture: "{{ 12 if load < 45 else 10.5 if load < 130 else 9 }}"
    alone: "{{ 27 if load < 36 else 21 if load < 70 else 18 if load < 140 else 13 if load < 300 else 10 }}"
    under_title: "{{ 19 if load < 42 else 16 if load < 70 else 13.5 if load < 150 else 11.5 if load < 280
                     else 10 if load < 420 else 9 }}"
    line_height: "{{ 1.2 if load < 560 else 1.08 }}"
    # Numbers, facts and tags grow into the room that nothing else wants.
    zoom: "{{ k * (1 if pictured or load > (160 if tall else 200) else 1.2 if prose != '' or load > 110
                   else 1.5 if load > 60 else 1.9) }}"
    stat_rows: "{{ ceil(len(numbers) / ((7 if letters > 120 or pictured else 6) * columns + 0.01) | floor) }}"
    stats_per_row: "{{ ceil(len(numbers) / stat_rows) }}"
    label_zoom: "{{ min(zoom * (1.35 if load < 80 and not pictured and stats_per_row < 3 else 1),
                        4.4 * k * columns / stats_per_row ** 0.9, 0.024 * piece.height / stat_rows) }}"
    stat_zoom: "{{ label_zoom if label_zoom > k else k }}"
    facts_per_row: "{{ 2 if len(words) == 4 or longest_fact > 11 * columns else 3 }}"
    longest_fact: "{{ words | map('last') | map('string') | map('length') | max }}"
    picture_least: "{{ '46%' if load < 130 else '34%' if load < 240 else '26%' if load < 360 else '22%' }}"
    coin_size: "{{ [(13 if tall else 9.5) * k, head_height] | min }}"
    cost_size: "{{ coin_size * (1.7 if cost | string | length < 3 else 1.15) }}"
    cost_width: "{{ [coin_size, coin_size * (0.18 * (cost | string | length) + 0.4)] | max }}"
    # The room for the words on a back.
    plaque: "{{ [piece.width * 0.62, piece.height * 0.5] if piece.shape != 'rect'
                else [piece.width - 5, piece.height - 5] if is_token
                else [piece.width - 17 * k, piece.height - 26 * k] if back_text != ''
                else [across - 23 * k, 26 * k] }}"

  elements:
    token:
      if: is_token
      group:
        ground: {shape: piece, fill: "{{ pale }}"}
        rim: false
        face: {use: theme-token}
    card:
      if: not is_token
      group:
        ground: {group: {}}
        side:
          if: picture_at == 'side'
          box: ["{{ margin }}", "{{ top }}", "{{ side - gap }}", "100% - {{ top + bottom }}"]
          group:
            art: {image: "{{ art }}", if: art != '', fit: auto, radius: 1.5, fill: "{{ pale }}",
                  placeholder: "{{ tone }}"}
            icon: {icon: "{{ icon }}", if: art == '', size: 86%, color: "{{ deep }}"}
        body:
          box: ["{{ margin + side }}", "{{ top }}", "100% - {{ 2 * margin + side }}",
                "100% - {{ top + bottom }}"]
          gap: "{{ gap }}"
          column:
            art:
              if: picture_at == 'top' and art != ''
              min: "{{ picture_least }}"
              group:
                picture: {image: "{{ art }}", fit: auto, focus: [50%, 40%], radius: 1.5, fill: "{{ pale }}",
                          placeholder: "{{ tone }}"}
                frame: false
                icon: {icon: "{{ icon }}", if: icon != '', at: [100% - 6, 100% - 6], size: 9, padding: 1.3,
                       radius: 50%, fill: white, color: "{{ deep }}"}
            emblem:
              if: picture_at == 'top' and art == ''
              min: "{{ picture_least }}"
              group:
                halo: {shape: circle, size: 96%, fill: "{{ pale }}"}
                icon: {icon: "{{ icon }}", size: 66%, color: "{{ tone | deepen(3) }}"}
            above: {group: {}, if: spacious and load < 420}
            ornament:
              icon: "{{ ornament }}"
              if: ornament != '' and not pictured and 0 < letters < 130 and load < 230
              grow: 20
              max: "{{ 14 * k }}"
              color: "{{ tone | deepen(3) }}"
            name:
              text: "{{ title }}"
              if: title_alone
              font: "{{ title_faces }}"
              bold: true
              align: center
              font_size: "{{ k * title_size * (6 if title | string | length < 4 else 1.9) }}"
              line_height: 1.12
              balance: true
              color: "{{ deep }}"
            text:
              text: "{{ text }}"
              if: text != ''
              font_size: "{{ text_size }}"
              align: "{{ centred }}"
              balance: "{{ centred != '' }}"
              bold: "{{ text_alone and load < 140 and '**' not in prose }}"
              line_height: "{{ line_height }}"
              paragraph_gap: "{{ 0 if full else 0.25 }}"
              min_font_size: "{{ smallest }}"
            section:
              repeat: "[] if run_in else paragraphs"
              let: {label: "{{ each[0] }}", value: "{{ each[1] }}"}
              gap: 0.4
              column:
                head:
                  if: label != ''
                  height: "{{ (2.8 if load < 420 else 2.3) * k }}"
                  gap: 1.2
                  row:
                    label:
                      text: "{{ label }}"
                      font_size: "{{ (7.5 if load < 420 else 6.2) * k }}"
                      min_font_size: 4
                      bold: true
                      letter_spacing: 0.03
                      valign: middle
                      color: "{{ deep }}"
                    rule: {shape: line, grow: 1, stroke: "{{ tone | tint(0.55) }}", stroke_width: 0.2}
                text: {text: "{{ value }}", font_size: "{{ [text_size, 10.5 * k * text_scale] | min }}",
                       line_height: "{{ line_height }}", min_font_size: "{{ smallest }}"}
            lines:
              if: run_in and (paragraphs or words)
              text: "{% for label, value in paragraphs %}{{ '**' ~ label ~ ':** '
                     if label != '' }}{{ value }}\n{% endfor %}{% for label, value in words %}{{ '**' ~ label ~ ':** '
                     if label != '' }}{{ value }}{{ ' · ' if not loop.last }}{% endfor %}"
              font_size: "{{ text_size }}"
              line_height: 1.05
              paragraph_gap: 0.15
              min_font_size: "{{ smallest }}"
            details: {text: "{{ details }}", if: details != '', font_size: "{{ 8.5 * k * text_scale }}"}
            flavor:
              text: "{{ flavor }}"
              if: flavor != ''
              font_size: "{{ (8 if pictured else 9) * k * text_scale }}"
              italic: true
              min_font_size: "{{ smallest }}"
              align: "{{ centred }}"
              balance: "{{ centred != '' }}"
              color: "{{ ink | tint(0.25) }}"
            tags:
              repeat: tag_sets
              let: {label: "{{ each[0] }}", names: "{{ each[1] | select }}"}
              if: names
              gap: "{{ 0.9 * zoom }}"
              column:
                label: {text: "{{ label }}", if: label != '', font_size: "{{ 7 * zoom }}", min_font_size: 5,
                        bold: true, letter_spacing: 0.03, align: center, color: "{{ deep }}"}
                line:
                  repeat: >-
                    names | batch([(39 * k * columns / zoom) // (names | map('length') | max + 4), 1] | max |
                    int)
                  as: some
                  height: "{{ (3.6 if full else 4.4) * zoom }}"
                  gap: 1
                  justify: center
                  row:
                    tag:
                      text: "{{ each }}"
                      repeat: some
                      font_size: "{{ 7.5 * zoom }}"
                      min_font_size: 4
                      bold: true
                      align: center
                      wrap: false
                      padding: [0, "{{ 2 * zoom }}"]
                      radius: 50%
                      fill: "{{ deep }}"
                      color: white
            badges:
              if: pictures
              height: "{{ 9 * k }}"
              gap: 1.5
              justify: center
              row:
                badge: {image: "{{ each }}", repeat: pictures, width: "{{ 15 * k }}", fit: contain, radius: 1,
                        placeholder: "{{ tone }}"}
            below: {group: {}, if: spacious and (prose != '' or not (words or numbers))}
            facts:
              repeat: words | batch(facts_per_row) if words and not run_in else []
              as: some
              gap: 1.5
              align: start
              row:
                fact:
                  repeat: some
                  grow: 1
                  gap: 0.4
                  column:
                    label:
                      text: "{{ each[0] }}"
                      if: "each[0] != ''"
                      font_size: "{{ 6.3 * zoom }}"
                      min_font_size: 4
                      bold: true
                      letter_spacing: 0.03
                      align: center
                      color: "{{ deep }}"
                    value: {text: "{{ each[1] }}", font_size: "{{ 8.5 * zoom * text_scale }}",
                            min_font_size: 5, line_height: 1.05, align: center}
            stats:
              repeat: numbers | batch(stats_per_row) if numbers else []
              as: some
              height: "{{ (8.5 if full else 9.3 if pictured else 10.5) * stat_zoom }}"
              gap: 1
              justify: center
              row:
                stat:
                  repeat: some
                  let: {label: "{{ each[0] }}", value: "{{ each[1] }}"}
                  grow: 1
                  max: "{{ 21 * stat_zoom }}"
                  group:
                    plate: {shape: rect, fill: "{{ pale }}", radius: 1.5}
                    value: {text: "{{ value }}", box: [6%, 9%, 88%, "{{ '50%' if label != '' else '82%' }}"],
                            font: "{{ number_faces }}", font_size: "{{ 14 * stat_zoom }}", min_font_size: 4,
                            bold: true, align: center, wrap: false, color: "{{ deep }}"}
                    label:
                      text: "{{ label }}"
                      box: [4%, 59%, 92%, 37%]
                      font_size: "{{ 6.2 * label_zoom }}"
                      min_font_size: 3
                      line_height: 0.92
                      align: center
            last: {group: {}, if: spacious and prose == '' and (words or numbers)}
        trim: {group: {}}
        head:
          if: headed
          box: ["{{ head_margin }}", "{{ head_top }}", "100% - {{ 2 * head_margin }}", "{{ head_height }}"]
          gap: "{{ 2 * k }}"
          row:
            cost:
              if: cost != ''
              width: "{{ cost_width }}"
              height: "{{ coin_size }}"
              group:
                coin: {shape: rect, radius: 50%, fill: white}
                cost:
                  text: "{{ cost }}"
                  inset: [8%, 14%]
                  font: "{{ number_faces }}"
                  font_size: "{{ cost_size }}"
                  min_font_size: 4
                  bold: true
                  align: center
                  wrap: false
                  color: "{{ deep }}"
            title:
              text: "{{ heading }}"
              grow: 1
              font: "{{ title_faces }}"
              min_font_size: 4.5
              bold: true
              font_size: "{{ title_size * k * (1.7 if tall else 1) }}"
              line_height: 1.05
              valign: middle
              height: 100%
              balance: true
            portrait:
              if: picture_at == 'head'
              size: "{{ [head_height, 10 * k] | min }}"
              group:
                art: {image: "{{ art }}", if: art != '', radius: 1.5, placeholder: "{{ tone }}"}
                icon: {icon: "{{ icon }}", if: art == '', padding: 1, radius: 1.5, fill: white,
                       color: "{{ deep }}"}
        kind:
          if: kind != ''
          text: "{{ ':' ~ ornament ~ ': ' if ornament != '' }}{{ kind }}"
          box: ["{{ margin }}", "100% - {{ 3.2 + 3.8 * k }}", "100% - {{ 2 * margin }}", "{{ 3.8 * k }}"]
          font_size: "{{ 9 * k }}"
          min_font_size: 3.5
          line_height: 1
          bold: true
          letter_spacing: 0.03
          align: center
          color: "{{ deep }}"
