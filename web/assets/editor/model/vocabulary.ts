// What the server says of a game: its words, its built-in names and its defaults.

import type { EditingVocabulary } from "../../lib/api-types";
import { asDict, type Dict, get, type Json, type Path, parse, textAt } from "./json";

export type Vocabulary = EditingVocabulary;

const unknownGame: Vocabulary = { forms: {}, names: [], homes: {}, prefixes: {}, defaults: "{}" };

let vocabularies = new Map<string, Vocabulary>();

export function learnVocabularies(byGame: Record<string, Vocabulary>): void {
  vocabularies = new Map(Object.entries(byGame));
}

export const vocabularyOf = (view: Dict): Vocabulary => vocabularies.get(textAt(view, "game")) ?? unknownGame;

/** A value of the scenario, or the game's own where the file leaves it out. */
export const valueOrDefault = (view: Dict, ...path: Path): Json | undefined =>
  get(view, path) ?? get(asDict(parse(vocabularyOf(view).defaults)), path);
