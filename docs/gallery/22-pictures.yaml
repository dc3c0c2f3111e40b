title: Picture tools
description: One SVG file, cropped, mirrored, tinted, faded and masked, and one part of it by its id.
components:
  sampler: {size: [150, 78], layout: tools}
layouts:
  tools:
    let: {art: art/phoenix.svg}
    elements:
      colours:
        box: [5, 5, 140, 32]
        gap: 3
        row:
          flipped: {image: "{{ art }}", zoom: 3, focus: [52%, 21%], flip: horizontal, radius: 2}
          tinted: {image: "{{ art }}", tint: "#5a2a0a", radius: 2}
          two_tones: {image: "{{ art }}", tint: [midnightblue, aquamarine], radius: 2}
          faded: {image: "{{ art }}", fade: bottom}
          vignette: {image: "{{ art }}", zoom: 1.3, focus: [50%, 10%], fade: round}
      shapes:
        box: [5, 44, 140, 27]
        gap: 3
        row:
          seal: {image: "{{ art }}", size: 25.6, focus: [50%, 0%], stroke: goldenrod, stroke_width: 8px,
                 mask: {shape: star, sides: 16, inner: 0.86}}
          crest: {image: "{{ art }}", focus: [50%, 0%], mask: {icon: shield}, stroke: navy, stroke_width: 1}
          scrap: {image: "{{ art }}", focus: [50%, 0%], mask: art/symbols.svg#flame, stroke: black}
          part: {image: "{{ art }}#bird", fit: contain}
          link: {qr: "https://example.org/rules", color: "#251447"}
