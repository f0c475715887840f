// Work that the server has not confirmed is also kept in the browser, to outlive a closed tab.

import { storage } from "../../lib/storage";
import type { Wire } from "../model/version";

export interface Unsaved extends Wire {
  /** The revision that the work started from. */
  readonly base: number;
  /** The tab that did it. */
  readonly writer: string;
  readonly at: number;
}

const prefix = (scenario: string) => `coil.unsaved.${scenario}.`;

/** Reports whether the browser took it: storage may be full or switched off. */
export const keepUnsaved = (scenario: string, work: Unsaved): boolean =>
  storage.set(prefix(scenario) + work.writer, JSON.stringify(work));

export const forgetUnsaved = (scenario: string, writer: string): void => storage.remove(prefix(scenario) + writer);

/** What earlier tabs left behind, oldest first. */
export const leftUnsaved = (scenario: string): Unsaved[] =>
  storage
    .entries(prefix(scenario))
    .map(([, text]): Unsaved => JSON.parse(text))
    .sort((a, b) => a.at - b.at);
