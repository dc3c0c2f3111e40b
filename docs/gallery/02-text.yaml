title: Text
description: Markup, inline icons, right-to-left scripts and fallback fonts. The last card shrinks to fit.
components:
  notes:
    size: [48, 40]
    layout: note
    items:
      - {font: Fira Sans, text: "Pay **2** :water: to *sail again*.\nRoll ⚀ or ⚅ and gain ★."}
      - {font: Crimson Text, text: "AVATAR: To wander off, affix a waffle."}
      - {font: Fira Sans, text: "שלוף 2 קלפים (או יותר)\nاسحب بطاقة"}
      - {font: Arvo, text: "Each player names a port, then reveals a card. Whoever shows the highest
          unloads first and takes the harbour master's seal until the next storm."}
layouts:
  note:
    elements:
      paper: {shape: rect, fill: "#fbf6e9"}
      words: {text: "{{ text }}", inset: 4, font: "{{ font }}", font_size: 13, valign: middle}
