// People give things names. The file refers to them by keys, which the editor derives.

import { asDict, type Dict, dictAt, keysAt } from "./json";

/** The most bytes of a key before any number is added. */
const longestStem = 40;

const spelledOut = new Map(Object.entries({ ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d" }));

/** "Old Mill" becomes "old-mill", or "old-mill-2" if that is taken. Latin letters lose their accents, and others stay. */
export function keyFor(name: string, taken: readonly string[], fallback: string): string {
  const plain = name
    .toLowerCase()
    .replace(/['’ßæœøłđ]/g, (letter) => spelledOut.get(letter) ?? "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/([a-z])\p{M}+/gu, "$1")
    .normalize("NFC");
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
