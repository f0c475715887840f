// The things that a scenario invents for its house rules, and where the file keeps them and their names.

import { asDict, asList, asText, type Dict, dictAt, isDict, type Json, type Path, textAt } from "./json";
import { keyFor } from "./keys";
import { titleOf } from "./names";
import { vocabularyOf } from "./vocabulary";

/** Things whose own entry has no room for a name. They have it under `names`. */
const namedApart = new Set(["area", "deck", "card", "choice", "option"]);

/** Where a thing has its name, picture, plural and gender. */
export const labelPath = (thing: string, key: string): Path =>
  namedApart.has(thing) ? ["names", `${thing}s`, key] : [`${thing}s`, key];

export const thingName = (view: Dict, thing: string, key: string): string =>
  textAt(view, ...labelPath(thing, key), "name").trim() || titleOf(key);

export const thingPicture = (view: Dict, thing: string, key: string): string =>
  textAt(view, ...labelPath(thing, key), "picture") || key;

/** The keys of a sort of thing that a scenario, or a variant's patch, defines. */
export function definedKeys(view: Dict, thing: string, part = view): string[] {
  const home = vocabularyOf(view).homes[thing];
  const follow = (value: Json | undefined, [step, ...rest]: Path, key = ""): string[] => {
    if (step === undefined) return home?.on_key ? [key] : asList(value).map(asText);
    const entries = isDict(value) ? [...value].filter(([other]) => step === "*" || step === other) : [];
    return entries.flatMap(([other, field]) => follow(field, rest, other));
  };
  return home ? [...new Set(follow(part, home.path))] : [];
}

/** A key for a new thing. Phrases name things of several sorts in the same blank, so it is free among all of them. */
export function newThingKey(document: Dict, thing: string, name: string): string {
  const { homes, names, forms } = vocabularyOf(document);
  const keywords = Object.values(forms).flatMap((role) => role?.flatMap(({ pattern }) => pattern.split(" ")) ?? []);
  const parts = [document, ...[...dictAt(document, "variants").values()].map(asDict)];
  const defined = Object.keys(homes).flatMap((sort) => parts.flatMap((part) => definedKeys(document, sort, part)));
  return keyFor(name, [...defined, ...names.map(({ key }) => key), ...keywords], thing);
}
