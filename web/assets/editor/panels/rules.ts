// The goal and the house rules.

import { t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { deleteThing, renameThing } from "../dialogs/things";
import { type Dict, dict, dictAt, get, keysAt, set } from "../model/json";
import { keyFor, keysEverywhere } from "../model/keys";
import { moved } from "../model/lists";
import { nameOf } from "../model/names";
import { usualPhrase } from "../model/phrases";
import { draft } from "../session/draft";
import { addButton, button, card, deleteButton, hint, iconButton, toggle } from "../ui/controls";
import { at } from "../ui/marks";
import type { Panel } from "../ui/panel";
import { addSentence, conditionList, effectList, sentence, sentences } from "../ui/sentences";
import { rulingsCard } from "./rulings";

const ruleIds = (): string[] => keysEverywhere(draft.document, "rules");

function addRule(): void {
  const id = keyFor(t("Rule {number}", ruleIds().length + 1), ruleIds(), "rule");
  draft.set(
    t("adding the rule"),
    ["rules", id],
    dict({ when: usualPhrase(draft.view, "trigger"), do: [usualPhrase(draft.view, "effect")] }),
  );
}

function rule(id: string, index: number, ids: readonly string[]): View {
  const path = ["rules", id];
  const name = nameOf(draft.view, "rules", id);
  const only = { ...conditionList, lead: t("if##before a rule's conditions"), path: [...path, "if"] };
  const then = { ...effectList, lead: t("then##before a rule's effects"), path: [...path, "do"], needed: true };
  const reorder = (to: number) => (view: Dict) =>
    set(view, ["rules"], new Map(moved([...dictAt(view, "rules")], index, to)));
  // A variant cannot change the order: its own rules always come last.
  const shift = (icon: string, label: string, to: number) =>
    !draft.variant &&
    iconButton(icon, label, () => draft.edit(t("moving the rule"), reorder(to)), { disabled: ids[to] === undefined });
  const once = (wanted: boolean) => draft.set(t("changing the rule"), [...path, "once"], wanted || undefined);
  return h(
    "section.part.stack.tight",
    { "aria-label": name, ...at(path) },
    h(
      "div.row",
      {},
      h("h3.grow", {}, name),
      button(t("Rename"), () => renameThing("rule", id, name), { class: "quiet" }),
      shift("up", t("Fire sooner"), index - 1),
      shift("down", t("Fire later"), index + 1),
      deleteButton(t("Delete this rule"), () => deleteThing("rule", id, name)),
    ),
    sentence(t("When##before a rule's trigger"), t("Moment##a rule's trigger"), "trigger", [...path, "when"]),
    sentences(only),
    sentences(then),
    h(
      "div.row.indented",
      {},
      addSentence(only),
      addSentence(then),
      toggle(t("Only the first time"), get(draft.view, [...path, "once"]) === true, once),
    ),
  );
}

const goal = {
  lead: t("Won when"),
  labels: { one: t("Goal"), add: t("Add goal"), remove: t("Remove this goal") },
  role: "condition",
  path: ["goal"],
  needed: true,
};

const crawling = {
  key: "crawl_from_mouth",
  name: t("Crawl only from the mouth"),
  on: t("The head must already lie in front of a passage or portal, and the piece is one cell long."),
  off: t("The last step of any piece may go through a passage or portal."),
};

export const rulesPanel: Panel = {
  id: "rules",
  name: t("Goal and rules"),
  keys: ["goal", "rules", "rulings", "turn_limit"],
  main: () => [
    card(t("The goal"), [["goal"]], sentences(goal), h("div.row.indented", {}, addSentence(goal))),
    card(
      t("House rules"),
      [],
      hint(t("A token first does what it always does. Then the rules fire, from the top down.")),
      keysAt(draft.view, "rules").map(rule),
      h("div.row", {}, addButton(t("Add a rule"), addRule)),
    ),
  ],
  aside: () => rulingsCard([crawling], t("Lost after turn")),
};
