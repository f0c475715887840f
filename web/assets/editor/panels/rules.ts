// The goal and the house rules.

import { t } from "../../lib/messages";
import { once } from "../../lib/once";
import { h, type View } from "../../lib/view";
import { showRuleFiring } from "../dialogs/show-me";
import { deleteThing, renameThing } from "../dialogs/things";
import { goalWords, ownWords } from "../extras/own-words";
import { ideaButton } from "../ideas/gallery";
import { asNumber, type Dict, dict, dictAt, get, keysAt, type Path } from "../model/json";
import { keyFor, keysEverywhere } from "../model/keys";
import { nameOf } from "../model/names";
import { usualPhrase } from "../model/phrases";
import { findings } from "../session/check";
import { draft } from "../session/draft";
import { addButton, button, card, deleteButton, hint, renameButton, setting, stepper, toggle } from "../ui/controls";
import { at, worst } from "../ui/marks";
import { orderButtons } from "../ui/ordering";
import type { Panel } from "../ui/panel";
import { addSentence, conditionList, effectList, sentence, sentences } from "../ui/sentences";
import { addEnding, endingsCard } from "./endings";
import { rulingsCard } from "./rulings";

const ruleIds = (): string[] => keysEverywhere(draft.document, "rules");

function addRule(fields: Dict): void {
  const id = keyFor(t("Rule {number}", ruleIds().length + 1), ruleIds(), "rule");
  draft.set(t("adding the rule"), ["rules", id], fields);
}

const usualRule = (): Dict =>
  dict({ when: usualPhrase(draft.view, "trigger"), do: [usualPhrase(draft.view, "effect")] });

const usualBan = (): Dict => dict({ forbid: usualPhrase(draft.view, "ban") });

function banSentences(path: Path): View {
  const only = { ...conditionList, lead: t("while##before a ban's conditions"), path: [...path, "if"] };
  return [
    sentence(t("Forbidden##before a ban"), t("Ban"), "ban", [...path, "forbid"]),
    sentences(only),
    h("div.row.indented", {}, addSentence(only)),
  ];
}

function ruleSentences(path: Path): View {
  const only = { ...conditionList, lead: t("if##before a rule's conditions"), path: [...path, "if"] };
  const then = { ...effectList, lead: t("then##before a rule's effects"), path: [...path, "do"], needed: true };
  const setOnce = (wanted: boolean) => draft.set(t("changing the rule"), [...path, "once"], wanted || undefined);
  return [
    sentence(t("When##before a rule's trigger"), t("Moment##a rule's trigger"), "trigger", [...path, "when"]),
    sentences(only),
    sentences(then),
    h(
      "div.row.indented",
      {},
      addSentence(only),
      addSentence(then),
      toggle(t("Only the first time"), get(draft.view, [...path, "once"]) === true, setOnce),
    ),
  ];
}

function rule(id: string): View {
  const path = ["rules", id];
  const name = nameOf(draft.view, "rules", id);
  const isBan = dictAt(draft.view, ...path).has("forbid");
  return h(
    "section.part.stack.tight",
    { key: id, "aria-label": name, ...at(path) },
    h(
      "div.row",
      {},
      h("h3.grow.thing-name", {}, name),
      button(
        t("Show me"),
        once(() => showRuleFiring(id, name)),
        { class: "quiet", disabled: worst(findings.problems) === "error" },
      ),
      renameButton(() => renameThing("rule", id, name)),
      orderButtons("rules", id, t("Fire sooner"), t("Fire later")),
      deleteButton(t("Delete this rule"), () => deleteThing("rule", id, name)),
    ),
    isBan ? banSentences(path) : ruleSentences(path),
    h("div.indented", {}, ownWords(path, !isBan)),
  );
}

function goalCard(): View {
  return card(
    t("The goal"),
    [["goal"], ["goal_text"]],
    sentences(goal),
    h("div.row.indented", {}, addSentence(goal), addEnding()),
    h("div.indented", {}, goalWords()),
  );
}

const mostPlayers = 12;

function playersCard(): View {
  const label = t("Players who take turns");
  const value = asNumber(get(draft.view, ["players"]), 1);
  const change = (n: number) => draft.set(t("changing “{field}”", label), ["players"], n > 1 ? n : undefined);
  return card(
    t("Players##how many"),
    [["players"]],
    setting(label, stepper({ label, value, min: 1, max: mostPlayers, change })),
    hint(t("This matters only if a rule asks whose turn it is.")),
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
  keys: ["goal", "goal_text", "goal_written_for", "endings", "players", "rules", "rulings", "turn_limit"],
  main: () => [
    goalCard(),
    endingsCard(),
    card(
      t("House rules"),
      [],
      hint(t("A token first does what it always does. Then the rules fire, from the top down.")),
      keysAt(draft.view, "rules").map(rule),
      h(
        "div.row",
        {},
        addButton(t("Add a rule"), () => addRule(usualRule())),
        addButton(t("Forbid something"), () => addRule(usualBan())),
        ideaButton(),
      ),
    ),
  ],
  aside: () => [rulingsCard([crawling], t("Lost after turn")), playersCard()],
};
