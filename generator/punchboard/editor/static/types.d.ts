// The shapes of the engine's answers. editor/views/ makes them.

type Entries = Record<string, unknown>;
type Box = [x: number, y: number, width: number, height: number];
type Point = [x: number, y: number];
type Matrix = [number, number, number, number, number, number];
type Child = VNode | string | number | false | null | undefined | Child[];

interface VNode {
  tag: string;
  props: Props;
  children: (VNode | string)[];
}
/** Attributes, and handlers whose `currentTarget` is typed as a form control. */
type Props = {
  [Name in keyof HTMLElementEventMap as `on${Name}`]?: (
    event: HTMLElementEventMap[Name] & { currentTarget: HTMLInputElement },
  ) => unknown;
} & { key?: unknown; ref?: (element: HTMLElement) => unknown; [attribute: string]: unknown };

interface Status {
  editable: boolean;
  open: boolean;
  version: number;
  checking?: boolean;
  progress?: number;
  loads?: boolean;
  undo?: string;
  redo?: string;
}
interface Question {
  key: string;
  text: string;
  choices: [string, string][];
  topic: string;
}
interface Picture {
  key: string;
  width: number;
  height: number;
  svg?: string | null;
}
interface Component {
  name: string;
  title: string;
  rows: number;
  faces: number;
  copies: number;
  shape: string;
  /** Null for a design that builds on none. */
  theme: string | null;
}
interface Game {
  id: string;
  title: string;
  bare: boolean;
  bundled: boolean;
  linked: boolean;
  rulebook: boolean;
  options: { name: string; values: string[]; default: string | null }[];
  components: Component[];
  sizes?: Record<string, Point>;
}
interface Row {
  row: number;
  cells: string[];
  fault: string;
}
interface Table {
  component: string;
  file: string;
  locked: string;
  /** Whether the columns' roles decide where they are printed. */
  themed: boolean;
  columns: { field: string; heading: string; role: string; length: number }[];
  rows: number;
  shown: number;
  from: number;
  some: Row[];
}
interface Reading {
  component: string;
  file: string;
  themed: boolean;
  /** The row of the headings: 0 for none, and null where that cannot be chosen. */
  header: number | null;
  roles: string[];
  sheets: { name: string; rows: number; component: string | null }[];
  columns: { field: string; heading: string; role: string; why: string; samples: string[] }[];
  left_out: { line: number; why: string }[];
  more_left_out: number;
}
interface Drawn {
  id: string;
  nth: number;
  names: string[];
  kind: string;
  box: Box;
  /** Where its outline lies, for a shape that is drawn through points. */
  ink: Box | null;
  matrix: Matrix;
  ground: boolean;
}
interface Property {
  value: string | number | boolean | null;
  set: boolean;
  column?: string;
  words?: string;
  formula?: string;
}
interface Selected {
  id: string;
  name: string;
  kind: string;
  values: Record<string, Property>;
  placing: Record<string, string>;
  flow: string;
  repeated: boolean;
  part: string;
}
interface Piece {
  component: string;
  index: number | null;
  of: number;
  row: number;
  label: string;
  copies: number;
  back: boolean;
  blank: boolean;
  size: Point;
  shape: string;
  safe: number;
  picture: Picture;
  columns: [field: string, heading: string][];
  /** Its row, if that can be changed. */
  cells: [field: string, text: string][];
  colors: string[];
  elements: Drawn[];
  selected: Selected | null;
  look: Record<string, Property>;
  faults: Fault[];
}
interface Fault {
  severity: string;
  code: string;
  text: string;
  advice: string;
  message: string;
  hint: string;
  file: string;
  line: number | null;
  piece?: { component: string; index: number; row: number; back: boolean; element: string | null };
  cell?: { component: string; row: number };
  table?: string;
  check?: boolean;
}
interface Faults {
  errors: number;
  warnings: number;
  faults: Fault[];
  checks: { name: string; status: string; variants: string; message: string }[];
  sound: boolean;
  good: boolean;
}
interface Figure {
  picture: Picture;
  caption: string;
  note: string;
  fault?: string;
  index?: number;
}
interface Gallery {
  summary: string;
  groups: { component?: string; title: string; figures: Figure[] }[];
  page: number;
  pages: number;
}
interface Sheets extends Gallery {
  sheets: number;
  pieces: number;
  paper: string;
  sides: string;
  remove: { component: string; name: string; copies: number; reason: string }[];
  faults: Fault[];
  papers: [string, string][];
  formats: string[];
  saved: string[];
}
interface Charts {
  component: string;
  columns: { field: string; heading: string; values: string[] }[];
  variants: {
    name: string;
    copies: number;
    charts: { heading: string; summary: string; bars: [string, number, string][] }[];
  }[];
}
interface Solution {
  solved: boolean;
  conflict: string[];
  unchecked: string[];
  quantities: number;
  changes: { component: string; name: string; from: number; to: number; locked: boolean }[];
}
interface Source {
  files: string[];
  file: string;
  text: string | null;
  digest: string;
}
interface Theme {
  name: string;
  title: string;
  description: string;
  picture?: Picture | null;
}

/** The result of each message that only looks. */
interface Views {
  game: Game;
  reading: Reading;
  table: Table;
  piece: Piece;
  gallery: Gallery;
  sheets: Sheets;
  faults: Faults;
  charts: Charts;
  solve: Solution;
  source: Source;
  picture: { svg: string | null };
  sample: { picture: Picture | null };
  icons: { icons: [string, string][]; more: number };
  fonts: { fonts: [string, string][] };
  themes: { themes: Theme[] };
  starts: { themes: Theme[]; kits: Theme[] };
  "try-check": { name: string; now: { variant: string; value: string; passes: boolean }[] };
}
/** What an edit or a download may give back. */
interface Outcome {
  note?: string;
  label?: string;
  row?: number;
  field?: string;
  element?: string;
  component?: string;
  digest?: string;
  file?: string;
  name?: string;
  sheets?: number;
  data: Blob;
}
