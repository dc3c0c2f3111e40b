// What a page that keeps its games in the browser adds to the editor. Such a build replaces this file.

/** A first screen in place of the editor's. @type {(() => Child) | null} */
export const ownStart = null;

/** Whether these dropped files are another game, even while one is open. @type {(files: {name: string}[]) => boolean} */
export const startsGame = () => false;

/** For the top bar, before Download PDF. @returns {Child} */
export const barExtras = () => null;
