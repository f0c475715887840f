/** What the playtest API sends. */

import type { Job } from "../lib/jobs";

export interface PageData {
  scenario: string;
  revision: number;
  built_in: boolean;
  game: string;
  seats: number;
  levels: number;
}

export interface Setting {
  variant: string;
  stars: number;
}

export interface Rate {
  games: number;
  wins: number;
  win_rate: number;
  win_rate_low: number;
  win_rate_high: number;
}

export interface Spread {
  games: number;
  mean: number;
  median: number;
  low: number;
  high: number;
  bars: { from: number; to: number; games: number; wins?: number }[];
}

export interface Share {
  name: string;
  games: number;
}

export interface Use extends Share {
  wins: number;
  times: number;
}

export interface Finding {
  warning?: boolean;
  text: string;
}

export interface Example {
  kind: string;
  title: string;
  detail: string;
}

export type Heat = Record<string, number>;

export interface SalamambaDetails {
  spare: Spread;
  missing: Spread;
  losses: Share[];
  lacking: Share[];
  witch: { name: string; spaces: number }[];
  visited: Heat;
  stuck: Heat;
  lost_at: Heat;
  spaces: { cell: string; section: string; games: number }[];
  items: (Use & { found: number; starred: number })[];
  rules: Use[];
  passages: Use[];
}

export interface SerpentDetails {
  seats: Rate[];
  draws: Rate;
  race: Spread;
  chase: Spread;
  animals_left: Spread;
  landed: Heat;
  caught: Heat;
  marks: Use[];
}

export interface Result extends Setting, Rate {
  mean_turns: number;
  turns: Spread;
  findings: Finding[];
  examples: Example[];
  salamamba?: SalamambaDetails;
  serpent?: SerpentDetails;
}

export interface Run {
  bots: string[];
  seed: number;
  games: number;
}

export interface Listed extends Run {
  /** Empty while it is still being played. */
  id: string;
  revision: number;
  win_rate: number;
  created_at: string;
}

export interface Playtest extends Listed {
  report: { results: Result[]; findings: Finding[] };
}

export interface Difference extends Setting {
  before: Rate;
  after: Rate;
  verdict: string;
}

export interface Proposal {
  revision: number;
  last: number;
  levels: (Rate & { stars: number; space: number; target: number })[];
  findings: Finding[];
}

export interface Listing {
  items: Listed[];
  page: number;
  pages: number;
  playing?: Job<Playtest>;
  tuning?: Job<Proposal>;
}
