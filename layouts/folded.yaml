# A figure that stands: fold it over at the top, and fold the two feet outwards or under.
standee:
  size: [26, 96]
  assembly: >-
    Fold each at the middle line with the pictures outwards, glue the halves together above the feet, and fold
    the feet out.
  let:
    title: "{{ name | default('') }}"
    icon: "{{ icon | default('account') }}"
    art: "{{ art | default('') }}"
    accent: "{{ color | default('#24527a') }}"
    title_font: Fira Sans
    foot: "{{ piece.height * 0.125 }}"
  mark: {box: [0, 100% - 6, 100%, 4]}
  elements:
    side:
      repeat: [0, 180]
      rotate: "{{ each }}"
      group:
        ground: {shape: rect, box: [0, 50%, 100%, "50% - {{ foot }}"], fill: "{{ accent | tint(0.85) }}"}
        band: {shape: rect, box: [0, "100% - {{ foot + 7.5 }}", 100%, 7.5], fill: "{{ accent }}"}
        figure:
          box: [2, 50% + 2, 100% - 4, "50% - {{ foot + 10.5 }}"]
          group:
            art: {image: "{{ art }}", if: art, fit: contain}
            icon: {icon: "{{ icon }}", if: not art, color: "{{ accent | deepen(3.5) }}"}
        title:
          text: "{{ title }}"
          box: ["{{ 2 if piece.width < 40 else 3.2 }}", "100% - {{ foot + 7 }}",
                "100% - {{ 4 if piece.width < 40 else 6.4 }}", 6.5]
          font: "{{ title_font }}"
          font_size: 10
          bold: true
          align: center
          line_height: 1
          color: "{{ accent | readable }}"
        crease: {shape: line, box: [0, "100% - {{ foot }}", 100%, 0], stroke: "#555555", stroke_width: 0.2,
                 dash: [1.2, 0.8]}
    ridge: {shape: line, box: [0, 50%, 100%, 0], stroke: "#555555", stroke_width: 0.2, dash: [1.2, 0.8]}

# A box that takes its size from its deck: `with: {deck: "{{ cards }}"}`.
# Cut the solid lines, fold the dashed ones.
tuck-box:
  size: ["{{ glue + 2 * (w + d) + 2 }}", "{{ h + 2 * (d + tuck) + 2 }}"]
  mark: false
  assembly: >-
    Cut the solid outline, fold every dashed line away from the print, glue the tab inside the far side, and
    tuck in the ends.
  let:
    deck: ""
    cards: "{{ count(deck) }}"
    card_width: "{{ deck.width }}"
    card_height: "{{ deck.height }}"
    thickness: 0.3             # of one card; about 0.6 in a sleeve
    title: "{{ game.title }}"
    subtitle: "{{ cards }} cards"
    text: ""                   # for the back of the box
    icon: cards
    accent: "#24527a"
    title_font: Fira Sans
    w: "{{ card_width + 1.5 }}"
    h: "{{ card_height + 1.5 }}"
    d: "{{ max(cards * thickness + 1.5, 6) }}"
    glue: "{{ min(d - 1, 10) }}"
    tuck: "{{ min(14, h / 4) }}"
    flap: "{{ min(d + 4, w / 2 - 1) }}"
    # The creases: side, front, side, back, from left to right, and the top and bottom of those panels.
    x1: "{{ 1 + glue }}"
    x2: "{{ x1 + w }}"
    x3: "{{ x2 + d }}"
    x4: "{{ x3 + w }}"
    x5: "{{ x4 + d }}"
    y1: "{{ 1 + tuck + d }}"
    y2: "{{ y1 + h }}"
    net: >-
      M 1 {{ y1 + 3 }} L {{ x1 }} {{ y1 }} V {{ 1 + tuck }} h 0.6 Q {{ x1 + 0.6 }} 1 {{ x1 + tuck }} 1
      H {{ x2 - tuck }} Q {{ x2 - 0.6 }} 1 {{ x2 - 0.6 }} {{ 1 + tuck }} h 0.6 V {{ y1 }}
      l 1 {{ -flap }} h {{ d - 3 }} L {{ x3 }} {{ y1 }} h {{ w / 2 - 8 }} a 8 6 0 0 0 16 0 H {{ x4 }}
      l 2 {{ -flap }} h {{ d - 3 }} L {{ x5 }} {{ y1 }} V {{ y2 }}
      l -1 {{ flap }} h {{ 3 - d }} L {{ x4 }} {{ y2 }}
      H {{ x3 }} l -2 {{ flap }} h {{ 3 - d }} L {{ x2 }} {{ y2 }} v {{ d }} h -0.6
      q 0 {{ tuck }} {{ 0.6 - tuck }} {{ tuck }} H {{ x1 + tuck }}
      q {{ 0.6 - tuck }} 0 {{ 0.6 - tuck }} {{ -tuck }} h -0.6 V {{ y2 }} L 1 {{ y2 - 3 }} Z
  elements:
    paper: {shape: path, d: "{{ net }}", fill: "{{ accent | tint(0.86) }}"}
    tab: {text: glue, at: ["{{ 1 + glue / 2 + 1 }}", 50%], size: [20, "{{ glue - 2 }}"], rotate: -90,
          font_size: 6, align: center, color: "#555555", silence: [text-near-cut]}
    spine:
      repeat:
        - {x: "{{ x2 + d / 2 }}", turn: 90}
        - {x: "{{ x4 + d / 2 }}", turn: -90}
      at: ["{{ each.x }}", 50%]
      size: ["{{ h }}", "{{ d }}"]
      rotate: "{{ each.turn }}"
      use: tuck-box-edge
    end:
      repeat: ["{{ y1 - d / 2 }}", "{{ y2 + d / 2 }}"]
      at: ["{{ x1 + w / 2 }}", "{{ each }}"]
      size: ["{{ w }}", "{{ d }}"]
      rotate: 180
      use: tuck-box-edge
    front:
      box: ["{{ x3 + 4 }}", "{{ y1 + 9 }}", "{{ w - 8 }}", "{{ h - 15 }}"]
      gap: 3
      color: "{{ accent | deepen(5.5) }}"
      column:
        icon: {icon: "{{ icon }}", min: 30%}
        title: {text: "{{ title }}", font: "{{ title_font }}", font_size: 20, bold: true, align: center,
                line_height: 1.05}
        subtitle: {text: "{{ subtitle }}", align: center}
    rear:
      box: ["{{ x1 + 5 }}", "{{ y1 + 6 }}", "{{ w - 10 }}", "{{ h - 12 }}"]
      gap: 3
      justify: center
      column:
        icon: {icon: "{{ icon }}", max: 35%, color: "{{ accent | tint(0.3) }}"}
        text: {text: "{{ text }}", if: text != '', align: center}
    creases:
      shape: path
      d: >-
        {% for x in [x1, x2, x3, x4] %} M {{ x }} {{ y1 }} V {{ y2 }} {% endfor %}
        {% for y in [y1, y2] %} M {{ x1 }} {{ y }} H {{ x3 }} M {{ x4 }} {{ y }} H {{ x5 }} {% endfor %}
        {% for y in [y1 - d, y2 + d] %} M {{ x1 }} {{ y }} H {{ x2 }} {% endfor %}
      stroke: "#777777"
      stroke_width: 0.2
      dash: [1.5, 1]
    cut: {shape: path, d: "{{ net }}", stroke: "#1a1a1a", stroke_width: 0.25}

# A part of `tuck-box`: one narrow side.
tuck-box-edge:
  elements:
    name:
      text: "{{ title }}"
      fill: "{{ accent }}"
      padding: ["{{ min(d / 5, 2.5) }}", 4]
      font: "{{ title_font }}"
      font_size: 14
      min_font_size: 5
      bold: true
      align: center
      line_height: 1
      color: "{{ accent | readable }}"
      silence: [text-near-cut]
