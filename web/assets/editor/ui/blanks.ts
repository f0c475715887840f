// The control for each blank of a phrase, by the sort of thing that it takes.

import { t } from "../../lib/messages";
import type { View } from "../../lib/view";
import { faceName } from "../board/art-names";
import { pickCells } from "../dialogs/paint-area";
import { pickCell, spotWords } from "../dialogs/pick-cell";
import { keysAt, textAt, textsAt } from "../model/json";
import { distinct } from "../model/lists";
import { inSentence } from "../model/names";
import { type Blank, formsOf, type Phrase, takesNumber } from "../model/phrases";
import { laidOut } from "../model/sections";
import { shapeWords } from "../model/shapes";
import { definedKeys, thingName } from "../model/things";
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

/** The built-in names of a sort of thing, and the file's. */
function named(thing: string, group?: string): Option[] {
  const { view } = draft;
  const builtIn = vocabularyOf(view).names.filter((name) => name.thing === thing);
  return [
    ...builtIn.map(({ key, title }): Option => [key, title, group]),
    ...definedKeys(view, thing).map((key): Option => [key, thingName(view, thing, key), group]),
  ];
}

const sectionOptions = (): Option[] => laidOut(draft.view).map(({ id, name }) => [id, inSentence(name)]);

/** What a blank may take. A sort of thing that is not listed here needs nothing special. */
export function optionsFor({ takes }: Blank, count?: number): Option[] {
  const { view } = draft;
  switch (takes) {
    case "kind":
      return kindOptions(count);
    case "token":
      return [...kindOptions(count), ...classOptions(count)];
    case "removable":
      return [...named("figure", t("Figures")), ...kindOptions(count), ...classOptions(count)];
    case "section":
      return sectionOptions();
    case "place":
      return [
        ...sectionOptions(),
        ...named("area", t("Areas")),
        ...named("figure", t("Figures")),
        ...named("terrain", t("Terrain")),
        ...named("place", t("By the snake")),
      ];
    case "face":
      return distinct([...textsAt(view, "dice", "magic"), ...keysAt(view, "faces")]).map((face) => [
        face,
        faceName(face),
      ]);
    case "direction":
      return [
        ["N", t("to the north")],
        ["E", t("to the east")],
        ["S", t("to the south")],
        ["W", t("to the west")],
      ];
    case "shape":
      return keysAt(view, "pieces").map((shape) => [shape, shapeWords(shape)]);
    default:
      return named(takes);
  }
}

/** Whether the scenario has anything to put into a blank. */
export const canFill = (blank: Blank): boolean =>
  Boolean(blank.optional || blank.role) || takesNumber(blank) || blank.takes === "cell" || optionsFor(blank).length > 0;

function placeChoice(blank: Blank, value: string, fill: (value: string) => void): View {
  const picking = "\n";
  const [first = "", last] = value.split(":");
  const words = last ? t("{first} to {last}##the corners of a rectangle", spotWords(first), last) : spotWords(first);
  const cells: Option[] = value.includes(".") ? [[value, words]] : [];
  const choose = async (chosen: string) => {
    const place = chosen === picking ? await pickCells(value) : chosen;
    if (place) fill(place);
  };
  return select(
    t("Place##on the board"),
    value,
    [...cells, ...optionsFor(blank), [picking, t("Cells on the board…")]],
    choose,
  );
}

function choice(blank: Blank, { form, values }: Phrase, fill: (value: string) => void): View {
  const value = values[blank.name] ?? "";
  // Only a number that stands right before a token counts it.
  const counter = form.blanks?.find(
    (other) => takesNumber(other) && form.pattern.includes(`{${other.name}} {${blank.name}}`),
  );
  const isAmount = formsOf(draft.view, "amount").includes(form);
  const options = optionsFor(blank, isAmount ? Number.POSITIVE_INFINITY : counter && Number(values[counter.name]));
  const labels: Record<string, string> = { token: t("Token"), kind: t("Token"), section: t("Section") };
  const label = labels[blank.takes] ?? t("Which");
  if (!blank.optional) return select(label, value, options, fill);
  if (!form.pattern.includes(`from {${blank.name}}`))
    return select(label, value, [["", t("all of them")], ...options], fill);
  const places = options.map(
    ([id, section]): Option => [id, t("from {section}##in a drop-down; the name is not declined", section)],
  );
  return select(t("Where from"), value, [["", t("from anywhere")], ...places], fill);
}

export function blankControl(blank: Blank, phrase: Phrase, fill: (value: string) => void): View {
  const value = phrase.values[blank.name] ?? "";
  if (takesNumber(blank)) {
    const change = (n: number) => fill(String(n));
    return numberInput({ label: t("Number"), value: Number(value), min: blank.low, max: blank.high, change });
  }
  if (blank.takes === "cell") {
    const pick = async () => {
      const cell = await pickCell(t("Choose another cell"), value);
      if (cell) fill(cell);
    };
    return button(spotWords(value), pick, { icon: "pin" });
  }
  return blank.takes === "place" ? placeChoice(blank, value, fill) : choice(blank, phrase, fill);
}
