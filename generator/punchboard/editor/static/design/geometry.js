// Hitting and snapping, in mm on the piece as it is shown.

/** @type {(matrix: Matrix, point: Point) => Point} */
export const apply = ([a, b, c, d, e, f], [x, y]) => [a * x + c * y + e, b * x + d * y + f];

/** A distance on the piece, along an element's own sides. @type {(matrix: Matrix, distance: Point) => Point} */
export function along([a, b, c, d], [x, y]) {
  const scale = a * d - b * c;
  return [(d * x - c * y) / scale, (a * y - b * x) / scale];
}

/** What a designer sees as its box. @param {Drawn} element */
export const frame = ({ ink, box }) => ink ?? box;

/** @type {(box: Box, by: number[]) => Box} */
export const grown = (box, by) => /** @type {Box} */ (box.map((side, index) => side + by[index]));

/** The upright box round it. @param {Drawn} element @returns {Box} */
export function extent(element) {
  const [x, y, width, height] = frame(element);
  const corners = [0, 1, 2, 3].map((n) => apply(element.matrix, [x + width * (n % 2), y + height * (n >> 1)]));
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs) - Math.min(...xs), Math.max(...ys) - Math.min(...ys)];
}

/** @type {(element: Drawn, point: Point) => boolean} */
export function contains(element, [x, y]) {
  const point = along(element.matrix, [x - element.matrix[4], y - element.matrix[5]]);
  const box = frame(element);
  // A line has no breadth to hit.
  return point.every((at, axis) => Math.abs(at - box[axis] - box[axis + 2] / 2) <= Math.max(box[axis + 2] / 2, 0.8));
}

/** @type {(holder: Drawn, element: Drawn) => boolean} */
export const holds = (holder, element) =>
  holder.names.length < element.names.length && holder.names.every((name, index) => name === element.names[index]);

/**
 * What a click means. Words and pictures come before the shapes behind them, and a small group, such as
 * a number on its coin, is taken whole until it is clicked again.
 * @type {(piece: Piece, point: Point, selected?: Drawn) => Drawn | undefined}
 */
export function hit({ elements, size }, point, selected) {
  const share = (/** @type {Drawn} */ element) => (frame(element)[2] * frame(element)[3]) / (size[0] * size[1]);
  const under = elements.filter((element) => contains(element, point));
  const inked = under.filter(({ kind, ground }) => ground || !["group", "row", "column", "use"].includes(kind));
  const top = inked.findLast(
    (element) => ["text", "image", "icon", "table", "qr"].includes(element.kind) || share(element) < 0.3,
  );
  const found = top ?? inked.toReversed().sort((one, other) => share(one) - share(other))[0];
  const whole = under.filter(
    (holder) => found && holds(holder, found) && ["group", "use"].includes(holder.kind) && share(holder) < 0.12,
  );
  return whole.find((holder) => !selected || (holder.id !== selected.id && !holds(holder, selected))) ?? found;
}

/** Where edges and middles like to be, across and down. @type {(piece: Piece, moved: Drawn) => number[][]} */
export function snapLines({ elements, picture, safe }, moved) {
  const others = elements
    .filter((other) => other.id !== moved.id && !holds(moved, other) && other.nth < 12)
    .map(extent);
  return [picture.width, picture.height].map((side, axis) => [
    ...[side / 2, 0, side, safe, side - safe],
    ...others.flatMap((box) => stops(box, axis)),
  ]);
}

/** @type {(box: Box, axis: number) => number[]} */
export const stops = (box, axis) => [box[axis], box[axis] + box[axis + 2] / 2, box[axis] + box[axis + 2]];

/**
 * A distance that brings one of `points` onto a line within `reach`, or else one in whole half millimetres.
 * @type {(distance: number, points: number[], lines: number[], reach: number) => {distance: number, line?: number}}
 */
export function snapped(distance, points, lines, reach) {
  /** @type {{distance: number, line?: number}} */
  let best = { distance: Math.round(distance * 2) / 2 };
  let nearest = reach;
  lines.forEach((line, index) => {
    for (const point of points) {
      // The piece's own lines are the first five, and pull harder.
      const gap = Math.abs(point + distance - line) + (index < 5 ? 0 : reach / 2);
      if (gap < nearest) [nearest, best] = [gap, { distance: line - point, line }];
    }
  });
  return best;
}

/** The cut, or a line `inset` inside it, as path data. @type {(shape: string, width: number, height: number, inset: number) => string} */
export function outline(shape, width, height, inset) {
  const [x, y] = [width / 2, height / 2];
  const scale = 1 - inset / Math.min(x, y);
  if (shape === "circle") return `M${inset} ${y}a${x - inset} ${y - inset} 0 1 0 0-.001z`;
  if (shape !== "hex") return `M${inset} ${inset}H${width - inset}V${height - inset}H${inset}z`;
  const corners = [
    [-1, 0],
    [-0.5, -1],
    [0.5, -1],
    [1, 0],
    [0.5, 1],
    [-0.5, 1],
  ];
  const points = corners.map((pair) => (width >= height ? pair : pair.toReversed()));
  return `M${points.map(([u, v]) => `${x + u * x * scale} ${y + v * y * scale}`).join("L")}z`;
}
