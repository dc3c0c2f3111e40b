// All that the user has chosen. The address holds what should outlast a reload.

const query = new URLSearchParams(location.search);

export const state = {
  /** @type {Status | null} Null until the engine has answered. */
  status: null,
  stopped: false,
  view: query.get("view") ?? "",
  component: query.get("component") ?? "",
  /** The piece, among those of its component. */
  index: Number.parseInt(query.get("piece") ?? "1", 10) - 1 || 0,
  back: false,
  /** The id of the selected element, and which of its repeats. */
  element: "",
  nth: 0,
  /** Whether the focus is to go to what that element shows. */
  contentWanted: false,
  zoom: 1,
  guides: query.has("guides"),
  /** @type {Record<string, string>} */
  options: Object.fromEntries([...query].filter(([name]) => name.startsWith("set.")).map(([n, v]) => [n.slice(4), v])),
  find: query.get("find") ?? "",
  faulty: false,
  draft: query.has("draft"),
  page: Number.parseInt(query.get("page") ?? "1", 10) || 1,
  paper: query.get("paper") ?? "",
  sides: query.get("sides") ?? "",
  ink: query.get("ink") ?? "full",
  since: "",
  /** @type {string[]} The components that are not to be printed. */
  skipped: [],
  /** The table's cursor among the rows shown, and the other corner of the selected block. */
  cell: { at: 0, column: 0 },
  /** @type {{at: number, column: number} | null} */
  corner: null,
  file: "",
  /** A line of the source to go to. */
  line: 0,
  faultsOpen: false,
};

let draw = () => {};
let waiting = false;

/** @param {() => void} render */
export function drawWith(render) {
  draw = render;
}

/** Changes the state, and draws the page again. @param {Partial<typeof state>} [changes] */
export function set(changes) {
  Object.assign(state, changes);
  if (waiting) return;
  waiting = true;
  queueMicrotask(() => {
    waiting = false;
    draw();
    keepAddress();
  });
}

function keepAddress() {
  const { view, component, find, paper, sides, index, page, ink } = state;
  const kept = { view, component, find, paper, sides, piece: index && index + 1, page: page > 1 && page };
  const more = { ink: ink !== "full" && ink, guides: state.guides && 1, draft: state.draft && 1 };
  const options = Object.entries(state.options).map(([name, value]) => [`set.${name}`, value]);
  const pairs = [...Object.entries({ ...kept, ...more }), ...options].filter(([, value]) => value);
  const search = new URLSearchParams(pairs.map((pair) => pair.map(String))).toString();
  if (search !== location.search.slice(1))
    history.replaceState(null, "", `${location.pathname}${search && "?"}${search}`);
}

/** Whether the game can be changed from this page. */
export const editable = () => Boolean(state.status?.editable);
