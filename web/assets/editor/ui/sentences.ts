// Goals, conditions and effects as rows of sentences.

import { t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { type Path, textAt, textsAt } from "../model/json";
import { replaced, without } from "../model/lists";
import { usualPhrase } from "../model/phrases";
import { draft } from "../session/draft";
import { addButton, removeButton } from "./controls";
import { at } from "./marks";
import { phrase } from "./phrase";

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
