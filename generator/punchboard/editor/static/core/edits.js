// Sends changes in the order that they were made, and puts the engine's questions to the user.

import { choose } from "../parts/dialogs.js";
import { toast } from "../parts/toasts.js";
import { awaiting, exchange } from "./client.js";
import { set, state } from "./state.js";

/** @type {Promise<unknown>} */
let last = Promise.resolve();
/** The answers that the user does not want to be asked for again, by topic. @type {Map<string, string>} */
const standing = new Map();

/**
 * @param {string} type
 * @param {Entries} [entries]
 * @param {{name: string, data: Blob}[]} [files]
 * @returns {Promise<Outcome | null>} Null if nothing was done, and then the user has been told why.
 */
export function edit(type, entries = {}, files) {
  const { component, options, status } = state;
  const listed = files && { files: files.map(({ name, data }) => ({ name, size: data.size })) };
  const message = { component, options, seen: status?.version, ...listed, ...entries };
  const done = last.then(() => carryOut(type, message, files && new Blob(files.map(({ data }) => data))));
  last = done;
  set();
  return awaiting(done);
}

/** @type {(type: string, message: Entries, data?: Blob) => Promise<Outcome | null>} */
async function carryOut(type, message, data) {
  try {
    const answer = await exchange(type, message, data);
    if (answer.question) {
      const choice = await decide(answer.question);
      return choice ? carryOut(type, { ...message, [answer.question.key]: choice }, data) : null;
    }
    if (answer.refused) throw new Error(answer.refused);
    /** @type {Outcome} */
    const outcome = { ...Object(answer.result), data: answer.data };
    if (outcome.note) toast(outcome.note);
    return outcome;
  } catch (fault) {
    const silent = !(fault instanceof Error) || fault instanceof TypeError;
    toast(silent ? "Punchboard did not answer, so that was not done." : fault.message, { bad: true });
    return null;
  }
}

/** @param {Question} question */
async function decide({ text, choices, topic }) {
  if (standing.has(topic)) return standing.get(topic);
  const { choice, always } = await choose(text, choices, Boolean(topic));
  if (choice && always) standing.set(topic, choice);
  return choice;
}

/** @param {"undo" | "redo"} way */
export async function travel(way) {
  const outcome = await edit(way);
  if (outcome) toast(`${way === "undo" ? "Undone" : "Redone"}: ${outcome.label}`);
}

/** An edit that takes something away offers to bring it back. @type {(type: string, entries: Entries, said: string) => Promise<boolean>} */
export async function remove(type, entries, said) {
  const done = Boolean(await edit(type, entries));
  if (done) toast(said, { action: ["Undo", () => travel("undo")] });
  return done;
}
