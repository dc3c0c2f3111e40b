// A new check, as a sentence to fill in. It shows what the check would come to before it is added.

import { known, refusal, use } from "../core/client.js";
import { h } from "../core/dom.js";
import { edit } from "../core/edits.js";
import { set, state } from "../core/state.js";
import { checkbox, field, segments, select } from "../parts/controls.js";
import { form, openDialog } from "../parts/dialogs.js";
import { glyph } from "../parts/glyphs.js";

/** @param {Game} game */
export function addCheck(game) {
  const { title = "", copies = 1 } = game.components.find(({ name }) => name === state.component) ?? {};
  const check = {
    kind: "count",
    field: "",
    value: "",
    comparison: "exactly",
    number: copies,
    per_player: false,
    draw: 5,
    percent: 80,
  };
  /** @param {Partial<typeof check>} changes */
  const put = (changes) => [Object.assign(check, changes), set()];
  /** @type {(label: string, key: "number" | "draw" | "percent", most?: number) => VNode} */
  const whole = (label, key, most) =>
    field(
      label,
      h("input", {
        type: "number",
        required: true,
        min: 0,
        max: most,
        value: check[key],
        oninput: (event) => put({ [key]: Math.round(Number(event.currentTarget.value)) }),
      }),
    );

  /** @param {() => void} close */
  const content = (close) => {
    const columns = known("charts")?.columns ?? [];
    const valuesOf = (/** @type {string} */ name) => columns.find((column) => column.field === name)?.values ?? [];
    const which = [
      ...(check.kind === "count" ? [["", `All the ${title}`]] : []),
      ...columns.map((column) => [column.field, `Those whose “${column.heading}” is`]),
    ];
    /** @param {string} kind */
    const chooseKind = (kind) => {
      // Odds are of some of the pieces, and a column of few values is the likeliest way to say which.
      const [likeliest] = columns
        .filter((column) => column.values.length > 1)
        .sort((a, b) => a.values.length - b.values.length);
      if (kind === "odds" && !check.field && likeliest) put({ field: likeliest.field, value: likeliest.values[0] });
      put({ kind, number: kind === "odds" ? 1 : copies });
    };
    const values = valuesOf(check.field).map((value) => [value, value || "(blank)"]);
    const count = [
      h(
        "div.pair",
        null,
        field(
          "Must be",
          select(check.comparison, ["exactly", "at least", "at most"], (comparison) => put({ comparison })),
        ),
        whole("Number", "number"),
      ),
      game.options.some(({ name }) => name === "players") &&
        checkbox("For each player", check.per_player, (each) => put({ per_player: each })),
    ];
    const odds = h(
      "div.three",
      null,
      whole("In a hand of", "draw"),
      whole("At least", "number"),
      whole("Chance (%)", "percent", 100),
    );
    const fields = [
      segments(
        "Kind of check",
        check.kind,
        [
          ["count", "A count"],
          ["odds", "The odds of a hand"],
        ],
        chooseKind,
      ),
      h(
        "div.stack",
        null,
        field(
          "Which pieces",
          select(check.field, which, (name) => put({ field: name, value: valuesOf(name)[0] ?? "" }), {
            autofocus: true,
          }),
        ),
        check.field &&
          field(
            "Value",
            select(check.value, values, (value) => put({ value })),
          ),
      ),
      check.kind === "count" ? count : odds,
      verdict(use("try-check", { ...check, component: state.component })),
    ];
    return form(fields, "Add the check", () => edit("add-check", check), close);
  };
  openDialog({ title: "Add a check", content });
}

/** @param {Views["try-check"] | undefined} tried */
function verdict(tried) {
  const lines = tried?.now.map(({ variant, value, passes }) =>
    h(
      "li",
      { class: passes ? "passed" : "failed" },
      glyph(passes ? "tick" : "error"),
      h("p", null, `${variant ? `With ${variant}` : "At present"}: ${value}, so it ${passes ? "passes" : "fails"}.`),
    ),
  );
  return h(
    "div.verdict",
    { role: "status" },
    h("b", null, tried?.name ?? refusal("try-check")),
    h("ul.check-list", null, lines),
  );
}
