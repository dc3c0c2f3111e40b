title: Outlines, shadows and curves
description: An outline keeps a title clear on any ground. Text follows an arc, a ring or a path.
components:
  banner: {size: [80, 44], layout: banner}
  seal: {size: 44, shape: circle, layout: seal}
  river: {size: [70, 44], layout: river}
layouts:
  banner:
    elements:
      sky: {shape: rect, fill: ["#f7c873", "#d9583b", "#3b2150"]}
      title: {text: Ember Road, box: [6, 5, 68, 20], font: Lilita One, font_size: 32, color: white, curve: 40,
              outline: {color: "#3b2150", width: 0.8}, shadow: {offset: [0, 0.9], color: "#3b2150"}}
      line: {text: "Carry the last :fire: home", box: [6, 30, 68, 8], align: center, font_size: 14, bold: true,
             color: white, shadow: {blur: 0.8}}
  seal:
    font: Cinzel
    color: "#f6e7c1"
    elements:
      wax: {shape: piece, fill: "#7c1f2b"}
      over: {text: Harbour Guild, inset: 3.5, font_size: 13, bold: true, curve: top}
      under: {text: ":star: Sworn :star:", inset: 3.5, font_size: 13, bold: true, curve: bottom}
      emblem: {icon: anchor, size: 19}
  river:
    let: {bed: M4 30 C22 8 40 44 66 16}
    elements:
      land: {shape: rect, fill: "#e9efd8"}
      water: {shape: path, d: "{{ bed }}", box: [0, 2.5, 70, 44], stroke: "#5b9bc9", stroke_width: 2, rounded: true}
      name: {text: The Wandering Water, curve: {d: "{{ bed }}"}, font: Crimson Text, italic: true, font_size: 15,
             letter_spacing: 0.06, color: "#1d4e75", outline: white}
