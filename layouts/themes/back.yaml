# A part: the words on a theme's back. As a component's `back`, this name stands for the back of its theme.
theme-back:
  let:
    back_title: "{{ back_title }}"
    back_subtitle: "{{ back_subtitle }}"
    back_text: "{{ back_text }}"
    back_icon: "{{ back_icon }}"
    back_accent: "{{ back_accent }}"
  elements:
    words:
      size: "{{ plaque }}"
      justify: center
      gap: "{{ 2 * k }}"
      column:
        icon: {icon: "{{ back_icon }}", if: back_icon != '' and back_text == '', max: "{{ 16 * k }}"}
        title:
          text: "{{ back_title }}"
          if: back_text == '' and not (is_token and back_icon != '')
          bold: true
          font: "{{ title_faces }}"
          font_size: "{{ 1.55 * title_size * k }}"
          min_font_size: 3
          line_height: 1.08
          align: center
          balance: true
        subtitle:
          text: "{{ back_subtitle }}"
          if: back_subtitle != '' and back_text == '' and not is_token
          font_size: "{{ 8 * k }}"
          min_font_size: 4
          bold: true
          letter_spacing: 0.03
          align: center
        text:
          if: back_text != ''
          let: {letters: "{{ back_text | string | length }}"}
          text: "{{ back_text }}"
          font_size: >-
            {{ k * text_scale * (48 if letters < 5 else 20 if letters < 40 else 15 if letters < 110 else 11)
            }}
          min_font_size: 5
          bold: "{{ letters < 110 and '**' not in back_text | string }}"
          align: "{{ 'center' if letters < 260 }}"
          balance: "{{ letters < 260 }}"
          color: "{{ ink if letters >= 110 }}"
          paragraph_gap: 0.25
