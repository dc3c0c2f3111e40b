// The piece, large, with its selected element to drag, resize and nudge.

import { known } from "../core/client.js";
import { h } from "../core/dom.js";
import { thisPiece } from "../core/game.js";
import { editable, set, state } from "../core/state.js";
import { addressOf, picture } from "../parts/pictures.js";
import { turnTo } from "../parts/side-piece.js";
import { copyElement, focusContent, moveElement, orderElement, pick, removeElement, selection } from "./actions.js";
import { along, apply, contains, extent, frame, grown, hit, outline, snapLines, snapped, stops } from "./geometry.js";

/** In pixels: how far a press must travel to be a drag, and how far a line pulls. */
const SLACK = 4;
const PULL = 7;
/** Each as the share of the width and height at which it stands. @type {Point[]} */
const HANDLES = [
  [0, 0],
  [0.5, 0],
  [1, 0],
  [1, 0.5],
  [1, 1],
  [0.5, 1],
  [0, 1],
  [0, 0.5],
];

/** @type {{element: Drawn, handle?: Point, start: Point, chosen: boolean, moved: boolean, lines: (number | undefined)[]} | null} */
let drag = null;
/** How far the selection has gone that the picture does not show yet. @type {{key: string, by: number[]} | null} */
let ahead = null;
/** @type {Drawn | undefined} */
let hovered;
/** Key presses that came while the last was being saved. @type {number[] | null} */
let unsent = null;

/** @param {Piece} piece */
export function stage(piece) {
  const { width, height, key } = piece.picture;
  const selected = editable() ? selection(piece) : undefined;
  if (ahead && ahead.key !== key && !drag) ahead = null;
  const box = selected && grown(frame(selected), ahead?.by ?? [0, 0, 0, 0]);
  /** @type {(element: Drawn, kind: string, shown?: Box) => VNode} */
  const outlined = (element, kind, [x, y, w, d] = frame(element)) =>
    h("rect", {
      class: kind,
      x,
      y,
      width: Math.max(w, 0.01),
      height: Math.max(d, 0.01),
      transform: `matrix(${element.matrix})`,
    });
  const faulty = piece.faults.flatMap((fault) =>
    piece.elements
      .filter(({ id, nth }) => id === fault.piece?.element && !nth)
      .map((element) => outlined(element, fault.severity)),
  );
  const overlay = h(
    "svg.overlay",
    { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
    state.guides && [
      h("path.trim", { d: outline(piece.shape, width, height, 0) }),
      h("path.safe", { d: outline(piece.shape, width, height, piece.safe) }),
    ],
    faulty,
    selected && box && drag?.moved && !drag.handle && ghost(piece, selected, box),
    hovered && !drag && piece.elements.includes(hovered) && outlined(hovered, "hovered"),
    piece.elements
      .filter((other) => other.id === selected?.id && other !== selected)
      .map((other) => outlined(other, "repeat")),
    selected && outlined(selected, "selected", box),
    drag?.lines.map(
      (at, axis) =>
        at !== undefined && h("path.snap", { d: axis ? `M-5 ${at}h${width + 10}` : `M${at} -5v${height + 10}` }),
    ),
  );
  const handles = selected && box && !selected.ink ? HANDLES : [];
  const knobs = handles.map((handle, index) => {
    const [x, y] = handlePoint(/** @type {Drawn} */ (selected), /** @type {Box} */ (box), handle);
    const cursor = ["nwse", "ns", "nesw", "ew"][index % 4];
    return h("span.handle", {
      "data-handle": index,
      style: `left: ${(100 * x) / width}%; top: ${(100 * y) / height}%; cursor: ${cursor}-resize`,
    });
  });
  const alt = piece.back ? `The back of ${piece.label}` : piece.label;
  /** @type {Props} */
  const props = {
    id: "stage",
    tabindex: 0,
    role: "application",
    "aria-label": editable() ? "The piece. Arrow keys move the selected element, and with Alt resize it." : "The piece",
    class: hovered && hovered.id === selected?.id && "movable",
    onpointerdown: (event) => editable() && event.button === 0 && press(event, piece),
    onpointermove: (event) => editable() && pointed(event, piece),
    onpointerup: (event) => release(event, piece),
    onpointercancel: cancel,
    onpointerleave: () => hover(undefined),
    ondblclick: focusContent,
    onkeydown: (event) => pressed(event, piece) && event.preventDefault(),
    onwheel: (event) => event.ctrlKey && [event.preventDefault(), zoomBy(event.deltaY < 0 ? 1.1 : 1 / 1.1)],
  };
  const card = h(
    "div.card",
    { id: "card", class: selected && "has-selection", style: `--ratio: ${width / height}; --zoom: ${state.zoom}` },
    picture(piece.picture, alt),
    overlay,
    knobs,
  );
  return h("div.stage", props, card);
}

/** @param {number} factor */
export const zoomBy = (factor) => set({ zoom: Math.min(Math.max(state.zoom * factor, 0.25), 12) });

/** What lay in its box goes along with the pointer. @type {(piece: Piece, element: Drawn, box: Box) => VNode} */
function ghost({ picture: { key, width, height } }, element, box) {
  const [from, to] = [extent(element), extent({ ...element, ink: box })];
  const place = { x: to[0], y: to[1], width: to[2], height: to[3], viewBox: from.join(" ") };
  return h("svg.ghost", place, h("image", { href: addressOf(key), width, height }));
}

/** @type {(element: Drawn, box: Box, handle: Point) => Point} */
const handlePoint = ({ matrix }, [x, y, width, height], [u, v]) => apply(matrix, [x + u * width, y + v * height]);

/** The point on the piece, and the mm that a pixel is. @type {(event: MouseEvent, piece: Piece) => [Point, number]} */
function located({ clientX, clientY }, piece) {
  const { left, top, width } = /** @type {HTMLElement} */ (document.getElementById("card")).getBoundingClientRect();
  const pixel = piece.picture.width / width;
  return [[(clientX - left) * pixel, (clientY - top) * pixel], pixel];
}

/** @type {(event: PointerEvent & {currentTarget: HTMLElement}, piece: Piece) => void} */
function press(event, piece) {
  const [[start], selected] = [located(event, piece), selection(piece)];
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.offsetX > target.clientWidth && target === event.currentTarget) return; // its scroll bar
  const handle = HANDLES[Number(target.dataset.handle)];
  const found = hit(piece, start, selected);
  const large = selected && frame(selected)[2] * frame(selected)[3] > 0.6 * piece.size[0] * piece.size[1];
  const chosen = Boolean(selected && (handle || (contains(selected, start) && (!large || found === selected))));
  const element = chosen ? selected : found;
  drag = element ? { element, handle, start, chosen, moved: false, lines: [] } : null;
  if (drag) event.currentTarget.setPointerCapture(event.pointerId);
  pick(element);
}

/** @type {(event: PointerEvent, piece: Piece) => void} */
function pointed(event, piece) {
  const [point, pixel] = located(event, piece);
  if (!drag) {
    hover(hit(piece, point, selection(piece)));
    return;
  }
  const { element, handle, start } = drag;
  const way = point.map((at, axis) => at - start[axis]);
  if (!drag.moved && Math.hypot(...way) < SLACK * pixel) return;
  if (event.shiftKey && !handle) way[Math.abs(way[0]) > Math.abs(way[1]) ? 1 : 0] = 0;
  const lines = snapLines(piece, element);
  const ends = way.map((distance, axis) => {
    const points = handle ? [handlePoint(element, element.box, handle)[axis]] : stops(extent(element), axis);
    return event.altKey || !distance
      ? { distance, line: undefined }
      : snapped(distance, points, lines[axis], PULL * pixel);
  });
  const own = along(element.matrix, [ends[0].distance, ends[1].distance]);
  Object.assign(drag, {
    moved: true,
    lines: ends.map(({ line }, axis) => (handle?.[axis] === 0.5 ? undefined : line)),
  });
  ahead = { key: piece.picture.key, by: handle ? resized(element.box, handle, own) : [...own, 0, 0] };
  set();
}

/** @type {(box: Box, handle: Point, way: Point) => number[]} */
function resized(box, handle, way) {
  const more = handle.map((share, axis) => Math.max((share * 2 - 1) * way[axis], Math.min(1 - box[axis + 2], 0)));
  return [...handle.map((share, axis) => (share ? 0 : -more[axis])), ...more];
}

/** @type {(event: PointerEvent, piece: Piece) => Promise<void>} */
async function release(event, piece) {
  const [ended, gone] = [drag, ahead];
  drag = null;
  if (ended?.chosen && !ended.moved && !ended.handle) pick(hit(piece, located(event, piece)[0], ended.element));
  set();
  if (!ended?.moved || !gone) return;
  const before = state.status?.version;
  if (!(await moveElement(gone.by)) || state.status?.version === before) cancel();
  // An element that draws nothing here leaves the picture as it was.
  setTimeout(() => ahead === gone && cancel(), 600);
}

function cancel() {
  [drag, ahead] = [null, null];
  set();
}

/** @param {Drawn | undefined} element */
function hover(element) {
  if (element === hovered) return;
  hovered = element;
  set();
}

/** A held key is one step to undo, and never runs ahead of the saves. @param {number[]} by */
async function nudge(by, join = false) {
  if (unsent) {
    unsent = unsent.map((sum, index) => sum + by[index]);
    return;
  }
  unsent = [0, 0, 0, 0];
  const done = await moveElement(by, { join });
  const more = unsent;
  unsent = null;
  if (done && more.some(Boolean)) nudge(more, true);
}

/** True if the key has a meaning here. @type {(event: KeyboardEvent, piece: Piece) => boolean} */
function pressed(event, piece) {
  const selected = editable() ? selection(piece) : undefined;
  /** @type {Record<string, Point>} */
  const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const step = () => {
    const [x, y] = arrows[event.key].map((way) => way * (event.shiftKey ? 5 : 0.5));
    if (selected) nudge(event.altKey ? [0, 0, x, y] : [...along(selected.matrix, [x, y]), 0, 0], event.repeat);
  };
  /** @type {Record<string, () => unknown>} */
  const keys = {
    PageUp: () => turnTo(piece, -1),
    PageDown: () => turnTo(piece, 1),
    f: () => set({ back: !state.back, element: "" }),
    g: () => set({ guides: !state.guides }),
    "+": () => zoomBy(1.25),
    "=": () => zoomBy(1.25),
    "-": () => zoomBy(0.8),
    0: () => set({ zoom: 1 }),
    ...(state.zoom <= 1 && { ArrowLeft: () => turnTo(piece, -1), ArrowRight: () => turnTo(piece, 1) }),
    ...(selected && {
      ...Object.fromEntries(Object.keys(arrows).map((name) => [name, step])),
      Delete: removeElement,
      Backspace: removeElement,
      Escape: () => (drag ? cancel() : pick(undefined)),
      Enter: focusContent,
      "]": () => orderElement("later"),
      "[": () => orderElement("earlier"),
      "Ctrl d": copyElement,
    }),
  };
  const action = keys[`${event.ctrlKey || event.metaKey ? "Ctrl " : ""}${event.key}`];
  action?.();
  return Boolean(action);
}

/** A dropped picture fills the picture element that it lands on, or else becomes one. @param {DragEvent} event */
export function dropTarget(event) {
  const piece = known("piece");
  if (!piece || piece.index === null || !(event.target instanceof Element && event.target.closest("#card")))
    return { row: piece?.row };
  const [at] = located(event, piece);
  const element = piece.elements.findLast((other) => other.kind === "image" && contains(other, at));
  return { ...thisPiece(), row: piece.row, ...(element ? { element: element.id } : { place: true, at }) };
}
