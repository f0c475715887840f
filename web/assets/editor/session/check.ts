// The live check: soon after each change, the server says what is wrong with it.

import { ApiError } from "../../lib/api";
import { redraw } from "../../lib/view";
import type { Version } from "../model/version";
import { draft } from "./draft";
import { type Inspection, inspect } from "./inspection";

const pause = 150;
const retryAfter = 2000;
const lateAfter = 1000;

/** The latest findings, and the version they are about. */
export let findings: Inspection & { version?: Version } = {
  source: "",
  json: "",
  problems: [],
  differences: [],
  hints: [],
  kept: [],
};

let delay: "late" | "unanswered" | undefined;
let timer: number | undefined;

/** Whether the findings speak for the draft. They do for the moment that an answer usually takes. */
export function checkState(): "current" | "late" | "unanswered" {
  if (findings.version === draft.version) return "current";
  return delay ?? (findings.version ? "current" : "late");
}

export function checkSoon(wait = pause): void {
  clearTimeout(timer);
  timer = setTimeout(checkNow, wait);
}

export async function checkNow(): Promise<void> {
  const { version } = draft;
  const lateness = setTimeout(() => {
    delay ??= "late";
    redraw();
  }, lateAfter);
  try {
    const inspection = await inspect(version);
    if (version === draft.version) report({ ...inspection, version });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (isPassing(error)) {
      delay = "unanswered";
      checkSoon(retryAfter);
    } else if (version === draft.version) {
      report({ ...findings, problems: [{ severity: "error", line: 1, column: 1, message: error.message }] });
    }
  } finally {
    clearTimeout(lateness);
    redraw();
  }
}

function report(latest: typeof findings): void {
  findings = latest;
  delay = undefined;
}

/** Whether asking again later may succeed. */
export const isPassing = (error: unknown): boolean =>
  error instanceof ApiError && (error.status === 0 || error.status >= 500);
