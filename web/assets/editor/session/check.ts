// The live check: soon after each change, the server says what is wrong with it.

import { ApiError } from "../../lib/api";
import { redraw } from "../ui/view";
import { draft } from "./draft";
import { type Inspection, inspect, type Version } from "./version";

const pause = 150;
const retryAfter = 2000;

/** The latest findings, and the version they are about. */
export let findings: Inspection & { version?: Version } = {
  source: "",
  json: "",
  problems: [],
  differences: [],
  hints: [],
};

let timer: number | undefined;

export function checkSoon(delay = pause): void {
  clearTimeout(timer);
  timer = setTimeout(checkNow, delay);
}

export async function checkNow(): Promise<void> {
  const { version } = draft;
  try {
    const inspection = await inspect(version);
    if (version === draft.version) findings = { ...inspection, version };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (isPassing(error)) checkSoon(retryAfter);
    else findings = { ...findings, problems: [{ severity: "error", message: error.message }] };
  }
  redraw();
}

/** Whether asking again later may succeed. */
export const isPassing = (error: unknown): boolean =>
  error instanceof ApiError && (error.status === 0 || error.status >= 500);
