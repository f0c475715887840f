// House-rule words as forms with blanks. The browser reads no phrase: it knows those that the server
// has read for it, and those that it wrote itself by filling in a form.

import type { EditingForm, EditingPhrase, WordsBlank } from "../../lib/api-types";
import type { Dict } from "./json";
import { vocabularyOf } from "./vocabulary";

export type Form = EditingForm;
export type Blank = WordsBlank;
export type Values = Readonly<Record<string, string | undefined>>;

export interface Phrase {
  readonly form: Form;
  readonly values: Values;
}

const known = new Map<string, { pattern: string; values?: Values; isChosen?: true }>();

/** Two forms may write the same text. One that was chosen here stays, so that a sentence does not change under the pointer. */
export function learnPhrases(phrases: readonly EditingPhrase[] = []): void {
  for (const phrase of phrases) {
    const key = `${phrase.role} ${phrase.text}`;
    if (!known.get(key)?.isChosen) known.set(key, phrase);
  }
}

export const formsOf = (view: Dict, role: string): Form[] => vocabularyOf(view).forms[role] ?? [];

export function phraseOf(view: Dict, role: string, text: string): Phrase | undefined {
  const { pattern, values = {} } = known.get(`${role} ${text}`) ?? {};
  const form = formsOf(view, role).find((candidate) => candidate.pattern === pattern);
  return form && { form, values };
}

/** What fills the first blank that takes this sort of thing. */
export function valueTaking({ form, values }: Phrase, thing: string): string | undefined {
  const blank = form.blanks?.find(({ takes }) => takes === thing);
  return blank && values[blank.name];
}

const blankInPattern = /\{(\w+)\}/g;

/** Fills in a form. A part in square brackets is left out unless its blanks are filled. */
export function writePhrase(role: string, { form, values }: Phrase): string {
  const isFilled = (part: string) => [...part.matchAll(blankInPattern)].every(([, name = ""]) => values[name]);
  const text = form.pattern
    .replace(/\[([^\]]*)\]/g, (_, part: string) => (isFilled(part) ? part : ""))
    .replace(blankInPattern, (_, name: string) => values[name] ?? "");
  known.set(`${role} ${text}`, { pattern: form.pattern, values, isChosen: true });
  return text;
}

export const takesNumber = ({ high }: Blank): boolean => high > 0;

export const isDigits = (value: string): boolean => /^\d+$/.test(value);

/** What fills a blank at first. A phrase within it is written here, so that it is known. */
function usualValue(view: Dict, blank: Blank): string | undefined {
  const { role, usual = "" } = blank;
  return role && !isDigits(usual) ? usualPhrase(view, role, takesNumber(blank) ? usual : "") : blank.usual;
}

/** What a new entry says: the first form that begins so, with its usual values but for a subject in the first blank. */
export function usualPhrase(view: Dict, role: string, beginning = "", subject?: string): string {
  const form = formsOf(view, role).find(({ pattern }) => pattern.startsWith(beginning));
  const filled = form?.blanks?.map((blank, i) => [blank.name, (i === 0 && subject) || usualValue(view, blank)]);
  return form ? writePhrase(role, { form, values: Object.fromEntries(filled ?? []) }) : "";
}

/** Whether a form joins two phrases of its own role, as "or" does. */
const joins = (role: string, form: Form): boolean =>
  (form.blanks ?? []).filter((blank) => blank.role === role).length > 1;

/** Phrases have no brackets, so only the last part of a joining form may be another. */
export function mayStandIn(role: string, outer: Form, blank: Blank, inner: Form): boolean {
  return blank.role !== role || !joins(role, inner) || (joins(role, outer) && blank === outer.blanks?.at(-1));
}

/**
 * The values that a phrase brings along into another form: a number for a number, a section for a section.
 * A form such as "not" takes the whole phrase in, and gives it back when it is left.
 */
export function valuesKept(view: Dict, role: string, text: string, form: Form): Values {
  const innerOf = (outer: Form) => outer.blanks?.find((blank) => blank.role === role && !takesNumber(blank));
  const present = phraseOf(view, role, text);
  const [from, into] = [present && innerOf(present.form), innerOf(form)];
  if (present && from && !(into && mayStandIn(role, form, into, present.form))) {
    return valuesKept(view, role, present.values[from.name] ?? "", form);
  }
  const kept = (blank: Blank): string | undefined => {
    if (into) return blank === into && present ? text : undefined;
    const isAlike = (other: Blank) => (takesNumber(blank) ? takesNumber(other) : other.takes === blank.takes);
    const alike = present?.form.blanks?.filter(isAlike) ?? [];
    const source =
      alike.find(({ name }) => name === blank.name) ??
      (form.blanks?.filter(isAlike).at(-1) === blank ? alike.at(-1) : undefined);
    const value = source && present?.values[source.name];
    if (!value || !takesNumber(blank)) return value;
    const fits = isDigits(value) ? Number(value) >= blank.low && Number(value) <= blank.high : blank.role;
    return fits ? value : undefined;
  };
  return Object.fromEntries(form.blanks?.map((blank) => [blank.name, kept(blank) ?? usualValue(view, blank)]) ?? []);
}
