// The settings for printing, beside the sheets that they give.

import { forget, known, refusal, use } from "../core/client.js";
import { h } from "../core/dom.js";
import { edit } from "../core/edits.js";
import { counted, lastGood, titled } from "../core/game.js";
import { editable, set, state } from "../core/state.js";
import {
  button,
  captioned,
  checkbox,
  empty,
  field,
  section,
  segments,
  select,
  variantMenus,
  waiting,
} from "../parts/controls.js";
import { askName, openDialog } from "../parts/dialogs.js";
import { faultLine } from "../parts/faults.js";
import { download, printSettings } from "../parts/files.js";
import { picture } from "../parts/pictures.js";
import { toast } from "../parts/toasts.js";
import { figures, guidesBox, pager } from "./gallery.js";

const SIDES = [
  ["long-edge", "Both sides, flip on the long edge"],
  ["short-edge", "Both sides, flip on the short edge"],
  ["fold", "One side, to fold and glue"],
  ["fronts", "Fronts only"],
];
const INKS = [
  ["full", "Colour"],
  ["low", "Low ink"],
  ["grey", "Grey"],
];
/** @type {Record<string, string>} */
const FORMATS = {
  svg: "SVG drawings",
  png: "PNG pictures",
  tts: "Tabletop Simulator",
  vtt: "VirtualTabletop.io",
  atlas: "Grids for other online tables",
};
const other = { format: "png" };

/** @param {Game} game */
export function printScreen(game) {
  const rules = state.view === "rules" && game.rulebook;
  const { guides, page } = state;
  const sheets = use("sheets", { ...printSettings(game), guides, page, rules, good: lastGood() }, { checked: true });
  const views = [
    ["sheets", "Sheets"],
    ["rules", "Rulebook"],
  ];
  const bar = h(
    "div.toolbar",
    null,
    game.rulebook && segments("Pages", state.view, views, (view) => set({ view, page: 1 })),
    h("p.summary", { role: "status" }, sheets?.summary),
    h("span.spacer"),
    !rules && guidesBox(),
    sheets && pager(sheets),
  );
  const pages = !sheets
    ? waiting(refusal("sheets") ?? "Laying out the sheets…")
    : sheets.groups[0].figures.length
      ? figures(sheets, enlarge)
      : nothing(rules);
  return [
    h("aside.side-panel.left.wide", { "aria-label": "Print settings" }, settings(game, sheets)),
    h("div.pages-pane", null, bar, pages),
  ];
}

/** Why there are no pages. @param {boolean} rules */
function nothing(rules) {
  if (state.since && !rules)
    return empty("Nothing new to print", h("p", null, `Every piece is as it was in “${state.since}”.`));
  if (known("faults")?.errors)
    return empty("These pages cannot be made yet", h("p", null, "Mend the errors below, and they appear here."));
  return empty("Nothing to print", h("p", null, "No component is ticked, or every count is 0."));
}

/** It follows the game, as every other picture does. @param {Figure} figure */
function enlarge({ caption }) {
  const content = () => {
    const figure = known("sheets")?.groups[0].figures.find((one) => one.caption === caption);
    return h(
      "div.enlarged",
      { tabindex: 0, role: "group", "aria-label": caption },
      figure && picture(figure.picture, caption),
    );
  };
  openDialog({ title: caption, content, wide: true });
}

/** @type {(game: Game, sheets?: Sheets) => Child} */
function settings(game, sheets) {
  const { format } = other;
  const formats = (sheets?.formats ?? [format])
    .filter((name) => name !== "pdf")
    .map((name) => [name, FORMATS[name] ?? name.toUpperCase()]);
  const paper = state.paper || sheets?.paper || "";
  const papers = sheets?.papers.some(([name]) => name === paper)
    ? sheets.papers
    : [[paper, paper], ...(sheets?.papers ?? [])];
  const parts = game.components.map(({ name, title, copies }) => {
    const others = state.skipped.filter((one) => one !== name);
    const only = others.length === game.components.length - 1;
    return checkbox(
      [titled(title), " ", h("span.muted", null, `× ${copies}`)],
      !state.skipped.includes(name),
      (wanted) => set({ skipped: wanted ? others : [...others, name] }),
      { disabled: only },
    );
  });
  return [
    sheets &&
      h(
        "p.sheet-count",
        null,
        h("b", null, counted(sheets.sheets, "sheet")),
        h("span", null, `for ${counted(sheets.pieces, "piece")}`),
      ),
    sheets &&
      sheets.faults.length > 0 &&
      h(
        "ul.fault-cards",
        null,
        sheets.faults.map((fault) => faultLine(fault, true)),
      ),
    section(
      "Paper and ink",
      variantMenus({ class: "" }),
      field(
        "Paper",
        select(paper, papers, (chosen) => set({ paper: chosen })),
      ),
      field(
        "Sides",
        select(state.sides || sheets?.sides || "long-edge", SIDES, (sides) => set({ sides })),
      ),
      captioned(
        "Ink",
        segments("Ink", state.ink, INKS, (ink) => set({ ink })),
      ),
    ),
    parts.length > 1 && section("What to print", parts),
    section("Only what changed", changes(game, sheets)),
    section(
      "Other files",
      game.rulebook &&
        button("Download the rulebook", () => download({ ...printSettings(game), rules: true }), { glyph: "download" }),
      field(
        "Format",
        select(format, formats, (chosen) => [Object.assign(other, { format: chosen }), set()]),
      ),
      button("Download in this format", () => download({ ...printSettings(game), format }), { glyph: "download" }),
    ),
  ];
}

/** @type {(game: Game, sheets?: Sheets) => Child} */
function changes(game, sheets) {
  const remember = () =>
    askName("Save this print", "Name", `Printed ${new Date().toLocaleDateString("sv")}`, async (name) => {
      const outcome = await edit("remember-print", { ...printSettings(game), name });
      if (outcome) toast(`Saved as “${outcome.name}”. Choose it next time, to print only what has changed.`);
      forget("sheets");
    });
  const saved = sheets?.saved ?? [];
  const gone = sheets?.remove.map(({ name, copies }) => h("li", null, `${copies} × ${name}`)) ?? [];
  return [
    saved.length
      ? field(
          "Print",
          select(
            state.since,
            [["", "Everything"], ...saved.map((name) => [name, `What changed since ${name}`])],
            (since) => set({ since }),
          ),
        )
      : h("p.hint", null, "Save a print once it is on paper, and next time print only the pieces that have changed."),
    gone.length > 0 && [h("p.label", null, "Take out of your box"), h("ul.plain", null, gone)],
    editable() && button("Save this print", remember),
  ];
}
