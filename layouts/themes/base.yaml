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
    icon: ""
    title_icon: ""             # the icon that its words call to mind, for where there is room
    initial: ""                # a letter, where they call none to mind
    ornament: ""               # the icon of its kind
    stats: {}                  # label → number. These three may also be lists of [label, value].
    facts: {}                  # label → a word or two
    sections: {}               # label → a paragraph
    entries: {}                # marker → a line of a list. Entries with no marker are centred.
    entries_label: ""
    stat_icons: {}             # label → icon
    letter_width: 1            # more for Chinese and Japanese
    details: ""                # more text, under the sections
    tags: []
    keywords: []               # more tags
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
    measure: "{{ piece.width - 6 - 4 * k }}"                 # the width of the words
    margin: "{{ 3 + (1 if full else 2) * k }}"
    head_top: 3.6
    tall: "{{ large_title and titled and not pictured and load < 250 and piece.height > 0.9 * piece.width }}"
    head_height: "{{ (0.27 * piece.height - 1) if tall else (8 if full else 10) * k }}"
    head_end: "{{ head_top + head_height }}"
    head_margin: "{{ margin - 0.8 }}"
    top: "{{ head_end + 3 * k if headed else 3 + 6 * k }}"
    bottom: "{{ 3 + 8 * k if typed else 3 + 5 * k }}"
    gap: "{{ (2.2 if load < 300 else 1.4 if load < 560 else 1) * k }}"

    # What is there to print, and so what sort of card it is.
    numbers: "{{ (stats | items if stats is mapping else stats) | rejectattr(1, 'blank') if stats else [] }}"
    words: "{{ (facts | items if facts is mapping else facts) | rejectattr(1, 'blank') if facts else [] }}"
    paragraphs: >-
      {{ (sections | items if sections is mapping else sections) | rejectattr(1, 'blank') if sections
      else [] }}
    listed: >-
      {{ (entries | items if entries is mapping else entries) | rejectattr(1, 'blank') if entries else [] }}
    tag_sets: >-
      {{ ([['', tags + keywords if keywords else tags]] + tag_groups | items) if tags or keywords
      or tag_groups else [] }}
    tag_count: "{{ tag_sets | map('last') | map('select') | map('length') | sum if tag_sets else 0 }}"
    pictures: "{{ badges | select if badges else [] }}"
    rules: "{{ text | paragraphs }}"
    text_only: "{{ not (paragraphs or listed) and details == '' and flavor == '' }}"
    prose: >-
      {{ rules if text_only
      else ([rules, details, flavor] + (paragraphs + listed) | map('last')) | reject('blank') | join('\n') }}
    letters: >-
      {{ (len(prose) * letter_width + 16 * (prose.count('\n') + prose.count('\\n')) + 21) // 10 * 10
      if prose != '' else 0 }}
    stat_count: "{{ len(numbers) }}"
    fact_count: "{{ len(words) }}"
    strips: "{{ 24 * len(paragraphs) + 12 * len(listed) + (60 if pictures else 0) + tables
                + (34 * ceil(tag_count / 3) + 16 * len(tag_groups) if tag_count else 0) }}"
    tables: "{{ (28 * ceil(fact_count / facts_per_row) if fact_count else 0)
                + (stat_rows * (42 if as_rows else 70) if stat_count else 0) }}"
    # How full the card is, as the number of letters that would leave a poker card as full.
    load: >-
      {{ ceil((letters * 53.5 * k / measure + strips) * 5.5 * k / max(piece.height - 7 - 27 * k, k)) * 10 }}
    # Type cannot shrink as far as a small card does, so that is full sooner.
    pressure: "{{ load / min(k, 1) ** 1.5 }}"
    full: "{{ pressure > (620 if upright else 450) }}"
    # With no room for headings, each label starts its paragraph.
    run_in: "{{ pressure > (760 if upright else 600) }}"
    columns: "{{ (piece.width - side) / (63.5 * k) }}"       # how many cards' widths the words have
    smallest: "{{ 5 if (full or k < 0.85) and picture_at != 'top' else 6 }}"
    is_token: "{{ across < 38 or piece.shape != 'rect' }}"
    # On a small token a number matters more than an emblem.
    wants_emblem: "{{ across >= 30 or not (numbers or cost != '') if is_token else not full }}"
    roomy: "{{ pressure <= 360 }}"
    has_art: "{{ art != '' }}"
    own_picture: "{{ has_art or icon != '' }}"
    shown_icon: "{{ icon if own_picture else title_icon if wants_emblem }}"
    pictured: "{{ has_art or shown_icon != '' or initial != '' and load > 0 and roomy and not is_token }}"
    title_alone: "{{ not (load or pictured) }}"
    text_alone: "{{ not (headed or pictured) and load > 0 and text_only }}"
    heading: "{{ '' if title_alone else title }}"
    titled: "{{ heading != '' }}"
    priced: "{{ cost != '' }}"
    typed: "{{ kind != '' }}"
    headed: "{{ titled or priced }}"
    # Where the picture goes: above the text, beside it, or, on a full card, small beside the title.
    picture_at: >-
      {{ '' if not pictured else 'side' if piece.width > 1.15 * piece.height and 0 < pressure < 440
      else 'head' if headed and (pressure > (500 if upright else 430) if own_picture else not roomy)
      else 'top' }}
    side: "{{ 0.36 * piece.width if picture_at == 'side' else 0 }}"
    spacious: "{{ not (run_in or picture_at == 'top' and has_art) and load > 0 }}"
    airy: "{{ not pictured and load < 330 }}"
    centred: "{{ 'center' if letters < 200 and load < 400 and not paragraphs }}"
    text_size: >-
      {{ 8 * max(k, 1) * text_scale if run_in
      else k * text_scale * (beside_picture if picture_at == 'top' else alone if text_alone
      else under_title) }}
    beside_picture: "{{ 13 if load < 60 else 11.5 if load < 130 else 10 if load < 220 else 9 }}"
    alone: "{{ 27 if load <= 30 else 21 if load < 80 else 18 if load < 150 else 13 if load < 300 else 10 }}"
    under_title: "{{ 19 if load < 50 else 16 if load < 80 else 13.5 if load < 160 else 11.5 if load < 280
                     else 10 if load < 420 else 9 }}"
    line_height: "{{ 1.2 if pressure < 560 else 1.08 }}"
    # Numbers, facts and tags grow into the room that nothing else wants.
    zoom: >-
      {{ k * ((1.25 if load < 110 and not has_art else 1) if pictured else 1 if load > (170 if tall else 230)
      else 1.2 if letters or load > 130 or tag_count > 2 else 1.6 if load > 90 or tag_count else 2.3) }}
    # Numbers stand side by side if their labels can be read so, and otherwise in rows beside their labels.
    labels: "{{ numbers | map('first') | join('\n') }}"
    label_length: "{{ ([''] + labels | lines) | map('length') | max }}"
    label_width: "{{ 1.07 * max(([''] + labels | split) | map('length') | max, label_length / 2 + 1) }}"
    room: "{{ measure * (1 if piece.width <= 1.15 * piece.height or letters > 400 else 0.6) }}"
    most_abreast: "{{ max((room + 1) // max(7.5 * k, label_width + 1.8), 1) }}"
    only_numbers: >-
      {{ not letters and 3 < stat_count < 8 and piece.height > 1.2 * piece.width and label_length > 3 }}
    as_rows: "{{ label_length > 0 and (stat_count > most_abreast or only_numbers) }}"
    stat_rows: >-
      {{ stat_count if as_rows and only_numbers
      else ceil(stat_count / (max((room + 1) // (label_width + 8), 1) if as_rows else most_abreast)) }}
    stats_run_in: "{{ run_in and as_rows and stat_rows > (1 if k < 0.85 else 3) }}"
    stats_per_row: "{{ ceil(stat_count / stat_rows) }}"
    stat_zoom: >-
      {{ max(min(zoom, 4.4 * k * columns / stats_per_row ** 0.9, 0.024 * piece.height / stat_rows), k) }}
    stat_width: >-
      {{ 21 * stat_zoom if not as_rows else '100%' if stats_per_row == 1
      else (100 / stats_per_row) ~ '% - 0.6' }}
    stat_height: >-
      {{ (max((4.6 if full else 5.2) * stat_zoom, 4.4)) if as_rows
      else max((8.5 if full else 9.6 if pictured else 10.5) * stat_zoom, 7.5) }}
    label_size: >-
      {{ max((9 if label_length < 3 else 8 if as_rows and stats_per_row == 1 else 6.4) * stat_zoom, 5.5) }}
    figure_length: "{{ numbers | map('last') | map('string') | map('length') | max }}"
    figure_width: >-
      {{ min(1.9 * k * figure_length + 2.4, 0.5 * room / stats_per_row) if stats_per_row > 1 else 19 * k }}
    figure_box: >-
      {{ ['100% - ' ~ figure_width, '6%', figure_width - 1.2, '88%'] if as_rows
      else ['6%', '7%', '88%', '48%'] }}
    label_box: >-
      {{ [1.2, '3%', '100% - ' ~ (figure_width + 1.2), '94%'] if as_rows else ['3%', '53%', '94%', '45%'] }}
    longest_fact: "{{ words | map('join') | map('length') | max if words else 0 }}"
    facts_per_row: >-
      {{ 2 if 90 * fact_count + letters > 350 and fact_count > 1 and longest_fact * 3 * k < room
      and not only_facts else 1 }}
    # Where facts are all that a card says, they are as large as the longest allows, and stand further apart.
    only_facts: >-
      {{ not (letters or stat_count or has_art or tag_count) and 7 * k * fact_count < piece.height - 42 * k }}
    fact_size: >-
      {{ max(min(13 * k, 5.3 * (measure - side) / (longest_fact + 2)), 10 * k) if only_facts
      else max(8 * (k if facts_per_row > 1 else min(zoom, 1.25 * k)), 6) }}
    fact_gap: >-
      {{ k * (min(12 / fact_count - 0.6, 2.4) if only_facts and not pictured else 1 if load < 200 else 0.5) }}
    picture_least: >-
      {{ '16%' if not own_picture else '46%' if load < 130 else '34%' if load < 240 else '26%' if load < 360
      else '22%' }}
    coin_size: "{{ min((13 if tall else 9.5) * k, head_height) }}"
    # Emoji and other symbols, which sort after the arrows, are as wide as two or three digits.
    cost_length: "{{ len(cost | string) + 1.4 * len(cost | string | reject('number') | select('>', '⇿')) }}"
    cost_size: "{{ coin_size * (1.7 if cost_length < 3 else 1.15 if cost_length < 5 else 0.95) }}"
    cost_width: >-
      {{ coin_size * max(1, min((0.18 if cost_length < 5 else 0.16) * cost_length + 0.4, 2.4)) }}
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
            art: {image: "{{ art }}", if: has_art, fit: auto, radius: 1.5, fill: "{{ pale }}",
                  placeholder: "{{ tone }}", placeholder_icon: "{{ title_icon }}",
                  silhouette: "{{ deep }}"}
            emblem: {use: theme-base-emblem, if: not has_art, size: 76%, color: "{{ deep }}"}
        body:
          box: ["{{ margin + side }}", "{{ top }}", "100% - {{ 2 * margin + side }}",
                "100% - {{ top + bottom }}"]
          gap: "{{ gap }}"
          column:
            art:
              if: picture_at == 'top' and has_art
              min: "{{ picture_least }}"
              group:
                picture: {image: "{{ art }}", fit: auto, focus: [50%, 40%], radius: 1.5, fill: "{{ pale }}",
                          placeholder: "{{ tone }}", placeholder_icon: "{{ title_icon }}",
                          silhouette: "{{ deep }}"}
                frame: false
                icon: {icon: "{{ icon }}", if: icon != '', at: [100% - 6, 100% - 6], size: 9, padding: 1.3,
                       radius: 50%, fill: white, color: "{{ deep }}"}
            emblem:
              if: picture_at == 'top' and not has_art
              min: "{{ picture_least }}"
              # An icon that the designer chose is the card's art, where an emblem only keeps the text company.
              max: "{{ '100%' if not load else (46 if own_picture else 40) * k }}"
              grow: "{{ 24 if own_picture else 8 }}"
              group:
                halo: {shape: circle, size: 96%, fill: "{{ pale }}"}
                disc: false
                icon: {use: theme-base-emblem, size: 62%, color: "{{ tone | deepen(3) }}"}
            above: {group: {}, if: spacious and load < 420 and not (picture_at == 'top' and load > 200)}
            ornament:
              icon: "{{ ornament }}"
              if: ornament != '' and not pictured and 0 < letters < 130 and load < 230
              grow: 20
              max: "{{ 14 * k }}"
              color: "{{ tone | deepen(3) }}"
            name:
              text: "{{ title }}"
              if: title_alone
              grow: 1
              valign: middle
              font: "{{ title_faces }}"
              bold: true
              align: center
              font_size: "{{ k * title_size * (6 if title | string | length < 4 else 1.9) }}"
              line_height: 1.12
              balance: true
              color: "{{ deep }}"
            text:
              text: "{{ rules }}"
              if: rules != ''
              font_size: "{{ text_size }}"
              align: "{{ centred }}"
              balance: "{{ centred != '' }}"
              bullets: "{{ centred == '' }}"
              bold: >-
                {{ (text_alone and load < 150 or (listed or paragraphs and airy) and not titled)
                and '**' not in rules }}
              line_height: "{{ line_height }}"
              paragraph_gap: "{{ 0.15 if full else 0.35 }}"
              min_font_size: "{{ smallest }}"
              warn_below: 6
            list:
              if: listed
              padding: ["{{ 2 * k if rules != '' and not full else 0 }}", 0, 0, 0]
              gap: "{{ (0.5 if full else 1.4) * k }}"
              font_size: >-
                {{ min(text_size, 11 * k * text_scale) if rules != '' or load > 330
                or listed | first | first != '' else 15 * k * text_scale }}
              column:
                label: {text: "{{ entries_label }}", if: entries_label != '' and not full, bold: true,
                        font_size: "{{ 7.5 * k }}", letter_spacing: 0.03, align: center, color: "{{ deep }}"}
                entry:
                  repeat: listed
                  as: [marker, value]
                  gap: "{{ 1.4 * k }}"
                  column:
                    rule: {shape: line, if: not loop.first and load < 330, stroke: "{{ tone | tint(0.6) }}",
                           size: ["{{ '100%' if marker != '' else '50%' }}", 0.2], stroke_width: 0.2}
                    words:
                      gap: "{{ (1 if full else 1.8) * k }}"
                      align: start
                      row:
                        marker: {text: "{{ marker }}", if: marker != '', bold: true, wrap: false,
                                 width: "{{ (3.4 if full else 4.6) * k }}", align: right, min_font_size: 5,
                                 color: "{{ deep }}"}
                        value: {text: "{{ value }}", grow: 1, align: "{{ 'center' if marker == '' }}",
                                line_height: "{{ line_height }}", min_font_size: "{{ smallest }}",
                                warn_below: 6}
            section:
              repeat: "[] if run_in else paragraphs"
              as: [label, value]
              padding: ["{{ 2.4 * k if airy else 0 if label != '' or full else k }}", 0, 0, 0]
              gap: "{{ k if airy else 0.4 }}"
              column:
                head:
                  if: label != ''
                  height: "{{ max((2.8 if load < 420 else 2.3) * k, 2.1) }}"
                  gap: 1.2
                  row:
                    label:
                      text: "{{ label }}"
                      font_size: "{{ max((7.5 if load < 420 else 6.2) * k, 5.5) }}"
                      min_font_size: 5
                      bold: true
                      letter_spacing: 0.03
                      valign: middle
                      color: "{{ deep }}"
                    rule: {shape: line, grow: 1, stroke: "{{ tone | tint(0.55) }}", stroke_width: 0.2}
                text:
                  text: "{{ value | paragraphs }}"
                  font_size: "{{ min(text_size, (12 if airy else 10.5) * k * text_scale) }}"
                  line_height: "{{ line_height }}"
                  bullets: true
                  min_font_size: "{{ smallest }}"
                  warn_below: 6
            lines:
              if: run_in and (paragraphs or words or stats_run_in)
              text: "{% for label, value in paragraphs %}{{ '**' ~ label ~ ':** ' if label != '' }}{{
                     value | paragraphs }}\n{% endfor %}{%
                     for label, value in words + (numbers if stats_run_in else []) %}{{
                     '**' ~ label ~ ':** ' if label != '' }}{{ value }}{{ ' · ' if not loop.last }}{%
                     endfor %}"
              warn_below: 6
              font_size: "{{ text_size }}"
              line_height: 1.05
              paragraph_gap: 0.15
              min_font_size: "{{ smallest }}"
            details: {text: "{{ details }}", if: details != '', font_size: "{{ 8.5 * k * text_scale }}"}
            flavor:
              text: "{{ flavor | paragraphs }}"
              if: flavor != ''
              font_size: "{{ max((7.5 if load > 420 else 8.5 if load > 130 else 9.5) * k * text_scale, 6) }}"
              line_height: "{{ line_height }}"
              italic: true
              min_font_size: "{{ smallest }}"
              align: "{{ centred }}"
              balance: "{{ centred != '' }}"
              color: "{{ ink | tint(0.25) }}"
            tags:
              repeat: tag_sets
              as: [label, given]
              let: {names: "{{ given | select }}"}
              if: names
              gap: "{{ 0.9 * zoom }}"
              column:
                label: {text: "{{ label }}", if: label != '', font_size: "{{ 7 * zoom }}", min_font_size: 5,
                        bold: true, letter_spacing: 0.03, align: center, color: "{{ deep }}"}
                line:
                  repeat: >-
                    names | batch([(43 * k * columns / zoom) // (names | map('length') | max + 4), 1] | max |
                    int)
                  as: some
                  height: "{{ (3.6 if full else 4.4) * zoom }}"
                  gap: 1
                  justify: center
                  row:
                    tag:
                      text: "{{ each }}"
                      repeat: some
                      font_size: "{{ max(7.5 * zoom, 5.5) }}"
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
                        placeholder: "{{ tone }}", silhouette: "{{ deep }}"}
            below: {group: {}, if: spacious and (letters or not (tables or picture_at == 'top'))}
            facts:
              if: fact_count and not run_in
              gap: "{{ fact_gap }}"
              column:
                line:
                  repeat: words | batch(facts_per_row)
                  as: some
                  gap: "{{ 3 * k }}"
                  row:
                    fact:
                      repeat: some
                      as: [label, value]
                      grow: 1
                      gap: "{{ fact_gap }}"
                      column:
                        rule: {shape: line, height: 0.2, stroke: "{{ tone | tint(0.6) }}", stroke_width: 0.15}
                        words:
                          gap: 1.5
                          justify: "{{ 'between' if label != '' else 'center' }}"
                          row:
                            label: {text: "{{ label }}", if: label != '', font_size: "{{ 0.9 * fact_size }}",
                                    min_font_size: 5.5, line_height: 1, valign: middle, bold: true,
                                    color: "{{ deep }}"}
                            value: {text: "{{ value }}", font_size: "{{ fact_size * text_scale }}",
                                    min_font_size: 5.5, line_height: 1, valign: middle, align: right}
            stats:
              if: stat_count and not stats_run_in
              height: "{{ stat_rows * (stat_height + 0.7 * k) - 0.7 * k }}"
              gap: "{{ 0.7 * k }}"
              column:
                line:
                  repeat: numbers | batch(stats_per_row)
                  as: some
                  height: "{{ stat_height }}"
                  gap: 1
                  justify: "{{ 'start' if as_rows else 'center' }}"
                  row:
                    stat:
                      repeat: some
                      as: [label, value]
                      let: {sign: "{{ stat_icons.get(label) if stats_per_row < (3 if as_rows else 5) }}"}
                      grow: 1
                      max: "{{ stat_width }}"
                      group:
                        plate: {shape: rect, fill: "{{ pale }}", radius: 1.5}
                        value:
                          text: "{{ ':' ~ sign ~ ': ' if sign != '' and not as_rows }}{{ value }}"
                          box: "{{ figure_box if label != '' else ['6%', '9%', '88%', '82%'] }}"
                          font: "{{ number_faces }}"
                          font_size: "{{ (10.5 if as_rows else 14) * stat_zoom }}"
                          min_font_size: 4
                          bold: true
                          align: "{{ 'right' if as_rows else 'center' }}"
                          valign: middle
                          wrap: false
                          color: "{{ deep }}"
                        label:
                          text: "{{ ':' ~ sign ~ ': ' if sign != '' and as_rows }}{{ label }}"
                          box: "{{ label_box }}"
                          font_size: "{{ label_size }}"
                          min_font_size: 4.5
                          line_height: 0.92
                          align: "{{ 'left' if as_rows else 'center' }}"
                          valign: middle
            last: {group: {}, if: spacious and not letters and tables and picture_at != 'top'}
        trim: {group: {}}
        head:
          if: headed
          box: ["{{ head_margin }}", "{{ head_top }}", "100% - {{ 2 * head_margin }}", "{{ head_height }}"]
          gap: "{{ 2 * k }}"
          row:
            cost:
              if: priced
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
                art: {image: "{{ art }}", if: art != '', radius: 1.5, placeholder: "{{ tone }}",
                      fill: "{{ pale }}", silhouette: "{{ deep }}"}
                icon: {icon: "{{ shown_icon }}", if: art == '', padding: 1, radius: 1.5, fill: white,
                       color: "{{ deep }}"}
        kind:
          if: typed
          text: "{{ ':' ~ ornament ~ ': ' if ornament != '' }}{{ kind }}"
          box: ["{{ margin }}", "100% - {{ 3.2 + 3.8 * k }}", "100% - {{ 2 * margin }}", "{{ 3.8 * k }}"]
          font_size: "{{ 9 * k }}"
          min_font_size: 3.5
          line_height: 1
          bold: true
          letter_spacing: 0.03
          align: center
          color: "{{ deep }}"

# A part: the card's icon, or else its initial, as large as the box holds it.
theme-base-emblem:
  elements:
    icon: {icon: "{{ shown_icon }}", if: shown_icon != ''}
    initial: {text: "{{ initial }}", if: shown_icon == '', font: "{{ title_faces }}",
              font_size: "{{ 110 * k }}", min_font_size: 1, bold: true, align: center, wrap: false,
              markup: false}
