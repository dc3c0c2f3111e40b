// The build writes built.js.

export const BUILT: {
  release: string;
  siteUrl: string;
  limits: { files: number; bytes: number };
  /** All that is fetched apart from the page. */
  parts: Part[];
  resvg: Part;
  pyodide: { loader: Part; runtime: Part; library: Part; listing: Part; sitePackages: string; info: unknown };
  example: { name: string; text: string; rows: string[][]; emoji: Record<string, string>; cards: Shot[] };
  themes: Start[];
  kits: Start[];
};
