// The design screen: what the piece is made of, the piece itself, and the values of what is selected.

import { refusal } from "../core/client.js";
import { h } from "../core/dom.js";
import { edit } from "../core/edits.js";
import { show, thisPiece, titled, usePiece } from "../core/game.js";
import { editable, set, state } from "../core/state.js";
import { button, empty, segments, tool, variantMenus, waiting } from "../parts/controls.js";
import { openDialog } from "../parts/dialogs.js";
import { faultCards } from "../parts/faults.js";
import { addFiles, chooseFiles, PICTURES } from "../parts/files.js";
import { glyph } from "../parts/glyphs.js";
import { componentMenu } from "../parts/shell.js";
import { turnTo } from "../parts/side-piece.js";
import { addElement, focusContent, pick, selection } from "./actions.js";
import { pieceSettings } from "./components.js";
import { holds } from "./geometry.js";
import { inspector } from "./inspector.js";
import { chooseIcon } from "./pickers.js";
import { stage, zoomBy } from "./stage.js";

/** @param {Game} game */
export function designScreen(game) {
  const piece = usePiece();
  const side = h(
    "div.side-panel.left",
    null,
    componentMenu(game),
    editable() && piece?.picture && [adders(piece), layers(piece)],
  );
  if (!piece)
    return [side, refusal("piece") ? empty("No piece to show", h("p", null, refusal("piece"))) : waiting("Drawing…")];
  if (piece.index === null) {
    return [
      side,
      empty(
        "None of these is printed",
        h("p", null, "Every count is 0, or they are not for this variant."),
        variantMenus(),
        button("Open the table", () => show("table")),
      ),
    ];
  }
  const selected = selection(piece);
  const panel =
    selected && piece.selected?.id === selected.id
      ? inspector(piece, selected, piece.selected)
      : selected
        ? waiting("")
        : pieceSettings(game, piece);
  const faults = faultCards(piece.faults.filter((fault) => !selected || fault.piece?.element === selected.id));
  return [
    side,
    h("div.stage-pane", null, stage(piece), piece.blank && blankBack(), stageBar(piece)),
    (editable() || faults) && h("aside.side-panel.right", { "aria-label": "Settings" }, faults, editable() && panel),
  ];
}

function blankBack() {
  const add = button("Add a back", () => edit("set-component", { backs: "theme" }), { class: "strong", glyph: "plus" });
  return h("div.blank-back", null, h("p", null, "The back is blank."), editable() && add);
}

/** @param {Piece} piece */
function stageBar(piece) {
  const sides = [
    ["front", "Front"],
    ["back", "Back"],
  ];
  return h(
    "div.stage-bar",
    null,
    h(
      "div.cluster",
      null,
      tool("left", "Previous piece", () => turnTo(piece, -1)),
      h(
        "p.which",
        { "aria-live": "polite" },
        h("b", null, piece.label),
        h("span.muted", null, `${(piece.index ?? 0) + 1} of ${piece.of}`),
      ),
      tool("right", "Next piece", () => turnTo(piece, 1)),
    ),
    segments("Side", state.back ? "back" : "front", sides, (side) => set({ back: side === "back", element: "" })),
    h(
      "div.cluster",
      null,
      tool("guides", "Trim and safe lines", () => set({ guides: !state.guides }), { "aria-pressed": state.guides }),
      tool("minus", "Zoom out", () => zoomBy(0.8)),
      button(state.zoom === 1 ? "Fit" : `${Math.round(state.zoom * 100)}%`, () => set({ zoom: 1 }), {
        class: "quiet small zoom",
        title: "Fit the piece to the window",
      }),
      tool("plus", "Zoom in", () => zoomBy(1.25)),
    ),
  );
}

/** @param {Piece} piece */
function adders(piece) {
  const upload = () => chooseFiles(PICTURES, (files) => addFiles(files, { ...thisPiece(), place: true }));
  /** @type {[string, string, () => unknown][]} */
  const kinds = [
    ["text", "Text", () => addElement({ kind: "text" }).then(focusContent)],
    ["image", "Picture", () => (piece.columns.length ? pictureSource(piece, upload) : upload())],
    ["icon", "Icon", () => chooseIcon((value) => addElement({ kind: "icon", value }))],
    ["shape", "Shape", () => addElement({ kind: "shape" })],
  ];
  const each = kinds.map(([kind, label, add]) =>
    h("button", { type: "button", "aria-label": `Add ${label.toLowerCase()}`, onclick: add }, glyph(kind), label),
  );
  return h("section.section.adding", null, h("h2", null, "Add"), h("div.adders", null, each));
}

/** @type {(piece: Piece, upload: () => void) => void} */
function pictureSource({ columns }, upload) {
  /** @param {() => void} close */
  const content = (close) =>
    h(
      "div.stack",
      null,
      button("Choose a file, the same for every piece", () => [close(), upload()], {
        class: "strong",
        glyph: "upload",
        autofocus: true,
      }),
      h("p.muted", null, "Or show the picture that a column names:"),
      h(
        "div.chips",
        null,
        columns.map(([column, heading]) =>
          button(heading, () => [close(), addElement({ kind: "image", column })], { class: "small" }),
        ),
      ),
    );
  openDialog({ title: "Add a picture", content });
}

/** Every element once, in the order that they are painted. A group that only wraps the rest is passed over. @param {Piece} piece */
function layers({ elements }) {
  const once = elements.filter(({ nth }) => !nth);
  const isHolder = (/** @type {Drawn} */ { kind }) => ["group", "row", "column", "use"].includes(kind);
  const listed = once.filter((one) => !isHolder(one) || one.ground || once.some((other) => holds(one, other)));
  const current = listed.find(({ id }) => id === state.element) ?? listed[0];
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const next = listed[listed.indexOf(current) + (event.key === "ArrowDown" ? 1 : -1)];
    if (["ArrowDown", "ArrowUp"].includes(event.key)) pick(state.element ? (next ?? current) : current);
    else if (event.key === "Enter") [pick(current), document.getElementById("stage")?.focus()];
    else return;
    event.preventDefault();
  };
  const options = listed.map((element, index) => {
    const chosen = element.id === state.element;
    /** @param {HTMLElement} node */
    const ref = (node) => {
      if (chosen && !node.dataset.revealed && innerWidth > 760) node.scrollIntoView({ block: "nearest" });
      node.dataset.revealed = chosen ? "yes" : "";
    };
    const props = {
      id: `layer-${index}`,
      key: element.id,
      role: "option",
      "aria-selected": chosen,
      style: `--depth: ${element.names.length - 1}`,
      ref,
    };
    return h(
      "li",
      { ...props, class: isHolder(element) && "holder", onclick: () => pick(element) },
      glyph(element.kind),
      h("span", null, titled(element.names.at(-1) ?? "")),
    );
  });
  const active = current?.id === state.element ? `layer-${listed.indexOf(current)}` : null;
  const list = h(
    "ul.layers",
    { role: "listbox", "aria-label": "Elements", tabindex: 0, "aria-activedescendant": active, onkeydown },
    options,
  );
  return h(
    "section.section.elements",
    null,
    h("h2", null, "Elements"),
    listed.length ? list : h("p.muted", null, "Nothing is on this side yet."),
  );
}
