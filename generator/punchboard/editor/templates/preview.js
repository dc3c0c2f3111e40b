// Keeps the page in step with the server. It changes the page in place, so scroll position and focus stay,
// and a picture shows until its successor has loaded.
"use strict";

let asked = 0;

function morph(old, fresh) {
  if (old.nodeName !== fresh.nodeName) return old.replaceWith(fresh);
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  if (old.nodeName === "NOSCRIPT") return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  const chosen = fresh.value;
  const olds = [...old.childNodes], freshes = [...fresh.childNodes];
  freshes.forEach((node, index) => (olds[index] ? morph(olds[index], node) : old.append(node)));
  olds.slice(freshes.length).forEach((node) => node.remove());
  // Once it has been used, a control no longer follows its attributes.
  if (old.nodeName === "SELECT") old.value = chosen;
  if (old.nodeName === "INPUT" && old !== document.activeElement) {
    old.value = chosen;
    old.checked = fresh.checked;
  }
}

async function refresh() {
  const turn = ++asked;
  const response = await fetch(location.href);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (turn !== asked || !response.ok) return;
  document.title = page.title;
  morph(document.body, page.body);
}

async function poll() {
  let offline = false;
  try {
    const [version, reading] = (await (await fetch("/version")).text()).split(" ");
    document.documentElement.classList.toggle("reading", Boolean(reading));
    if (version !== document.body.dataset.version) await refresh();
  } catch {
    offline = true;
  }
  document.documentElement.classList.toggle("offline", offline);
  setTimeout(poll, offline ? 1000 : 100);
}

function choose(event) {
  event.preventDefault();
  const address = new URL(location.href);
  for (const control of document.forms[0].elements) {
    const value = control.type === "checkbox" && !control.checked ? "" : control.value;
    if (value) address.searchParams.set(control.name, value);
    else address.searchParams.delete(control.name);
  }
  if (event.target.name !== "guides") address.searchParams.delete("page");
  history.replaceState(null, "", address);
  refresh();
}

document.addEventListener("input", choose);
document.addEventListener("submit", choose);
// On a phone the checks stand above the pictures, and would push them off the screen.
document.getElementById("checks").open = matchMedia("(min-width: 56rem)").matches;
poll();
