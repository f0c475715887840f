// Work that the server has not confirmed is also kept in the browser, to outlive a closed tab.

import type { Wire } from "./version";

export interface Unsaved extends Wire {
  /** The revision that the work started from. */
  readonly base: number;
  /** The tab that did it. */
  readonly writer: string;
  readonly at: number;
}

const prefix = (scenario: string) => `coil.unsaved.${scenario}.`;

/** Reports whether the browser took it: storage may be full or switched off. */
export function keepUnsaved(scenario: string, work: Unsaved): boolean {
  try {
    localStorage.setItem(prefix(scenario) + work.writer, JSON.stringify(work));
    return true;
  } catch {
    return false;
  }
}

export function forgetUnsaved(scenario: string, writer: string): void {
  try {
    localStorage.removeItem(prefix(scenario) + writer);
  } catch {
    // Without storage nothing was kept.
  }
}

/** What earlier tabs left behind, oldest first. */
export function leftUnsaved(scenario: string): Unsaved[] {
  try {
    return Object.entries(localStorage)
      .filter(([key]) => key.startsWith(prefix(scenario)))
      .map(([, text]): Unsaved => JSON.parse(text))
      .sort((a, b) => a.at - b.at);
  } catch {
    return [];
  }
}
