# Both sides of the board: the field on the left, and the invader chart and the tracks on the right.
board:
  let:
    tiling: square
    seating: 2 or 4 players
    pale: "{{ space | tint(0.89) }}"
    rings: ["{{ space }}", "{{ pale }}", white, "{{ pale }}", white, "{{ pale }}"]      # from the middle out
  color: "{{ space }}"
  elements:
    field:
      box: [3, 3, 258, 258]
      group:
        cells:
          grid: "{{ tiling }}"
          cells: "{{ maps[tiling] }}"
          fill: "{{ pilots[cell.value].color | tint(0.8) if cell.value in pilots else rings[cell.ring] }}"
          stroke: "{{ space | tint(0.5) }}"
          stroke_width: 0.35
          cell:
            home: {text: "{{ cell.value }}", if: cell.value in pilots, font: Chakra Petch, bold: true,
                   font_size: 26, align: center, color: "{{ pilots[cell.value].color }}"}
            rock: {icon: asteroid, if: cell.value == 'o', size: 55%, color: "{{ space | tint(0.62) }}"}
            wormhole: {icon: wormhole, if: cell.value == '@', size: 88%, color: "{{ neon }}"}
            ring:
              text: "{{ cell.value }}\n:arrow-{{ 'right' if cell.row < 6 else 'left' }}-thick:"
              if: cell.value is number
              font: Chakra Petch
              font_size: 15
              line_height: 1
              align: center
              color: "{{ space | tint(0.35) }}"
        raider:                        # the hexagon leaves its corners free
          if: tiling == 'hex'
          repeat:
            - {at: [22, 30], kind: "{{ fleet.D }}"}
            - {at: [236, 30], kind: "{{ fleet.F }}"}
            - {at: [22, 228], kind: "{{ fleet.B }}"}
            - {at: [236, 228], kind: "{{ fleet.L }}"}
          icon: "{{ each.kind.icon }}"
          at: "{{ each.at }}"
          size: 24
          color: "{{ each.kind.color | tint(0.6) }}"
    banner: {shape: rect, box: [265, 0, 109, 30], fill: "{{ space }}"}
    title: {text: WORMHOLE, box: [269, 6, 101, 13], font: Orbitron, bold: true, font_size: 36, align: center,
            color: "{{ neon }}"}
    seating: {text: "{{ seating | upper }}", box: [269, 20, 101, 6], font: Orbitron, font_size: 11,
              letter_spacing: 0.15, align: center, color: white}
    panel:
      box: [266, 33, 104, 227]
      gap: 1.6
      column:
        invader:
          repeat: fleet | values
          grow: 1
          fill: "{{ each.color | tint(0.92) }}"
          color: "{{ each.color }}"
          group:
            die: {icon: "dice-{{ loop.index }}", at: [7, 50%], size: 11}
            sprite: {icon: "{{ each.icon }}", at: [21.5, 50%], size: 14}
            name: {text: "{{ each.type | upper }}", box: [32, 2, 52, 4.5], font: Orbitron, bold: true,
                   font_size: 11}
            orders: {text: "**Move** {{ each.move }}\n**Attack** {{ each.attack }}", box: [32, 7.5, 59, 12.5],
                     font_size: 9.5, color: "#222222", paragraph_gap: 0.15}
            strength: {text: "{{ each.strength }}", box: [100% - 12, 0, 12, 100%], font: Chakra Petch,
                       bold: true, font_size: 24, align: center, fill: "{{ each.color }}", color: white}
        key:
          font_size: 9
          color: "#222222"
          padding: [1, 0]
          paragraph_gap: 0.2
          text: >-
            **Orbit:** to the next free cell of its ring, clockwise. **Advance:** to a free neighbour in the
            next ring out, or land from ring 5. **Quarry:** the ship of the player on your left. **To hit:**
            two dice above the target's strength (an invader's is at right; a ship's is {{ ship.strength }}).
        waves:
          height: 17.3
          group:
            label: {text: "WAVE :arrow-right-thick:\nROUND :arrow-down-thick:", box: [0, 0, 46, 100%],
                    font: Orbitron, bold: true, font_size: 13, line_height: 1.4, valign: middle, align: right}
            track:
              grid: rect
              cells: [[I, II, III]]
              box: [50%, 0, 50%, 100%]
              fill: "{{ neon | tint(0.55) }}"
              stroke: "{{ space }}"
              cell:
                number: {text: "{{ cell.value }}", font: Orbitron, bold: true, font_size: 18, align: center}
        round_track:
          height: 52
          grid: rect
          columns: 6
          rows: 3
          stroke: "{{ space }}"
          cell:
            number: {text: "{{ cell.index }}", box: [0, 0.3, 100%, 7.4], font: Chakra Petch, font_size: 16,
                     align: center}
            short:
              text: "Short {{ '4' if cell.index == rounds.short.get(4) else '3, 6' }}:account:"
              if: cell.index in rounds.short | values
              box: [0, 100% - 9.7, 100%, 4.2]
              font_size: 8
              align: center
              fill: "{{ neon | tint(0.55) }}"
            last:
              text: "Last for {{ cell.index // 3 }}:account:"
              if: cell.index in rounds.full | values
              box: [0, 100% - 5.5, 100%, 5.5]
              font_size: 8
              align: center
              fill: "{{ space }}"
              color: white

hex-board:
  extends: board
  let: {tiling: hex, seating: "3 or 6 players"}
