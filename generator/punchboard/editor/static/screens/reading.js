// How a table was read: its sheets, what each column is on the piece, and the rows that are left out.

import { refusal, use } from "../core/client.js";
import { h } from "../core/dom.js";
import { edit } from "../core/edits.js";
import { chooseComponent, counted, show, titled, usePiece } from "../core/game.js";
import { editable, state } from "../core/state.js";
import { chooseTheme } from "../design/pickers.js";
import { button, checkbox, section, select, waiting } from "../parts/controls.js";
import { componentMenu } from "../parts/shell.js";
import { sidePiece } from "../parts/side-piece.js";

/** Each role in a word, and as a choice. @type {Record<string, string[]>} */
export const ROLE_NAMES = {
  title: ["Title", "Title"],
  count: ["Copies", "Number of copies"],
  cost: ["Cost", "Cost, in the corner"],
  type: ["Type", "Type of card"],
  text: ["Text", "Rules text"],
  flavor: ["Flavour", "Flavour text, in italics"],
  art: ["Picture", "Picture"],
  icon: ["Icon", "Icon"],
  color: ["Colour", "Colour"],
  stat: ["Number", "Number, with its label"],
  line: ["Detail", "Detail, with its label"],
  front: ["Front", "Finished picture of the front"],
  back: ["Back", "Finished picture of the back"],
  "back-text": ["On the back", "Text on the back"],
  none: ["Not printed", "Not printed"],
};

const OWN_DESIGN = "They have a design of their own, which decides where each column is printed.";

/** @param {Game} game */
export function readingScreen(game) {
  const reading = use("reading", { component: state.component });
  const component = game.components.find(({ name }) => name === state.component);
  const counts =
    component && `${counted(component.rows, "row gives", "rows give")} ${counted(component.copies, "piece")}.`;
  const head = h(
    "div.reading-head",
    null,
    h(
      "div",
      null,
      h("h2", null, "Here is how your table was read"),
      h(
        "p.muted",
        null,
        counts,
        " ",
        reading?.themed === false ? OWN_DESIGN : "Change whatever is wrong, and the piece follows.",
      ),
    ),
    h(
      "div.cluster",
      null,
      editable() && button("Theme", chooseTheme, { glyph: "design" }),
      button("Looks right", () => show("table"), { class: "strong", glyph: "tick" }),
    ),
  );
  const body = reading
    ? [sheets(reading), game.components.length > 1 && componentMenu(game), columns(reading), leftOut(reading)]
    : waiting(refusal("reading"));
  return h(
    "div.split",
    null,
    h("div.reading", null, head, h("div.reading-body", null, body)),
    sidePiece(usePiece(), true),
  );
}

/** @param {Reading} reading */
function sheets({ sheets: all }) {
  /** @type {(sheet: string, ticked: boolean) => Promise<void>} */
  const tick = async (sheet, ticked) => {
    const outcome = await edit("tick-sheet", { sheet, ticked });
    if (outcome?.component) chooseComponent(outcome.component);
  };
  const boxes = all.map(({ name, rows, component }) =>
    checkbox([h("b", null, name), " ", h("span.muted", null, counted(rows, "row"))], component !== null, (ticked) =>
      tick(name, ticked),
    ),
  );
  return all.length > 0 && section("Sheets to print", h("div.sheet-ticks", null, boxes));
}

/** @param {Reading} reading */
function columns({ columns: all, roles, header }) {
  const choices = roles.map((role) => [role, ROLE_NAMES[role]?.[1] ?? titled(role)]);
  const rows = all.map(({ field, heading, role, why, samples }) =>
    h(
      "li",
      { key: field, class: role === "none" && "unprinted" },
      h(
        "div",
        null,
        h("b", { dir: "auto" }, heading),
        h("p.samples", { dir: "auto" }, samples.join("  ·  ") || "Empty"),
        why && h("p.hint", null, why),
      ),
      select(role, choices, (chosen) => edit("set-role", { field, role: chosen }), {
        "aria-label": `What “${heading}” is`,
      }),
    ),
  );
  return section("What each column is", header !== null && headerMenu(header), h("ul.listing", null, rows));
}

/** @param {number} header */
function headerMenu(header) {
  const lines = Array.from({ length: Math.max(header, 12) }, (_, index) => [`${index + 1}`, `In row ${index + 1}`]);
  const change = (/** @type {string} */ line) => edit("set-header", { line: Number(line) });
  const menu = select(`${header}`, [["0", "There are none"], ...lines], change);
  return h("label.field.inline", null, h("span.label", null, "Headings"), menu);
}

/** @param {Reading} reading */
function leftOut({ left_out: rows, more_left_out: more }) {
  const lines = rows.map(({ line, why }) =>
    h(
      "li",
      { key: line },
      h("p", null, h("b", null, `Row ${line}. `), why),
      button("Keep it", () => edit("keep-row", { line }), { class: "small", "aria-label": `Keep it: row ${line}` }),
    ),
  );
  return section(
    "Rows left out",
    rows.length
      ? h("ul.listing", null, lines, more > 0 && h("li", null, `And ${more} more.`))
      : h("p.muted", null, "None: every row is a piece."),
  );
}
