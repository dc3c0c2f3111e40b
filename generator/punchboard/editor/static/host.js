// What a page that keeps its games in the browser adds to the editor. Such a build replaces this file.

/** More kinds of file that can start a game, such as ".zip". @type {string[]} */
export const EXTRA_TYPES = [];

/** For the first screen, under the drop zone. @returns {Child} */
export const startExtras = () => null;

/** For the top bar, before Download PDF. @returns {Child} */
export const barExtras = () => null;
