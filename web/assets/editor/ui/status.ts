// What the editor says about the draft: whether it is saved, and what is wrong with it.

import { count, inSentence } from "../model/names";
import { findSection, sectionName } from "../model/sections";
import type { Autosave, SaveState } from "../session/autosave";
import { checkState, findings } from "../session/check";
import { draft } from "../session/draft";
import { page } from "../session/page";
import type { Problem, Whereabouts } from "../session/version";
import { button, hint } from "./controls";
import { impactNote } from "./impact";
import { worst } from "./marks";
import { h, type View } from "./view";

const saveWords: Record<SaveState, [words: string, tone: string]> = {
  saved: ["Saved", "good"],
  saving: ["Saving…", ""],
  offline: ["Not saved", "warn"],
  refused: ["Not saved", "bad"],
  stale: ["Not current", "bad"],
};

export function saveBadge({ state }: Autosave): View {
  const [words, tone] = saveWords[state];
  return h("span.badge.save-state", { class: tone, role: "status", "data-state": state }, words);
}

export function saveNotice(autosave: Autosave): View {
  if (autosave.state === "offline") {
    return h(
      "p.notice.warn",
      { role: "alert" },
      "Coil does not answer. Carry on: this browser keeps your changes, and saves them when Coil is back.",
    );
  }
  if (autosave.state === "refused")
    return h("p.notice.bad", { role: "alert" }, `This version was not saved. ${autosave.refusal}`);
  return (
    autosave.isStale &&
    h(
      "div.notice.bad.row",
      { role: "alert" },
      h(
        "span.grow",
        {},
        "This scenario was changed in another tab. Both versions are kept under ",
        h("a", { href: `/scenarios/${page.scenario}/history`, "data-leaves-freely": true }, "History"),
        ". Which should be the current one?",
      ),
      button("This one", () => autosave.keepMine()),
      button("The other one", () => autosave.takeTheirs()),
    )
  );
}

/** The check names sections by their keys in the file, which somebody who only draws has never seen. */
function inDrawnNames({ message, cells = [] }: Problem): string {
  const name = (id: string) => inSentence(sectionName(draft.view, id));
  const quoted = (id: string) => findSection(draft.view, id) && `“${sectionName(draft.view, id)}”`;
  return message
    .replace(/(?<!["\w-])([\w-]+)\.([A-Z]+\d+)/g, (whole, id, cell) =>
      cells.includes(whole) ? `${cell} in ${name(id)}` : whole,
    )
    .replace(/(?<=\bsection |\bsections (?:[\w-]+ and )?)[\w-]+/g, (id) => quoted(id) ?? id);
}

const mostListed = 200;

export function checkCard(show: (place: Whereabouts) => void): View {
  const { problems } = findings;
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const warnings = problems.length - errors;
  const summary = [errors > 0 && count(errors, "error"), warnings > 0 && count(warnings, "warning")]
    .filter(Boolean)
    .join(", ");
  const item = (problem: Problem) =>
    h(
      "li",
      { class: problem.severity },
      h(
        "button.link",
        { type: "button", onclick: () => show(problem) },
        problem.variant && h("b", {}, `${draft.variantName(problem.variant)}: `),
        inDrawnNames(problem),
      ),
    );
  const state = checkState();
  const headings = {
    current: summary || "No problems found",
    late: "Checking…",
    unanswered: "Not checked: Coil does not answer",
  };
  return h(
    "section.card.check-card",
    { "aria-label": "Check", class: state === "current" ? worst(problems) : "unchecked" },
    h("h2", { role: "status" }, headings[state]),
    state !== "current" && problems.length > 0 && hint("Before your latest changes, the check found:"),
    problems.length > 0 && h("ul.problem-notes", {}, problems.slice(0, mostListed).map(item)),
    state === "current" && impactNote(),
  );
}
