/** Turns a choice into an edit: the next action of a game, or the mending of a wrong one. */

import { ApiError } from "../lib/api";
import { confirmDialog } from "../lib/dialog";
import { showError } from "../lib/toast";
import type { Session } from "./session";
import { askTokens } from "./things";
import type { Choice, Violation } from "./types";

/** With these, the action at fault is right, and something is missing before it. */
const missing = ["owed-pick", "owed-portal", "not-rolled", "setup-missing"];

export function isMissing(session: Session): boolean {
  const fault = session.position?.error;
  return (
    fault !== undefined &&
    (missing.includes(fault.code) || (fault.code !== "move-missing" && !session.stop.step?.action))
  );
}

/** Whether Coil rolls and draws, which it never does in a game that is being mended. */
export function coilRolls(session: Session): boolean {
  return !session.atTable && !session.position?.error;
}

/** Saves actions as they are written. One that breaks a rule can be allowed, where the position still makes sense. */
export async function commitText(session: Session, text: string): Promise<void> {
  const { error, resume } = session.position ?? {};
  if (error) {
    // A Serpent throw without its move is completed by what is put before the turn's end.
    const op = isMissing(session) || !session.stop.step?.action ? "insert" : "replace";
    await session.edit({ op, at: error.at, text });
    return;
  }
  const play = (action: string) => session.edit({ op: "play", at: resume, text: action, draw: coilRolls(session) });
  try {
    await play(text);
  } catch (refusal) {
    const violation = refusal instanceof ApiError ? (refusal.body.violation as Violation | undefined) : undefined;
    if (!violation?.allowable || text.includes(";")) throw refusal;
    if (await confirmDialog({ title: "That bends a rule", body: violation.message, confirm: "We allowed it" }))
      await play(`${text}*`);
  }
}

async function named(session: Session, choice: Choice): Promise<string | undefined> {
  if (coilRolls(session) || !choice.hidden) return choice.action;
  const names = await askTokens(choice.hidden, session.position?.bags ?? []);
  if (!names) return undefined;
  return choice.piece === undefined ? `${choice.verb} ${names[0]}` : [choice.action, ...names].join(" ");
}

export function commit(session: Session, choice: Choice): void {
  named(session, choice)
    .then((text) => (text === undefined ? undefined : commitText(session, text)))
    .catch(showError);
}
