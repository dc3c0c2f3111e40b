// Every face or back at once. A click opens one, large.

import { refusal, use } from "../core/client.js";
import { h } from "../core/dom.js";
import { chooseComponent, lastGood } from "../core/game.js";
import { set, state } from "../core/state.js";
import { button, checkbox, empty, finder, segments, tool, variantMenus, waiting } from "../parts/controls.js";
import { glyph } from "../parts/glyphs.js";
import { picture } from "../parts/pictures.js";

export function galleryScreen() {
  const { options, find, faulty, guides, page } = state;
  const back = state.view === "backs";
  const gallery = use("gallery", { options, find, faulty, guides, page, back, good: lastGood() }, { checked: true });
  /** @type {(figure: Figure, component?: string) => void} */
  const open = ({ index }, component = "") => {
    chooseComponent(component);
    set({ view: "design", index, back });
  };
  const clear = (find || faulty) && button("Show them all", () => set({ find: "", faulty: false }));
  return [
    h(
      "div.toolbar",
      null,
      segments(
        "Side",
        state.view,
        [
          ["faces", "Faces"],
          ["backs", "Backs"],
        ],
        (view) => set({ view, page: 1 }),
      ),
      variantMenus(),
      finder(),
      guidesBox(),
      h("span.spacer"),
      gallery?.groups.length ? [h("p.muted", null, gallery.summary), pager(gallery)] : null,
    ),
    !gallery
      ? waiting(refusal("gallery") ?? "Laying out the pieces…")
      : gallery.groups.length
        ? figures(gallery, open)
        : empty(gallery.summary, clear),
  ];
}

export const guidesBox = () => checkbox("Trim and safe lines", state.guides, (guides) => set({ guides }));

/** @param {Gallery} gallery */
export function pager({ page, pages }) {
  return (
    pages > 1 &&
    h(
      "nav.cluster",
      { "aria-label": "More pictures" },
      tool("left", "Earlier pictures", () => set({ page: page - 1 }), { disabled: page === 1 }),
      `${page} of ${pages}`,
      tool("right", "Later pictures", () => set({ page: page + 1 }), { disabled: page === pages }),
    )
  );
}

/** @type {(gallery: Gallery, open: (figure: Figure, component?: string) => void) => VNode} */
export function figures({ groups, page }, open) {
  const sections = groups.map(({ component, title, figures: some }) => {
    const each = some.map((figure) =>
      h(
        "figure",
        { style: `--mm: ${figure.picture.width}`, class: figure.fault },
        h(
          "button",
          { type: "button", onclick: () => open(figure, component) },
          picture(figure.picture, figure.caption),
        ),
        h(
          "figcaption",
          null,
          figure.fault && [glyph(figure.fault), h("span.unseen", null, `${figure.fault}: `)],
          h("span", { dir: "auto" }, figure.caption),
          " ",
          h("span.muted", null, figure.note),
        ),
      ),
    );
    return h("section", { key: component ?? "" }, title && h("h2", null, title), h("div.figures", null, each));
  });
  return h("div.gallery", { key: `page ${page}` }, sections);
}
