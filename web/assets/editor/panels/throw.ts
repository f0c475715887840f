// Serpent's throw: the scores, how often each comes up, and what it allows.

import { asNumber, type Dict, dictAt, numbersAt, set } from "../model/json";
import { sum } from "../model/lists";
import { percent } from "../model/names";
import { draft } from "../session/draft";
import { addButton, card, hint, numberInput, select } from "../ui/controls";
import { at } from "../ui/marks";
import { h, type View } from "../ui/view";

/** Weights by score, from 1. */
const presets = new Map([
  ["Sticks worth 1, 2 and 3", [1, 1, 2, 1, 1, 2]],
  ["Sticks worth 1 each", [3, 3, 1, 0, 0, 1]],
  ["A die", [1, 1, 1, 1, 1, 1]],
]);

const tableOf = (weights: readonly number[] = []): Dict => new Map(weights.map((weight, i) => [String(i + 1), weight]));

const throwOf = (view: Dict): Dict => (view.has("throw") ? dictAt(view, "throw") : tableOf([...presets.values()][0]));

function setWeight(score: number, weight: number): void {
  draft.set("changing the throw", ["throw"], set(throwOf(draft.view), [String(score)], weight));
}

function allows(key: "special" | "throw_again", score: number, label: string): View {
  const scores = key === "special" && !draft.view.has(key) ? [1, 6] : numbersAt(draft.view, key);
  const checked = scores.includes(score);
  const changed = checked ? scores.filter((other) => other !== score) : [...scores, score].sort((a, b) => a - b);
  const onchange = () => draft.set("changing the throw", [key], changed);
  return h("td", {}, h("input", { type: "checkbox", checked, "aria-label": `${score} ${label}`, onchange }));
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
          label: `Weight of ${score}`,
          value: weightOf(score),
          min: 0,
          max: 1e6,
          change: (n) => setWeight(score, n),
        }),
      ),
      h(
        "td.share",
        { css: { "--share": percent(weightOf(score), Math.max(...scores.map(weightOf))) } },
        percent(weightOf(score), total),
      ),
      allows("special", score, "enters and ascends"),
      allows("throw_again", score, "throws again"),
    );
  const preset = [...presets].find(([, weights]) =>
    scores.every((score) => weightOf(score) === (weights[score - 1] ?? 0)),
  );
  const options = [
    ...(preset ? [] : [["", "Your own"] as const]),
    ...[...presets.keys()].map((name) => [name, name] as const),
  ];
  const headings = ["Score", "Weight", "Odds", "Enters", "Again"].map((name) => h("th", { scope: "col" }, name));
  return card(
    "The throw",
    [["throw"], ["special"], ["throw_again"]],
    select("What is thrown", preset?.[0] ?? "", options, (name) =>
      draft.set("changing the throw", ["throw"], tableOf(presets.get(name))),
    ),
    h("table.table.throw", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, scores.map(row))),
    h(
      "div.row.spread",
      {},
      addButton("Add a score", () => setWeight(Math.max(...scores) + 1, 1)),
      hint(`On average ${(sum(scores.map((score) => score * weightOf(score))) / Math.max(total, 1)).toFixed(2)}`),
    ),
  );
}
