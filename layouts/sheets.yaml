# A table to write in: a row for each round, and a column for each player.
score-sheet:
  let:
    title: "{{ game.title }}"
    subtitle: Score sheet
    rows: 10                   # a number of rounds, or a list of row names
    columns: 4                 # a number of blank headings for names, or a list of headings
    corner: Round
    totals: [Total]
    note: ""
    icon: ""
    accent: "#24527a"
    title_font: Fira Sans
    row_names: "{{ range(1, rows + 1) if rows is number else rows }}"
    headings: "{{ [''] * columns if columns is number else columns }}"
  elements:
    page:
      inset: 5
      gap: 2.5
      column:
        head:
          height: "{{ min(11, piece.height * 0.09) }}"
          gap: 2.5
          color: "{{ accent | deepen }}"
          row:
            icon: {icon: "{{ icon }}", if: icon}
            title: {text: "{{ title }}", grow: 1, font: "{{ title_font }}", font_size: 20, bold: true,
                    valign: middle}
            subtitle: {text: "{{ subtitle }}", font_size: "{{ min(10, piece.width / 10) }}", valign: middle}
        scores:
          table: "{{ (row_names + totals) | batch(1) }}"
          header: "{{ [corner] + headings }}"
          grow: 1
          widths: "{{ [1 if rows is number else 1.8, 1] if headings | length > 5 else [1] }}"
          align: center
          bold: true
          font_size: 9
          cell_padding: [0.3, 0.6]
          header_fill: "{{ accent | tint(0.8) }}"
          stripe: "{{ accent | tint(0.95) }}"
          rule_color: "{{ accent | tint(0.4) }}"
        note: {text: "{{ note }}", if: note != '', font_size: 8}
