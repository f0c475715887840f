// Goals, conditions and effects as sentences with drop-downs.

import { pickCell, spotWords } from "../dialogs/pick-cell";
import { type Path, textAt, textsAt } from "../model/json";
import { without } from "../model/lists";
import { inSentence } from "../model/names";
import { type Blank, blanksOf, type Form, type Phrase, parsePhrase, phraseText } from "../model/phrases";
import { laidOut } from "../model/sections";
import { kindsOf, kindWords } from "../model/tokens";
import { draft } from "../session/draft";
import { addButton, button, numberInput, type Option, removeButton, select } from "./controls";
import { at } from "./marks";
import { h, type View } from "./view";

const sectionOptions = (): Option[] => laidOut(draft.view).map(({ id, name }) => [id, inSentence(name)]);

export const kindOptions = (): Option[] => kindsOf(draft.view).map(({ id, name }) => [id, name]);

const classes: Option[] = [
  ["animal", "nasty animal"],
  ["item", "magic item"],
  ["portal", "portal"],
];

const tokenOptions = (number?: number): Option[] =>
  kindsOf(draft.view).map((kind) => [kind.id, kindWords(kind, number)]);

function classOptions(number?: number): Option[] {
  return classes.map(([id, words]) => [
    id,
    number === undefined ? `any ${words}` : `${words}${number === 1 ? "" : "s"} of any kind`,
  ]);
}

type Write = (text: string) => void;

/** Changes to another form, keeping the blanks that both have. A cell is asked for at once. */
async function reword(form: Form, old: Phrase["values"], write: Write): Promise<void> {
  const section = sectionOptions()[0]?.[0] ?? "";
  const values = { number: "1", token: "gnome", kind: "gnome", section, ...old };
  if (blanksOf(form).includes("cell")) values.cell ??= await pickCell(`Choose the cell: ${form.label} …`);
  if (!blanksOf(form).includes("cell") || values.cell) write(phraseText({ form, values }));
}

function blank(name: Blank, { form, values }: Phrase, write: Write): View {
  const value = values[name] ?? "";
  const number = blanksOf(form).includes("number") ? Number(values.number) : undefined;
  const fill = (filled: string | undefined) =>
    filled !== undefined && write(phraseText({ form, values: { ...values, [name]: filled } }));
  switch (name) {
    case "number":
      return [
        numberInput({ label: "Number", value: Number(value), min: 0, max: 50_000, change: (n) => fill(String(n)) }),
        form.unit && h("span", {}, value === "1" ? form.unit : `${form.unit}s`),
      ];
    case "token":
      return select("Token", value, [...tokenOptions(number), ...classOptions(number)], fill);
    case "kind":
      return select("Token", value, tokenOptions(), fill);
    case "section":
      return select("Section", value, sectionOptions(), fill);
    case "from":
      return select(
        "Where from",
        value,
        [["", "from anywhere"], ...sectionOptions().map(([id, words]): Option => [id, `from ${words}`])],
        fill,
      );
    case "cell":
      return button(spotWords(value), async () => fill(await pickCell("Choose another cell", value)), { icon: "pin" });
  }
}

function phrase(label: string, forms: readonly Form[], text: string, write: Write): View {
  const parsed = parsePhrase(forms, text);
  const choose = (pattern: string) => {
    const form = forms.find((other) => other.pattern === pattern);
    return form && reword(form, parsed?.values ?? {}, write);
  };
  const options = forms.map((form): Option => [form.pattern, form.label]);
  return [
    select(label, parsed?.form.pattern ?? text, options, choose),
    parsed && blanksOf(parsed.form).map((name) => blank(name, parsed, write)),
  ];
}

export function sentence(lead: string, label: string, forms: readonly Form[], path: Path): View {
  const write = (text: string) => draft.set(`changing the ${label.toLowerCase()}`, path, text);
  const words = phrase(label, forms, textAt(draft.view, ...path), write);
  return h("div.sentence", at(path), h("span.lead-word", {}, lead), h("span.words", {}, words));
}

export interface ListOptions {
  /** The word before the first entry. The others follow with "and". */
  readonly lead: string;
  readonly label: string;
  readonly forms: readonly Form[];
  readonly path: Path;
  /** What a new entry says. */
  readonly fresh: string;
  /** Whether the last entry must stay. */
  readonly needed?: boolean;
}

function writeList({ label, path }: ListOptions, texts: readonly string[]): void {
  draft.setOptional(`changing the ${label.toLowerCase()}`, path, texts);
}

export function sentences(list: ListOptions): View {
  const texts = textsAt(draft.view, ...list.path);
  const rows = texts.map((text, i) =>
    h(
      "div.sentence",
      at([...list.path, String(i)]),
      h("span.lead-word", {}, i === 0 ? list.lead : "and"),
      h(
        "span.words",
        {},
        phrase(list.label, list.forms, text, (changed) => writeList(list, texts.with(i, changed))),
        (texts.length > 1 || !list.needed) &&
          removeButton(`Remove this ${list.label.toLowerCase()}`, () => writeList(list, without(texts, i))),
      ),
    ),
  );
  return h("div.sentences", {}, rows);
}

export const addSentence = (list: ListOptions): View =>
  addButton(list.label, () => writeList(list, [...textsAt(draft.view, ...list.path), list.fresh]), {
    "aria-label": `Add ${list.label.toLowerCase()}`,
  });
