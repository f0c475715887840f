// What the editor says about the draft: whether it is saved, and what is wrong with it.

import { t, tView } from "../../lib/messages";
import { link } from "../../lib/variant";
import { h, type View } from "../../lib/view";
import { autosave, type SaveState } from "../session/autosave";
import { checkState, findings } from "../session/check";
import { draft } from "../session/draft";
import type { Problem, Whereabouts } from "../session/inspection";
import { page } from "../session/page";
import { button, hint } from "./controls";
import { impactNote } from "./impact";
import { worst } from "./marks";

const saveWords: Record<SaveState, [words: string, tone: string]> = {
  saved: [t("Saved"), "good"],
  saving: [t("Saving…"), ""],
  offline: [t("Not saved"), "warn"],
  refused: [t("Not saved"), "bad"],
  stale: [t("Not current"), "bad"],
};

export function saveBadge(): View {
  const { state } = autosave;
  const [words, tone] = saveWords[state];
  return h("span.badge.save-state", { class: tone, role: "status", "data-state": state }, words);
}

export function saveNotice(): View {
  if (autosave.state === "offline") {
    return h("p.notice.warn", { role: "alert" }, autosave.offlineAdvice);
  }
  if (autosave.state === "refused")
    return h("p.notice.bad", { role: "alert" }, t("This version was not saved. {reason}", autosave.refusal));
  return (
    autosave.isStale &&
    h(
      "div.notice.bad.row",
      { role: "alert" },
      h(
        "span.grow",
        {},
        tView(
          "This scenario was changed in another tab. Both versions are kept under {history}. Which should be the current one?",
          h("a", { href: link(`/scenarios/${page.scenario}/history`), "data-leaves-freely": true }, t("History")),
        ),
      ),
      button(t("This one"), () => autosave.keepMine()),
      button(t("The other one"), () => autosave.takeTheirs()),
    )
  );
}

const mostListed = 200;

export function checkCard(show: (place: Whereabouts) => void): View {
  const { problems } = findings;
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const warnings = problems.length - errors;
  const summary = [
    errors > 0 && t("{errors, plural, one {# error} other {# errors}}", errors),
    warnings > 0 && t("{warnings, plural, one {# warning} other {# warnings}}", warnings),
  ]
    .filter(Boolean)
    .join(", ");
  const item = (problem: Problem) =>
    h(
      "li",
      { class: problem.severity },
      h("span.visually-hidden", {}, problem.severity === "error" ? t("Error") : t("Warning")),
      h(
        "button.link",
        { type: "button", onclick: () => show(problem) },
        problem.variant && h("b", {}, `${draft.variantName(problem.variant)}: `),
        problem.message,
      ),
    );
  const state = checkState();
  const headings = {
    current: summary || t("No problems found"),
    late: t("Checking…"),
    unanswered: t("Not checked: Coil does not answer"),
  };
  return h(
    "section.card.check-card",
    { "aria-label": t("Check##the list of problems"), class: state === "current" ? worst(problems) : "unchecked" },
    h("h2", { role: "status" }, headings[state]),
    state !== "current" && problems.length > 0 && hint(t("Before your latest changes, the check found:")),
    problems.length > 0 && h("ul.problem-notes", {}, problems.slice(0, mostListed).map(item)),
    state === "current" && impactNote(),
  );
}
