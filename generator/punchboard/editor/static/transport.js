// Carries messages to the engine. A build with the engine in a worker replaces this file.

/**
 * @param {string} json
 * @param {Blob} [data] The bytes of any files that the message lists.
 * @returns {Promise<{json: string, data: Blob}>}
 */
export async function send(json, data) {
  const response = await fetch("message", {
    method: "POST",
    headers: { "Content-Type": "application/x-punchboard" },
    body: new Blob([json, "\n", data ?? ""]),
  });
  if (!response.ok) throw new Error(await response.text());
  const bytes = new Uint8Array(await response.arrayBuffer());
  const end = bytes.indexOf(10);
  return { json: new TextDecoder().decode(bytes.subarray(0, end)), data: new Blob([bytes.subarray(end + 1)]) };
}

/** What the page says while the engine does not answer. */
export const STOPPED = "Punchboard has stopped. Your changes are saved: start it again, and this page carries on.";
