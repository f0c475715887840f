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

const known = new Map<string, { pattern: string; values?: Values }>();

export function learnPhrases(phrases: readonly EditingPhrase[] = []): void {
  for (const phrase of phrases) known.set(`${phrase.role} ${phrase.text}`, phrase);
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
  known.set(`${role} ${text}`, { pattern: form.pattern, values });
  return text;
}

/** What a new entry says: the first form that begins so, with its usual values. */
export function usualPhrase(view: Dict, role: string, beginning = ""): string {
  const form = formsOf(view, role).find(({ pattern }) => pattern.startsWith(beginning));
  const values = Object.fromEntries(form?.blanks?.map(({ name, usual }) => [name, usual]) ?? []);
  return form ? writePhrase(role, { form, values }) : "";
}

export const takesNumber = ({ high }: Blank): boolean => high > 0;

/** The values that a phrase brings along into another form: a number for a number, a section for a section. */
export function valuesKept(old: Phrase | undefined, form: Form): Values {
  const kept = (blank: Blank): string | undefined => {
    const alike = old?.form.blanks?.find((other) =>
      takesNumber(blank) ? takesNumber(other) : other.takes === blank.takes && other.role === blank.role,
    );
    const value = alike && old?.values[alike.name];
    const inRange = Number(value) >= blank.low && Number(value) <= blank.high;
    return !takesNumber(blank) || inRange ? value : undefined;
  };
  return Object.fromEntries(form.blanks?.map((blank) => [blank.name, kept(blank) ?? blank.usual]) ?? []);
}
