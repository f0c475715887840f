// The goal and the house rules.

import { promptDialog } from "../../lib/dialog";
import { type Dict, dict, dictAt, get, keysAt, renameKey, set, setOrDrop } from "../model/json";
import { keyFor, keysEverywhere } from "../model/keys";
import { moved } from "../model/lists";
import { nameOf, titleOf } from "../model/names";
import { conditions, effects, events } from "../model/phrases";
import { draft } from "../session/draft";
import { addButton, button, card, hint, iconButton, removeButton, toggle } from "../ui/controls";
import { at } from "../ui/marks";
import type { Panel } from "../ui/panel";
import { addSentence, sentence, sentences } from "../ui/sentences";
import { h, type View } from "../ui/view";
import { rulingsCard } from "./rulings";

const ruleIds = (): string[] => keysEverywhere(draft.document, "rules");

function addRule(): void {
  const id = keyFor(`rule ${ruleIds().length + 1}`, ruleIds(), "rule");
  draft.set("adding the rule", ["rules", id], dict({ when: "collect animal", do: ["witch +1"] }));
}

async function renameRule(id: string): Promise<void> {
  const answer = await promptDialog({
    title: "Name the rule",
    label: "Name",
    value: nameOf(draft.view, "rules", id),
    confirm: "Rename",
  });
  if (!answer) return;
  const newId = keyFor(
    answer,
    ruleIds().filter((other) => other !== id),
    "rule",
  );
  const key = draft.variant ? id : newId;
  const name = answer === titleOf(key) ? undefined : answer;
  draft.editEverywhere("renaming the rule", (view) =>
    get(view, ["rules", id]) ? set(renameKey(view, ["rules"], id, key), ["rules", key, "name"], name) : view,
  );
}

function rule(id: string, index: number, ids: readonly string[]): View {
  const path = ["rules", id];
  const only = { lead: "if", label: "Condition", forms: conditions, path: [...path, "if"], fresh: "have 1 gnome" };
  const then = {
    lead: "then",
    label: "Effect",
    forms: effects,
    path: [...path, "do"],
    fresh: "witch +1",
    needed: true,
  };
  const reorder = (to: number) => (view: Dict) =>
    set(view, ["rules"], new Map(moved([...dictAt(view, "rules")], index, to)));
  // A variant cannot change the order: its own rules always come last.
  const shift = (icon: string, label: string, to: number) =>
    !draft.variant &&
    iconButton(icon, label, () => draft.edit("moving the rule", reorder(to)), { disabled: ids[to] === undefined });
  const once = (wanted: boolean) => draft.set("changing the rule", [...path, "once"], wanted || undefined);
  return h(
    "section.part.stack.tight",
    { "aria-label": nameOf(draft.view, "rules", id), ...at(path) },
    h(
      "div.row",
      {},
      h("h3.grow", {}, nameOf(draft.view, "rules", id)),
      button("Rename", () => renameRule(id), { class: "quiet" }),
      shift("up", "Fire sooner", index - 1),
      shift("down", "Fire later", index + 1),
      removeButton("Delete this rule", () =>
        draft.editEverywhere("deleting the rule", (view) => setOrDrop(view, path, undefined)),
      ),
    ),
    sentence("When", "Moment", events, [...path, "when"]),
    sentences(only),
    sentences(then),
    h(
      "div.row.indented",
      {},
      addSentence(only),
      addSentence(then),
      toggle("Only the first time", get(draft.view, [...path, "once"]) === true, once),
    ),
  );
}

const goal = {
  lead: "Won when",
  label: "Goal",
  forms: conditions,
  path: ["goal"],
  fresh: "have 1 gnome",
  needed: true,
};

const crawling = {
  key: "crawl_from_mouth",
  name: "Crawl only from the mouth",
  on: "The head must already lie in front of a passage or portal, and the piece is one cell long.",
  off: "The last step of any piece may go through a passage or portal.",
};

export const rulesPanel: Panel = {
  id: "rules",
  name: "Goal and rules",
  keys: ["goal", "rules", "rulings", "turn_limit"],
  main: () => [
    card("The goal", [["goal"]], sentences(goal), h("div.row.indented", {}, addSentence(goal))),
    card(
      "House rules",
      [],
      hint("A token first does what it always does. Then the rules fire, from the top down."),
      keysAt(draft.view, "rules").map(rule),
      h("div.row", {}, addButton("Add a rule", addRule)),
    ),
  ],
  aside: () => rulingsCard([crawling], 500, "Lost"),
};
