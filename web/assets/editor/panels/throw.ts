// Serpent's throw: the scores, how often each comes up, and what it allows.

import { decimal, t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { asDict, asList, asNumber, type Dict, numbersAt, set } from "../model/json";
import { sum } from "../model/lists";
import { share } from "../model/names";
import { valueOrDefault } from "../model/vocabulary";
import { draft } from "../session/draft";
import { addButton, card, hint, numberInput, select } from "../ui/controls";
import { at } from "../ui/marks";

/** Weights by score, from 1. */
const presets = new Map([
  [t("Sticks worth 1, 2 and 3"), [1, 1, 2, 1, 1, 2]],
  [t("Sticks worth 1 each"), [3, 3, 1, 0, 0, 1]],
  [t("A die"), [1, 1, 1, 1, 1, 1]],
]);

const tableOf = (weights: readonly number[] = []): Dict => new Map(weights.map((weight, i) => [String(i + 1), weight]));

const throwOf = (view: Dict): Dict => asDict(valueOrDefault(view, "throw"));

function setWeight(score: number, weight: number): void {
  draft.set(t("changing the throw"), ["throw"], set(throwOf(draft.view), [String(score)], weight));
}

function allows(key: "special" | "throw_again", score: number, label: string): View {
  const scores = asList(valueOrDefault(draft.view, key)).map((n) => asNumber(n));
  const checked = scores.includes(score);
  const changed = checked ? scores.filter((other) => other !== score) : [...scores, score].sort((a, b) => a - b);
  const onchange = () => draft.set(t("changing the throw"), [key], changed);
  return h("td", {}, h("input", { type: "checkbox", checked, "aria-label": label, onchange }));
}

export function throwCard(): View {
  const table = throwOf(draft.view);
  const weightOf = (score: number) => asNumber(table.get(String(score)));
  const listed = [...table.keys()].map(Number).filter((score) => score > 0);
  const scores = [
    ...new Set([
      1,
      2,
      3,
      4,
      5,
      6,
      ...listed,
      ...numbersAt(draft.view, "special"),
      ...numbersAt(draft.view, "throw_again"),
    ]),
  ].sort((a, b) => a - b);
  const total = sum(scores.map(weightOf));
  const row = (score: number) =>
    h(
      "tr",
      at(["throw", String(score)]),
      h("th", { scope: "row" }, score),
      h(
        "td",
        {},
        numberInput({
          label: t("Weight of {score}", score),
          value: weightOf(score),
          min: 0,
          max: 1e6,
          change: (n) => setWeight(score, n),
        }),
      ),
      h(
        "td.share",
        { css: { "--share": `${(100 * weightOf(score)) / Math.max(1, ...scores.map(weightOf))}%` } },
        share(weightOf(score), total),
      ),
      allows("special", score, t("{score} enters and ascends", score)),
      allows("throw_again", score, t("{score} throws again", score)),
    );
  const preset = [...presets].find(([, weights]) =>
    scores.every((score) => weightOf(score) === (weights[score - 1] ?? 0)),
  );
  const options = [
    ...(preset ? [] : [["", t("Your own")] as const]),
    ...[...presets.keys()].map((name) => [name, name] as const),
  ];
  const headings = [
    t("Score"),
    t("Weight##a short column heading"),
    t("Odds##a short column heading"),
    t("Enters##a short column heading"),
    t("Again##a short column heading: throws again"),
  ].map((name) => h("th", { scope: "col" }, name));
  return card(
    t("The throw"),
    [["throw"], ["special"], ["throw_again"]],
    select(t("What is thrown"), preset?.[0] ?? "", options, (name) =>
      draft.set(t("changing the throw"), ["throw"], tableOf(presets.get(name))),
    ),
    h("table.table.throw", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, scores.map(row))),
    h(
      "div.row.spread",
      {},
      addButton(t("Add a score"), () => setWeight(Math.max(...scores) + 1, 1)),
      hint(
        t("On average {score}", decimal(sum(scores.map((score) => score * weightOf(score))) / Math.max(total, 1), 2)),
      ),
    ),
  );
}
