/** What the analysis API sends. */

import type { Choice } from "../game/types";

export interface Point {
  at: string;
  turn: number;
  chances: number[];
  noise: number;
}

export interface Advice {
  choices: Choice[];
  text: string;
}

export type Grade = "slip" | "mistake" | "blunder";

export const gradeMarks: Record<Grade, string> = { slip: "?!", mistake: "?", blunder: "??" };

export interface Mistake {
  at: string;
  turn: number;
  seat: number;
  grade: Grade;
  loss: number;
  noise: number;
  from: string;
  played: string;
  better: Advice;
  line: string;
}

export interface Analysis {
  effort: number;
  complete: boolean;
  points: Point[];
  length: number;
  turns: { turn: number; seat: number; luck: number; loss: number; allowed?: boolean }[];
  sides: { name: string; luck: number; luck_noise: number; loss: number; mistakes: number }[];
  mistakes: Mistake[];
  story: { kind: string; text: string; at?: string }[];
}
