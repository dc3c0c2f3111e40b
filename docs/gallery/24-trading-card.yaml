title: A trading card
description: Full-bleed art, a fade, an outlined title, cost symbols, keywords and a set mark.
icons: art/symbols.svg
styles:
  keyword: {bold: true, small_caps: true, color: "#ffd36b"}
symbols:
  "{F}": ":symbols-fire:"
  "{S}": ":symbols-sun:"
  Soaring: "[Soaring]{keyword}"
  Rekindle: "[Rekindle]{keyword}"
components:
  cards:
    layout: creature
    items:
      - {name: Dawn Phoenix, cost: "{F}{F}{S}", kind: Mythic Firebird, attack: 5, life: 4, art: art/phoenix,
         rules: "Soaring. Scorch 2 when she arrives.\nRekindle {F}{S}: Rise from the ashes.",
         flavour: Every morning is one of her funerals.}
layouts:
  gem:
    let: {value: 0, cut: circle, hue: [white, black]}
    elements:
      stone: {shape: "{{ cut }}", fill: {radial: "{{ hue }}"}, stroke: "#f0c35c", stroke_width: 0.45}
      value: {text: "{{ value }}", font: Cinzel, bold: true, font_size: 13, align: center, color: white}
  creature:
    font: Crimson Text
    color: "#fff4e0"
    let: {gold: "#f0c35c", night: "#150b26", ruby: ["#e2472b", "#7c1022"], jade: ["#1a8c90", "#0d3c55"]}
    elements:
      ground: {shape: rect, fill: "{{ night }}"}
      art: {image: "{{ art }}", bleed: 3, fade: {bottom: 30}}
      title: {text: "{{ name }}", box: [5, 3.5, 40, 7], valign: middle, font: Cinzel, bold: true,
              font_size: 13, outline: {color: "#8a1240", width: 0.35}, shadow: {offset: [0, 0.4]}}
      cost: {text: "{{ cost }}", box: [43, 3.5, 15.5, 7], align: right, valign: middle, font_size: 12}
      panel: {shape: rect, box: [5, 61.5, 100% - 10, 19.5], radius: 1.5, fill: ["#3a1650", "{{ night }}"],
              stroke: "{{ gold }}"}
      banner: {shape: polygon, box: [10, 59, 100% - 20, 5], fill: ["#fff0bd", "{{ gold }}", "#b97a22"],
               view: [20, 2], points: [[0, 1], [1, 0], [19, 0], [20, 1], [19, 2], [1, 2]]}
      kind: {text: "{{ kind }}", box: [13, 59, 100% - 26, 5], align: center, font: Cinzel, bold: true,
             font_size: 8, letter_spacing: 0.06, color: "{{ night }}"}
      words:
        box: [6.5, 64.8, 100% - 13, 13.2]
        justify: evenly
        column:
          rules: {text: "{{ rules }}", font_size: 8.5, paragraph_gap: 0.1, align: center}
          flavour: {text: "{{ flavour }}", font_size: 7.5, italic: true, align: center, color: "#d9b8d6"}
      attack: {use: gem, at: [7.5, 81], size: [8, 9],
               with: {value: "{{ attack }}", hue: "{{ ruby }}", cut: hex}}
      life: {use: gem, at: [100% - 7.5, 81], size: 8.4, with: {value: "{{ life }}", hue: "{{ jade }}"}}
      set: {icon: symbols-set, at: [50%, 80.6], size: 5.5}
      number: {text: "DAWN · {{ piece.number }}", box: [13, 82, 15, 3], font_size: 6, color: "#b9a3c9"}
