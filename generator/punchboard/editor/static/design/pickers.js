// Choosing by sight: colours, fonts, icons and themes.

import { known, use } from "../core/client.js";
import { h } from "../core/dom.js";
import { edit } from "../core/edits.js";
import { set, state } from "../core/state.js";
import { button, captioned, checkbox, field, input, select, waiting } from "../parts/controls.js";
import { openDialog } from "../parts/dialogs.js";
import { addFiles, chooseFiles } from "../parts/files.js";
import { glyph } from "../parts/glyphs.js";
import { drawing, picture } from "../parts/pictures.js";

/** Each hue dark, full and pale. */
const COLORS = {
  grey: ["#1a1a1a", "#6b7280", "#ffffff"],
  red: ["#7f1d1d", "#c62f3a", "#fbe3e3"],
  orange: ["#7c3a10", "#e0701a", "#fde9d5"],
  yellow: ["#7a5c00", "#f2b825", "#fdf3cf"],
  green: ["#14502f", "#2c9158", "#dff3e5"],
  teal: ["#0b4a52", "#12909e", "#d9f2f4"],
  blue: ["#16386b", "#2a6fd0", "#dfeafb"],
  purple: ["#40266e", "#7a4fc4", "#ebe3f9"],
  pink: ["#741a4a", "#d03f8b", "#fbe1ee"],
};

/** @type {(label: string, shown: Child, open: () => void) => VNode} */
export function pickerButton(label, shown, open) {
  return h(
    "button.picker",
    { type: "button", onclick: open },
    h("span.unseen", null, `${label}: `),
    h("span.picked", null, shown),
    glyph("down"),
  );
}

/**
 * @param {string} label
 * @param {Property | undefined} shown
 * @param {(how: Entries) => unknown} change
 * @param {"none" | "usual" | null} without What else it may be than a colour.
 * @param {Piece["columns"]} columns Those that it may be taken from.
 */
export function colorButton(label, shown, change, without, columns = []) {
  const hex = typeof shown?.value === "string" ? shown.value : "";
  const name = columns.find(([column]) => column === shown?.column)?.[1] ?? (hex || "None");
  const swatch = h("i.swatch", { class: !hex && "none", style: hex && `background: ${hex}` });
  /** @param {() => void} close */
  const others = (close) => {
    /** @param {Entries} how */
    const take = (how) => [close(), change(how)];
    const sources = [["", "No column"], ...columns];
    return [
      columns.length > 0 &&
        field(
          "Or take it from a column",
          select(shown?.column ?? "", sources, (column) => take(column ? { column } : { value: hex })),
        ),
      without &&
        button(without === "none" ? "No colour" : "As the design has it", () =>
          take(without === "none" ? { value: "none" } : {}),
        ),
    ];
  };
  return pickerButton(label, [swatch, name], () => chooseColor(label, hex, (value) => change({ value }), others));
}

/**
 * It stays open beside the piece, so that several can be tried.
 * @type {(title: string, current: string, chosen: (color: string) => unknown, others?: (close: () => void) => Child) => void}
 */
export function chooseColor(title, current, chosen, others) {
  const used = known("piece")?.colors ?? [];
  let color = current;
  /** @param {string} value */
  const take = (value) => {
    color = value;
    chosen(value);
  };
  /** @type {(value: string, name: string) => VNode} */
  const swatch = (value, name) =>
    h("button", {
      type: "button",
      "aria-label": name,
      title: name,
      "aria-pressed": value === color,
      style: `background: ${value}`,
      onclick: () => take(value),
    });
  /** @param {() => void} close */
  const content = (close) => {
    const shades = ["Dark", "Full", "Pale"].map((shade, row) =>
      Object.entries(COLORS).map(([hue, values]) =>
        swatch(values[row], values[row] === "#ffffff" ? "White" : `${shade} ${hue}`),
      ),
    );
    const own = used.map((value) => swatch(value, value));
    return h(
      "div.stack",
      null,
      h("div.swatches", null, shades),
      own.length > 0 && captioned("On this piece", h("div.swatches", null, own)),
      h(
        "div.pair",
        null,
        field("Mix your own", input(/^#[0-9a-f]{6}$/i.test(color) ? color : "#ffffff", take, { type: "color" })),
        field("Name or code", input(color, take, { spellcheck: "false" })),
      ),
      others?.(close),
      button("Done", close, { class: "strong" }),
    );
  };
  openDialog({ title, content, beside: true });
}

/** `target` is the element that takes a font of one's own. @type {(current: string, chosen: (name: string) => unknown, target?: Entries) => void} */
export function chooseFont(current, chosen, target) {
  let font = current;
  /** @param {string} name */
  const take = (name) => {
    font = name;
    chosen(name);
  };
  /** @param {() => void} close */
  const content = (close) => {
    const fonts = use("fonts")?.fonts.map(([name, svg]) =>
      h(
        "button",
        { type: "button", "aria-label": name, "aria-pressed": name === font, onclick: () => take(name) },
        drawing(svg),
      ),
    );
    const own = () => chooseFiles(".ttf,.otf", (files) => [close(), addFiles(files, target)]);
    return h(
      "div.stack",
      null,
      fonts ? h("div.font-choices", null, fonts) : waiting(),
      button("Add a font of your own", own, { glyph: "upload" }),
      button("Done", close, { class: "strong" }),
    );
  };
  openDialog({ title: "Choose a font", content, beside: true });
}

/** @param {(name: string) => unknown} chosen */
export function chooseIcon(chosen) {
  let find = "";
  /** @param {() => void} close */
  const content = (close) => {
    const found = use("icons", { find });
    /** @type {Props} */
    const props = {
      type: "search",
      "aria-label": "Find an icon",
      placeholder: "Find among 7,000 icons: sword, tree, coin…",
      autofocus: true,
      oninput: (event) => {
        find = event.currentTarget.value;
        set();
      },
    };
    const icons = found?.icons.map(([name, svg]) =>
      h(
        "button",
        { key: name, type: "button", onclick: () => [close(), chosen(name)] },
        drawing(svg),
        h("span", null, name.replaceAll("-", " ")),
      ),
    );
    const note = found?.more
      ? `And ${found.more} more. Add a word to narrow them down.`
      : icons?.length === 0 && "No icon has that name. Try a simpler word, in English.";
    return h(
      "div.stack",
      null,
      h("div.finder", null, glyph("find"), h("input", props)),
      icons ? h("div.icon-choices", null, icons) : waiting(),
      h("p.muted", null, note),
    );
  };
  openDialog({ title: "Choose an icon", content, wide: true });
}

export function chooseTheme() {
  const themed = known("game")?.components.filter(({ theme }) => theme) ?? [];
  const others = themed.some(({ name }) => name !== state.component);
  // Components that match are likely meant to go on matching.
  const reach = {
    all: new Set(themed.map(({ theme }) => theme)).size === 1 && themed.some(({ name }) => name === state.component),
  };
  /** @param {() => void} close */
  const content = (close) => {
    const component = known("game")?.components.find(({ name }) => name === state.component);
    const themes = use("themes", { component: state.component, index: known("piece")?.index })?.themes;
    const choices = themes?.map(({ name, title, description, picture: shown }) => {
      const props = {
        type: "button",
        "aria-pressed": component?.theme === name,
        onclick: () => [close(), edit("set-component", { theme: name, ...reach })],
      };
      return h(
        "button.tile",
        props,
        h("span.tile-picture", null, shown && picture(shown, "")),
        h("b", null, title),
        h("small", null, description),
      );
    });
    if (!choices) return waiting("Drawing your piece in each theme…");
    const tick = checkbox("Also for the other components that have a theme", reach.all, (all) =>
      Object.assign(reach, { all }),
    );
    return h("div.stack", null, h("div.tiles", null, choices), others && tick);
  };
  openDialog({ title: "Choose a theme", content, wide: true });
}
