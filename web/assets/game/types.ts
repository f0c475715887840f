/** What the games API sends. */

export interface Violation {
  code: string;
  message: string;
  cells?: string[];
  instead?: string[];
  allowable?: boolean;
}

/** A violation, or a flaw in the notation, with its place in the record. */
export interface Fault extends Violation {
  turn: number;
  line: number;
  column: number;
  at?: string;
}

export interface Step {
  at: string;
  /** Empty for a turn's end. */
  action: string;
  story?: string;
  rules?: string[];
  comment?: string;
  allowed?: boolean;
  bent?: string;
  unplayed?: boolean;
  error?: Fault;
}

export interface Turn {
  number: number;
  player?: string;
  comment?: string;
  steps: Step[];
  end?: string;
  sides?: Turn[][];
}

export type Result = "open" | "won" | "lost" | "drawn";

export interface Game {
  id: string;
  version: number;
  name: string;
  game: string;
  scenario: string;
  variant?: string;
  title?: string;
  players?: string;
  date?: string;
  seats: string[];
  result: Result;
  comment?: string;
  moves: Turn[];
  error?: Fault;
  warnings?: string[];
  last: string;
  undoable: boolean;
  trashed_at?: string;
}

export interface Choice {
  action: string;
  verb: string;
  cells?: string[];
  hidden?: string[];
  dice?: string;
  item?: string;
  piece?: string;
  leaves?: boolean;
}

export interface Thing {
  key: string;
  name: string;
  count: number;
  note?: string;
  picture: string;
}

export interface Bag {
  section: string;
  cells: string[];
  left: Thing[];
}

export interface Point {
  x: number;
  y: number;
}

export interface Geometry {
  width: number;
  height: number;
  cell: number;
  centres: Record<string, Point>;
}

export interface Position {
  at: string;
  resume: string;
  turn: number;
  seat: number;
  player?: string;
  prompt: string;
  result: Result;
  state: { snake?: string[]; tokens?: Record<string, string> };
  board: string;
  geometry: Geometry;
  track?: string;
  cells?: string[];
  error?: Fault;
  choices: Choice[];
  can_end: boolean;
  dice?: Thing[];
  faces: Record<string, string>;
  goal?: { text: string; have: number; need: number; met: boolean }[];
  hand?: Thing[];
  supply?: Thing[];
  sides?: Thing[];
  bags?: Bag[];
}

export interface Edit {
  op: string;
  at?: string;
  text?: string;
  draw?: boolean;
  title?: string;
  players?: string;
  date?: string;
}
