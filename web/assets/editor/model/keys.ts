// People give things names. The file refers to them by keys, which the editor derives.

import { asDict, type Dict, dictAt, keysAt } from "./json";

/** The most bytes of a key before any number is added. */
const longestStem = 48;

/** "Old Mill" becomes "old-mill", or "old-mill-2" if that is taken. Letters of any script stay. */
export function keyFor(name: string, taken: readonly string[], fallback: string): string {
  const plain = name.normalize("NFKC").toLowerCase().replace(/['’]/g, "");
  const words = plain.match(/[\p{L}\p{Nd}][\p{L}\p{M}\p{Nd}]*/gu) ?? [];
  const slug = words.join("-").replace(/^the-/, "");
  const whole = /^\p{L}/u.test(slug) ? slug : [fallback, slug].filter(Boolean).join("-");
  const { read } = new TextEncoder().encodeInto(whole, new Uint8Array(longestStem));
  const stem = whole.slice(0, read).replace(/-$/, "");
  const used = new Set(taken.map((key) => key.toLowerCase()));
  let key = stem;
  for (let n = 2; used.has(key); n++) key = `${stem}-${n}`;
  return key;
}

/** The keys of a map in the standard game and in every variant. A new thing with one of them would merge with the old. */
export function keysEverywhere(document: Dict, home: string): string[] {
  const parts = [document, ...dictAt(document, "variants").values()];
  return [...new Set(parts.flatMap((part) => keysAt(asDict(part), home)))];
}

/** A picture's key stands in a Markdown address, where only ASCII is left as it is. */
export const pictureKey = (name: string, document: Dict): string =>
  keyFor(name.normalize("NFKD").replace(/[^ -~]/g, ""), keysAt(document, "images"), "picture");
