// The fewest copies to add or remove, so that every check passes.

import { forget, refusal, use } from "../core/client.js";
import { h } from "../core/dom.js";
import { edit } from "../core/edits.js";
import { editable } from "../core/state.js";
import { waiting } from "../parts/controls.js";
import { form, openDialog } from "../parts/dialogs.js";

export function findCounts() {
  forget("solve");
  openDialog({ title: "Counts that pass", content });
}

/** @param {() => void} close */
function content(close) {
  const solution = use("solve");
  if (!solution) return refusal("solve") ? h("p", null, refusal("solve")) : waiting("Looking for the smallest change…");
  const { solved, changes, conflict, unchecked, quantities } = solution;
  if (!quantities)
    return h(
      "p",
      null,
      "There are no counts to change. Give the table a column named “count”, with the copies of each piece.",
    );
  if (!solved) {
    return h(
      "div.stack",
      null,
      h("p", null, "No counts were found that pass these together. Loosen one of them."),
      h(
        "ul.plain",
        null,
        conflict.map((name) => h("li", null, name)),
      ),
    );
  }
  if (!changes.length) return h("p", null, "The counts pass as they are.");
  const lines = changes.map(({ component, name, from, to }) =>
    h(
      "li",
      null,
      h("p", null, h("b", null, name), " ", h("span.muted", null, component)),
      h("span", null, `${from} → `, h("b", null, to)),
    ),
  );
  const shown = [
    h("p", null, "With these numbers of copies, every check passes."),
    h("ul.listing", null, lines),
    unchecked.length > 0 && h("p.hint", null, `Not tried, since they need a simulation: ${unchecked.join("; ")}.`),
  ];
  if (!editable() || changes.some(({ locked }) => locked))
    return h("div.stack", null, shown, h("p.hint", null, "Type them into your table."));
  return form(shown, "Use these counts", () => edit("apply-solution", { counts: changes.map(({ to }) => to) }), close);
}
