/** Turns a choice into an edit: the next action of a game, or the mending of a wrong one. */

import { ApiError } from "../lib/api";
import type { RulesViolation } from "../lib/api-types";
import { confirmDialog } from "../lib/dialog";
import { t } from "../lib/messages";
import type { Edit, Session } from "./session";
import { askTokens } from "./things";
import type { Choice, Fault } from "./types";

/** With these codes, the action at fault is right, and something is missing before it. */
const missing = /^(owed-.*|not-rolled|setup-missing)$/;

/** Whether a mistake is a whole turn that is missing or not finished, so that what is played goes into the gap. */
export function isGap(fault: Fault): boolean {
  return ["numbering", "setup-line", "unfinished-turn"].includes(fault.code);
}

export function isMissing(fault: Fault, written?: string): boolean {
  return missing.test(fault.code) || (fault.code !== "move-missing" && !written);
}

/** The edit that puts an action in at a mistake. written is the action at fault, if it is not a turn's end. */
export function mendingOp(fault: Fault, written?: string): Edit["op"] {
  if (isGap(fault)) return "fill";
  // A Serpent throw without its move is completed by what is put before the turn's end.
  return isMissing(fault, written) || !written ? "insert" : "replace";
}

/** Whether Coil rolls and draws, which it never does in a game that is being mended. */
export function coilRolls(session: Session): boolean {
  return !session.atTable && !session.position?.error;
}

/**
 * Saves actions as they are written. One that breaks a rule can be allowed, where the position still makes sense.
 * Typed ones wait for an edit that is under way, and tapped ones are dropped.
 */
export async function commitText(session: Session, text: string, isTyped = false): Promise<void> {
  const { error, resume } = session.position ?? {};
  const send = (edit: Edit) => (isTyped ? session.save(edit) : session.edit(edit));
  if (error) {
    await send({ op: mendingOp(error, session.stop.step?.action), at: error.at, text });
    return;
  }
  const play = (action: string) => send({ op: "play", at: resume, text: action, draw: coilRolls(session) });
  try {
    await play(text);
  } catch (refusal) {
    const violation = refusal instanceof ApiError ? (refusal.body.violation as RulesViolation | undefined) : undefined;
    if (!violation?.allowable || text.includes(";")) throw refusal;
    if (!(await confirmDialog({ title: t("That bends a rule"), body: violation.message, confirm: t("We allowed it") })))
      throw refusal;
    await play(`${text}*`);
  }
}

async function named(session: Session, choice: Choice): Promise<string | undefined> {
  if (coilRolls(session) || !choice.hidden || !session.position) return choice.action;
  const names = await askTokens(choice.hidden, session.position);
  if (!names) return undefined;
  return [choice.piece === undefined ? choice.verb : choice.action, ...names].join(" ");
}

export async function commit(session: Session, choice: Choice): Promise<void> {
  const text = await named(session, choice);
  if (text !== undefined) await commitText(session, text);
}
