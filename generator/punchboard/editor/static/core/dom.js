// Describes elements, and changes the page to match. Text is only ever set as text.

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Node, VNode>} */
const described = new WeakMap();

/**
 * @param {string} tag May have classes, as in `div.panel.wide`.
 * @param {Props | null} [props]
 * @param {...Child} children
 * @returns {VNode}
 */
export function h(tag, props, ...children) {
  const [name, ...classes] = tag.split(".");
  const all = [...classes, props?.class].filter(Boolean).join(" ");
  return { tag: name, props: { ...props, class: all || null }, children: flattened(children) };
}

/** @type {(children: Child[]) => (VNode | string)[]} */
function flattened(children) {
  // What is left out keeps its place as empty text, so that its neighbours keep their elements.
  return children.flatMap((child) =>
    Array.isArray(child) ? flattened(child) : typeof child === "number" ? String(child) : child || "",
  );
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 * @param {boolean} settled Whether no answer is awaited, so that a control which differs has been overruled.
 */
export function patch(parent, children, settled) {
  /** @type {(() => unknown)[]} */
  const refs = [];
  patchChildren(parent, flattened(children), settled, refs);
  for (const ref of refs) ref();
}

/** @type {(parent: Element, wanted: (VNode | string)[], settled: boolean, refs: (() => unknown)[]) => void} */
function patchChildren(parent, wanted, settled, refs) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const kind = kindOf(described.get(node) ?? "");
    spare.get(kind)?.push(node) ?? spare.set(kind, [node]);
  }
  const nodes = wanted.map((child) => spare.get(kindOf(child))?.shift() ?? create(child, parent));
  for (const node of [...spare.values()].flat()) node.remove();
  // Moving an element takes its focus, so the others go round the one that has it.
  const still = nodes.find((node) => node.contains(document.activeElement));
  /** @type {ChildNode | null} */
  let next = null;
  for (const node of nodes.toReversed()) {
    if (node !== still && (node.parentNode !== parent || node.nextSibling !== next)) parent.insertBefore(node, next);
    next = node;
  }
  wanted.forEach((child, index) => {
    const node = nodes[index];
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child, settled, refs);
    else if (node.nodeValue !== child) node.nodeValue = child;
  });
}

/** @param {VNode | string} child */
function kindOf(child) {
  if (typeof child === "string") return "";
  return `${child.tag} ${child.props.key ?? String(child.props.class).split(" ")[0]}`;
}

/** @type {(child: VNode | string, parent: Element) => ChildNode} */
function create(child, parent) {
  if (typeof child === "string") return document.createTextNode(child);
  const drawing = child.tag === "svg" || parent.namespaceURI === SVG;
  return drawing ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/** @type {(element: HTMLElement, wanted: VNode, settled: boolean, refs: (() => unknown)[]) => void} */
function update(element, wanted, settled, refs) {
  const old = described.get(element)?.props ?? {};
  const { props } = wanted;
  described.set(element, wanted);
  for (const name of Object.keys({ ...old, ...props })) {
    const value = props[name];
    if (name.startsWith("on")) element.addEventListener(name.slice(2), dispatch);
    else if (value === old[name] || ["key", "ref", "value", "checked"].includes(name)) continue;
    else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
  }
  patchChildren(element, wanted.children, settled, refs);
  const control = /** @type {HTMLInputElement} */ (element);
  if ("checked" in props && (settled || props.checked !== old.checked)) control.checked = Boolean(props.checked);
  if ("value" in props && control.value !== String(props.value ?? "")) {
    const typing =
      control === document.activeElement && wanted.tag !== "select" && control.value !== String(old.value ?? "");
    if (!("value" in old) || (!typing && (settled || props.value !== old.value)))
      control.value = String(props.value ?? "");
  }
  if (wanted.tag === "option") element.setAttribute("value", String(props.value));
  if (props.ref) refs.push(() => props.ref?.(element));
}

/** @param {Event} event */
function dispatch(event) {
  const handler = described.get(/** @type {Node} */ (event.currentTarget))?.props[`on${event.type}`];
  if (typeof handler === "function") handler(event);
}

/** Whether a key or a paste is meant for a field that is being typed in. @param {Event} event */
export function isTyping(event) {
  return event.target instanceof Element && event.target.matches("textarea, select, input:not([type=checkbox])");
}
