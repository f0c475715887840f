// The control for each blank of a phrase, by the sort of thing that it takes.

import { format, t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { pickCell, spotWords } from "../dialogs/pick-cell";
import { keysAt, textAt } from "../model/json";
import { inSentence, nameOf } from "../model/names";
import { type Blank, type Phrase, takesNumber } from "../model/phrases";
import { laidOut } from "../model/sections";
import { kindsOf } from "../model/tokens";
import { vocabularyOf } from "../model/vocabulary";
import { draft } from "../session/draft";
import { button, numberInput, type Option, select } from "./controls";

/** A kind after a verb ("a key") or after a number ("keys"). A designer's own name is left as it is. */
function kindOptions(count: number | undefined): Option[] {
  const { view } = draft;
  const { names } = vocabularyOf(view);
  return kindsOf(view).map(({ id, name }) => {
    const builtIn = names.find(({ key, title }) => key === id && title === name);
    if (count === undefined) return [id, builtIn?.some ?? name];
    if (count === 1) return [id, builtIn?.one ?? name];
    return [id, builtIn?.many ?? (textAt(view, "tokens", id, "plural") || name)];
  });
}

function classOptions(count: number | undefined): Option[] {
  const classes = vocabularyOf(draft.view).names.filter(({ thing }) => thing === "token");
  return classes.map(({ key, some, one, many }) => [
    key,
    t("{tokens} of any kind", count === undefined ? some : count === 1 ? one : many),
  ]);
}

/** What a blank may take. For a sort of thing that needs nothing special, that is its built-in names and the file's. */
export function optionsFor({ takes }: Blank, count?: number): Option[] {
  const { view } = draft;
  if (takes === "kind") return kindOptions(count);
  if (takes === "token") return [...kindOptions(count), ...classOptions(count)];
  if (takes === "section" || takes === "place") return laidOut(view).map(({ id, name }) => [id, inSentence(name)]);
  const { names, homes } = vocabularyOf(view);
  const home = homes[takes] ?? "";
  return [
    ...names.filter(({ thing }) => thing === takes).map(({ key, title }): Option => [key, title]),
    ...keysAt(view, home).map((key): Option => [key, nameOf(view, home, key)]),
  ];
}

function choice(blank: Blank, value: string, count: number | undefined, fill: (value: string) => void): View {
  const options = optionsFor(blank, count);
  const labels: Record<string, string> = {
    token: t("Token"),
    kind: t("Token"),
    section: t("Section"),
    place: t("Section"),
  };
  if (!blank.optional) return select(labels[blank.takes] ?? t("Which"), value, options, fill);
  if (blank.takes !== "section") return select(t("Which"), value, [["", t("any##in a drop-down")], ...options], fill);
  const places = options.map(
    ([id, section]): Option => [id, t("from {section}##in a drop-down; the name is not declined", section)],
  );
  return select(t("Where from"), value, [["", t("from anywhere")], ...places], fill);
}

export function blankControl(blank: Blank, { form, values }: Phrase, fill: (value: string) => void): View {
  const value = values[blank.name] ?? "";
  if (takesNumber(blank)) {
    const unit = form.unit && format(form.unit, { count: Number(value) });
    const change = (n: number) => fill(String(n));
    return [
      numberInput({ label: t("Number"), value: Number(value), min: blank.low, max: blank.high, change }),
      unit && h("span", {}, unit),
    ];
  }
  if (blank.takes === "cell") {
    const pick = async () => {
      const cell = await pickCell(t("Choose another cell"), value);
      if (cell) fill(cell);
    };
    return button(spotWords(value), pick, { icon: "pin" });
  }
  const counter = form.blanks?.find(takesNumber);
  return choice(blank, value, counter && Number(values[counter.name]), fill);
}
