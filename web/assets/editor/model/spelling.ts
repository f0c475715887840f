// A file may name things in any letter case. The panels compare names exactly, so they get one spelling of each.

import { asDict, type Dict, dictAt, isDict, isList, type Json, keysAt } from "./json";
import { kindsOf } from "./tokens";

/** The keys under which nothing is a name, wherever they stand. */
const prose = new Set([
  "title",
  "author",
  "based_on",
  "text",
  "images",
  "name",
  "back",
  "theme",
  "picture",
  "map",
  "photo",
]);

/** The keys of the maps whose own keys are chosen by the designer, and so may be any word. */
const named = new Set(["sections", "layout", "bags", "tokens", "portals", "rules", "variants"]);

const keywords = /^(animal|item|portal|eye|arc|hat\d+|safe|again|to)$/i;

export function withOneSpelling(document: Dict): Dict {
  const editions = [document, ...[...dictAt(document, "variants").values()].map(asDict)].reverse();
  const ids = editions.flatMap((edition) => [
    ...keysAt(edition, "sections"),
    ...kindsOf(edition)
      .map(({ id }) => id)
      .reverse(),
  ]);
  const spellings = new Map(ids.map((id) => [id.toLowerCase(), id]));
  const respell = (text: string) =>
    text.trim().replace(/[\p{L}\p{N}_-]+/gu, (word) => {
      return spellings.get(word.toLowerCase()) ?? (keywords.test(word) ? word.toLowerCase() : word);
    });

  const visit = (value: Json, parent: string): Json => {
    if (typeof value === "string") return respell(value);
    if (isList(value)) return value.map((item) => visit(item, ""));
    if (!isDict(value)) return value;
    const entry = ([key, field]: [string, Json]): [string, Json] => {
      if (parent === "pieces" || parent === "dust") return [key.toUpperCase(), field];
      if (parent === "variants" || parent === "rules") return [key, visit(field, "")];
      if (named.has(parent)) return [respell(key), visit(field, parent === "bags" ? "layout" : "")];
      if (prose.has(key)) return [key, field];
      return [parent === "" ? key : respell(key), visit(field, key)];
    };
    return new Map([...value].map(entry));
  };
  return asDict(visit(document, ""));
}
