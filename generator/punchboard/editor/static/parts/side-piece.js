// The current piece, beside a table or the source.

import { refusal } from "../core/client.js";
import { h } from "../core/dom.js";
import { counted, show } from "../core/game.js";
import { editable, set, state } from "../core/state.js";
import { button, empty, tool, waiting } from "./controls.js";
import { faultCards } from "./faults.js";
import { picture } from "./pictures.js";

/** Steps to the piece before or after, and round from the last to the first. @type {(piece: Piece, step: number) => void} */
export const turnTo = ({ of }, step) => set({ index: (Math.min(state.index, of - 1) + step + of) % of });

/** @type {(piece: Piece | undefined, stepping?: boolean) => VNode} */
export function sidePiece(piece, stepping = false) {
  const aside = (/** @type {Child[]} */ ...content) => h("aside.side-piece", { "aria-label": "The piece" }, content);
  if (!piece)
    return aside(refusal("piece") ? empty("No piece to show", h("p", null, refusal("piece"))) : waiting("Drawing…"));
  if (piece.index === null)
    return aside(
      empty("This row is not printed", h("p", null, "Its count is 0, or it is not for this number of players.")),
    );
  const { width, height } = piece.picture;
  return aside(
    h(
      "div.fitted",
      { style: `--ratio: ${width / height}` },
      picture(piece.picture, piece.back ? `The back of ${piece.label}` : piece.label),
    ),
    faultCards(piece.faults),
    h(
      "div.piece-bar",
      null,
      stepping && [
        tool("left", "Previous piece", () => turnTo(piece, -1)),
        tool("right", "Next piece", () => turnTo(piece, 1)),
      ],
      h("p", null, h("b", null, piece.label), " ", h("span.muted", null, counted(piece.copies, "copy", "copies"))),
      tool("flip", "Flip", () => set({ back: !state.back }), { "aria-pressed": state.back }),
      !stepping && button(editable() ? "Design it" : "Enlarge", () => show("design"), { class: "small" }),
    ),
  );
}
