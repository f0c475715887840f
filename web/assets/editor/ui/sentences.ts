// Goals, conditions and effects as sentences with drop-downs.

import { t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { pickCell } from "../dialogs/pick-cell";
import { type Path, textAt, textsAt } from "../model/json";
import { replaced, without } from "../model/lists";
import {
  type Blank,
  type Form,
  formsOf,
  type Phrase,
  phraseOf,
  usualPhrase,
  valuesKept,
  writePhrase,
} from "../model/phrases";
import { draft } from "../session/draft";
import { blankControl, optionsFor } from "./blanks";
import { addButton, type Option, removeButton, select } from "./controls";
import { at } from "./marks";

type Write = (text: string) => void;

/** What fills a blank that has no usual value. A cell is asked for at once. */
async function firstValue(blank: Blank): Promise<string | undefined> {
  if (blank.takes === "cell") return pickCell(t("Choose the cell"));
  return blank.role ? usualPhrase(draft.view, blank.role) : (optionsFor(blank)[0]?.[0] ?? "?");
}

/** Changes to another form, keeping the blanks that both have. */
async function reword(role: string, old: Phrase | undefined, form: Form, write: Write): Promise<void> {
  const values = { ...valuesKept(old, form) };
  for (const blank of form.blanks ?? []) {
    if (blank.optional) continue;
    values[blank.name] ||= await firstValue(blank);
    if (!values[blank.name]) return;
  }
  write(writePhrase(role, { form, values }));
}

function phrase(label: string, role: string, text: string, write: Write): View {
  const forms = formsOf(draft.view, role);
  const known = phraseOf(draft.view, role, text);
  const choose = (pattern: string) => {
    const form = forms.find((other) => other.pattern === pattern);
    return form && reword(role, known, form, write);
  };
  const control = (blank: Blank, { form, values }: Phrase) => {
    const fill = (value: string) => write(writePhrase(role, { form, values: { ...values, [blank.name]: value } }));
    if (blank.role) return phrase(label, blank.role, values[blank.name] ?? "", fill);
    return blankControl(blank, { form, values }, fill);
  };
  const options = forms.map((form): Option => [form.pattern, form.label]);
  return [
    select(label, known?.form.pattern ?? text, options, choose),
    known?.form.blanks?.map((blank) => control(blank, known)),
  ];
}

export function sentence(lead: string, label: string, role: string, path: Path): View {
  const write = (text: string) => draft.set(t("changing a rule"), path, text);
  const words = phrase(label, role, textAt(draft.view, ...path), write);
  return h("div.sentence", at(path), h("span.lead-word", {}, lead), h("span.words", {}, words));
}

/** The names of the controls of a list. */
interface Labels {
  readonly one: string;
  readonly add: string;
  readonly remove: string;
}

export const conditionList = {
  role: "condition",
  labels: { one: t("Condition"), add: t("Add condition"), remove: t("Remove this condition") },
};

export const effectList = {
  role: "effect",
  labels: { one: t("Effect"), add: t("Add effect"), remove: t("Remove this effect") },
};

export interface ListOptions {
  /** The word before the first entry. The others follow with "and". */
  readonly lead: string;
  readonly labels: Labels;
  readonly role: string;
  readonly path: Path;
  /** How the form of a new entry begins, if it is not the first. */
  readonly usual?: string;
  /** Whether the last entry must stay. */
  readonly needed?: boolean;
}

const writeList = ({ path }: ListOptions, texts: readonly string[]) =>
  draft.setOptional(t("changing a rule"), path, texts);

export function sentences(list: ListOptions): View {
  const texts = textsAt(draft.view, ...list.path);
  const rows = texts.map((text, i) =>
    h(
      "div.sentence",
      at([...list.path, String(i)]),
      h("span.lead-word", {}, i === 0 ? list.lead : t("and##before another condition or effect")),
      h(
        "span.words",
        {},
        phrase(list.labels.one, list.role, text, (changed) => writeList(list, replaced(texts, i, changed))),
        (texts.length > 1 || !list.needed) &&
          removeButton(list.labels.remove, () => writeList(list, without(texts, i))),
      ),
    ),
  );
  return h("div.sentences", {}, rows);
}

export function addSentence(list: ListOptions): View {
  const add = () =>
    writeList(list, [...textsAt(draft.view, ...list.path), usualPhrase(draft.view, list.role, list.usual)]);
  return addButton(list.labels.one, add, { "aria-label": list.labels.add });
}
