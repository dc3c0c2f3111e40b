// The checks, beside the deck's charts.

import { refusal, use } from "../core/client.js";
import { h } from "../core/dom.js";
import { remove } from "../core/edits.js";
import { counted, titled, useFaults } from "../core/game.js";
import { editable, set, state } from "../core/state.js";
import { button, empty, field, numberInput, tool, variantMenus, waiting } from "../parts/controls.js";
import { glyph } from "../parts/glyphs.js";
import { componentMenu } from "../parts/shell.js";
import { addCheck } from "./check-form.js";
import { findCounts } from "./solve.js";

/** The cards in a hand, for the odds. */
const hand = { draw: 5 };

/** @param {Game} game */
export function checksScreen(game) {
  const checks = useFaults()?.checks ?? [];
  const charts = use("charts", { component: state.component, options: state.options, ...hand });
  const failing = checks.some(({ status }) => status === "failed");
  const size = numberInput(
    hand.draw,
    (cards) => [Object.assign(hand, { draw: Math.max(Math.round(cards ?? 5), 1) }), set()],
    { min: 1, step: 1 },
  );
  return [
    h(
      "aside.side-panel.left.wider",
      { "aria-label": "Checks" },
      h(
        "div.panel-head",
        null,
        h("h2", null, "Checks"),
        editable() && button("Add a check", () => addCheck(game), { class: "strong", glyph: "plus" }),
      ),
      failing &&
        h(
          "div.banner",
          null,
          h("p", null, "Other counts may make every check pass."),
          button("Find counts that pass", findCounts, { class: "small" }),
        ),
      checks.length
        ? h("ul.check-list", { tabindex: 0, "aria-label": "Each check" }, checks.map(checkLine))
        : h(
            "p.hint.lead",
            null,
            "A check says what must be true of your deck, such as “There are exactly 52 cards”. It is tried after every change, so a slip never reaches the printer.",
          ),
    ),
    h(
      "div.pages-pane",
      null,
      h("div.toolbar", null, componentMenu(game), variantMenus(), field("Cards in a hand", size, { class: "inline" })),
      charts
        ? chartCards(charts)
        : refusal("charts")
          ? empty("No charts yet", h("p", null, refusal("charts")))
          : waiting(),
    ),
  ];
}

/** @param {Faults["checks"][0]} check */
function checkLine({ name, status, message }) {
  return h(
    "li",
    { key: name, class: status },
    glyph(status === "passed" ? "tick" : status === "failed" ? "error" : "warning"),
    h("p", null, h("span.unseen", null, `${status}: `), name, message && h("small", null, message)),
    editable() &&
      tool("trash", `Remove the check “${name}”`, () => remove("remove-check", { name }, "Removed the check.")),
  );
}

/** @param {Charts} charts */
function chartCards({ variants }) {
  if (!variants.some(({ charts }) => charts.length)) {
    return empty("Nothing to chart here", h("p", null, "Columns of numbers, or of a few repeated words, are charted."));
  }
  const sections = variants.map(({ name, copies, charts }) =>
    h(
      "section",
      null,
      h("h2", null, [name, counted(copies, "piece")].filter(Boolean).join(" · ")),
      h("div.charts", null, charts.map(chart)),
    ),
  );
  return h("div.gallery", { tabindex: 0, role: "group", "aria-label": "Charts" }, sections);
}

/** @param {Charts["variants"][0]["charts"][0]} chart */
function chart({ heading, summary, bars }) {
  const most = Math.max(...bars.map(([, copies]) => copies), 1);
  const rows = bars.map(([label, copies, odds]) =>
    h(
      "tr",
      null,
      h("th", { scope: "row", dir: "auto" }, label),
      h("td.bar", null, h("i", { style: `width: ${(85 * copies) / most}%` }), copies),
      h("td", null, odds),
    ),
  );
  const head = h(
    "tr",
    null,
    h("td"),
    h("th", { scope: "col" }, "Copies"),
    h("th", { scope: "col", title: `The chance of one at least, in a hand of ${hand.draw}` }, "In a hand"),
  );
  return h(
    "div.chart",
    null,
    h("h3", null, titled(heading), " ", h("small.muted", null, summary)),
    h("table", null, h("thead", null, head), h("tbody", null, rows)),
  );
}
