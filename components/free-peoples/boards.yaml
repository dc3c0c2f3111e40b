# The map, the four tracks and the journey log.

map:
  font: Marcellus
  color: "{{ ink }}"
  elements:
    land: {image: map.svg, fit: stretch}
    territory:
      repeat: territories
      as: land
      let:
        site: "{{ land.site }}"
        owner: "{{ select(factions, name=land.faction) | first if land.faction }}"
        realm: "{{ realms[owner.player] if owner }}"
      at: ["{{ land.x }}", "{{ land.y }}"]
      size: [46, 36]
      justify: center
      gap: 0.7
      color: "{{ realm.color | shade(0.25) if owner else ink }}"
      column:
        site: {icon: "{{ sites[site] }}", if: site, height: "{{ 9 if site == 'stronghold' else 13 }}"}
        name: {text: "{{ land.name | upper if site == 'capital' else land.name }}", font_size: 14,
               align: center, wrap: false}
        facts:
          if: owner
          height: 5.4
          justify: center
          gap: 1.6
          row:
            seat: {icon: "{{ realm.icon }}"}
            gold: {use: coin, if: land.gold, size: 5.4, font_size: 10, with: {value: "{{ land.gold }}"}}
            home: {icon: home-variant, if: owner.home == land.name}
        army:
          if: owner and land.army
          text: "{{ land.army }} :{{ owner.icon }}:
                 {{ owner.short | default(owner.name) }}{{ '\n+ ' ~ land.captain if land.captain }}"
          font: Crimson Text
          font_size: 12
          line_height: 1
          align: center
    sea: {text: The Great Sea, box: [7, 212, 62, 20], font: Crimson Text, italic: true, font_size: 22,
          letter_spacing: 0.12, curve: 60, color: "#4d7c94"}
    compass:
      at: [38, 272]
      size: 34
      group:
        ring: {shape: circle, size: 21, stroke: "#4d7c94", stroke_width: 0.5}
        minor: {shape: star, sides: 4, inner: 0.25, size: 24, rotate: 45, fill: "#9fc4d5"}
        major: {shape: star, sides: 4, inner: 0.18, fill: "#3f6478"}
        north: {text: N, at: [50%, -4], size: 7, font_size: 14, align: center, color: "#3f6478"}
    cartouche:
      box: [9, 314, 152, 62]
      fill: "{{ paper }}"
      stroke: "{{ ink }}"
      stroke_width: 0.6
      padding: [3.5, 5]
      justify: between
      column:
        title: {text: "{{ game.title }}", font_size: 25, align: center}
        credit: {text: "An unofficial fan game by {{ game.designers }}", font: Crimson Text, italic: true,
                 font_size: 11, align: center}
        rule: {shape: line, stroke: "{{ coin | shade }}"}
        key:
          gap: 4
          font: Crimson Text
          font_size: 10.5
          row:
            marks:
              grow: 3
              line_height: 1.25
              text: |
                :castle: **Capital** and :chess-rook: **stronghold:** these have walls.
                :image-filter-hdr: No one crosses a border of mountains.
                Rivers, woods and hills are only scenery.
                A coin is the gold that a territory pays each turn.
                **5 :eye: Mordor** is the army that starts there.
                :home-variant: marks the **home** where a faction musters.
                Counters read **move · combat · health**.
            side:
              repeat: sharing | keys
              width: 28
              justify: between
              column:
                side: {text: "**{{ each }}**"}
                seat:
                  repeat: "select(seats, side=each)"
                  as: seat
                  text: ":{{ realms[seat.player].icon }}: {{ seat.player }}"
                  color: "{{ realms[seat.player].color }}"
                  wrap: false

track-panel:
  let: {hue: "{{ color }}"}
  font: Marcellus
  color: "{{ hue }}"
  elements:
    title: {text: ":{{ icon }}: {{ name }}", box: [6, 4, 100, 8], font_size: 19, valign: middle}
    spaces:
      track: line
      spaces: "{{ spaces }}"
      box: [6, 14, 100% - 12, 31]
      gap: 1.5
      radius: 2
      numbers: false
      stroke: "{{ hue }}"
      fill: "{{ hue | tint(0.98 - cell.index * 0.025) }}"
    text: {text: "{{ text }}", box: [6, 47, 100% - 12, 15], font: Crimson Text, font_size: 10.5,
           line_height: 1.1, valign: middle, color: "{{ ink }}"}

concealment-track:
  extends: track-panel
  elements:
    spaces:
      cell:
        die: {icon: "dice-{{ cell.value }}", box: [0, 3, 100%, 17]}
        label: {text: "{{ 'Start\n' if cell.index == 1 }}Search {{ cell.value }}", box: [0, 21, 100%, 8.5],
                font_size: 10, align: center}

fellowship-track:
  extends: track-panel
  elements:
    spaces:
      spaces: "{{ companions | list }}"
      fill: "{{ hue | tint(0.92) }}"
      cell:
        icon: {icon: "{{ cell.value.icon }}", box: [0, 5, 100%, 12], color: "{{ hue | tint(0.4) }}"}
        label: {text: "{{ cell.value.name }}", box: [0, 22, 100%, 6], font_size: 11, align: center}

mt-doom-track:
  extends: track-panel
  elements:
    spaces:
      cell:
        slope: {shape: polygon, view: [1, 5], box: [0, 0, 100%, 23], fill: "{{ hue | tint(0.6) }}",
                points: [[0, "{{ 6 - cell.index }}"], [1, "{{ 5 - cell.index }}"], [1, 5], [0, 5]]}
        step: {icon: "{{ 'fire' if cell.last else 'hiking' }}", box: [0, 4, 100%, 17]}
        label: {text: "{{ cell.value }}", box: [0, 24, 100%, 6], font_size: 12, align: center}

corruption-track:
  extends: track-panel
  elements:
    spaces:
      track: rows
      columns: "{{ ceil(spaces / 2) }}"
      box: [6, 13.5, 100% - 12, 37.5]
      cell:
        number: {text: "{{ cell.index }}", if: not cell.last, font_size: 22, align: center}
        note: {text: "{{ 'Start' if cell.index == 1 else 'If subdued' }}",
               if: "cell.index in [1, spaces - 2]", box: [0, 13.2, 100%, 4], font_size: 9, align: center}
        wraith: {text: "{{ cell.index }} :wraith:\nRingwraith", if: cell.last, fill: "{{ hue }}", radius: 2,
                 color: white, font_size: 14, align: center}
    text: {box: [6, 52.5, 100% - 12, 9.5]}

journal:
  font: Marcellus
  color: "{{ ink }}"
  elements:
    title: {text: ":book-open-page-variant: Journey log", box: [6, 5, 70, 8], font_size: 19, valign: middle}
    note:
      text: "For the Free Peoples' eyes only. One table a game; each starts in Rivendell."
      box: [66, 5, 124, 8]
      font: Crimson Text
      italic: true
      font_size: 10.5
      align: right
      valign: middle
    games:
      box: [6, 16, 100% - 12, 100% - 22]
      gap: 5
      row:
        log:
          repeat: 2
          grow: 1
          table: 14
          columns: {Turn: "{{ row }}", Passes through: "", Ends in: ""}
          widths: [1, 3, 3]
          align: center
          header_fill: "{{ coin | tint(0.6) }}"
          header_color: "{{ ink }}"
