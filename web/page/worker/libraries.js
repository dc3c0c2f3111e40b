// What Python imports as `punchboard_worker`: JavaScript in place of two libraries that have no wheel for it.

import bidiFactory from "../libraries/bidi.js";
import { initNow, Resvg } from "../libraries/resvg.js";
import { fetchNow, tell } from "./parts.js";

const GENERIC = ["defaultFont", "serif", "sansSerif", "cursive", "fantasy", "monospace"];

/** @param {Part} resvg @param {string[]} slow The drawings that have run out of time before. */
export function libraries(resvg, slow) {
  const bidi = bidiFactory();
  /** @type {WebAssembly.Module | undefined} */
  let compiled;
  return {
    /** The paragraph's level, and then each character's. @param {string} text */
    bidiLevels(text) {
      const { paragraphs, levels } = bidi.getEmbeddingLevels(text);
      return [paragraphs[0]?.level ?? 0, ...levels];
    },

    /**
     * A PNG, or why there is none: no words if it takes too long. Only the page can stop it, by ending this worker.
     * @type {(svg: string, fonts: Uint8Array[], family: string, seconds: number) => Uint8Array | string}
     */
    rasterise(svg, fonts, family, seconds) {
      const key = keyOf(svg);
      if (slow.includes(key)) return "";
      if (!compiled) {
        const program = fetchNow(resvg);
        if (!program) return "its program is missing";
        compiled = new WebAssembly.Module(program);
      }
      tell({ drawing: { key, seconds } });
      try {
        // Afresh each time: a panic spoils an instance, and its memory never shrinks.
        initNow(compiled);
        const families = Object.fromEntries(GENERIC.map((name) => [`${name}Family`, family]));
        return new Resvg(svg, { dpi: 96, font: { fontBuffers: fonts, ...families } }).render().asPng();
      } catch (fault) {
        return fault instanceof WebAssembly.RuntimeError ? "it ran out of memory, or crashed" : String(fault);
      } finally {
        tell({ drawing: null });
      }
    },
  };
}

/** @param {string} text */
function keyOf(text) {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return `${text.length} ${hash}`;
}
