// Sentences in the reader's language. The English pattern is the key, as in Go; docs/translating.md has the syntax.

import type { View } from "./view";

declare global {
  /** Set by a script that the frame loads first, in any language but English. */
  var coilMessages: Readonly<Record<string, string>> | undefined;
}

/** The page's language. English is British, for its dates and its lists. */
export const locale = /^(en\b|$)/.test(document.documentElement.lang) ? "en-GB" : document.documentElement.lang;

const plurals = new Intl.PluralRules(locale);

type Piece = string | { name: string; form: string; cases: Map<string, Piece[]> };

interface Parsed {
  readonly pieces: Piece[];
  /** The arguments, in the order of their first appearance. */
  readonly names: string[];
}

const parsedPatterns = new Map<string, Parsed>();

/** Go's tests have checked the syntax of every pattern. */
function parse(pattern: string): Parsed {
  const known = parsedPatterns.get(pattern);
  if (known) return known;
  const parts = (pattern.split("##")[0] ?? "").split(/([{}])/);
  const names: string[] = [];

  function run(): Piece[] {
    const pieces: Piece[] = [parts.shift() ?? ""];
    while (parts.shift() === "{") pieces.push(argument(), parts.shift() ?? "");
    return pieces;
  }

  function argument(): Piece {
    const [name = "", form = "", firstKeys = ""] = (parts.shift() ?? "").split(",").map((word) => word.trim());
    if (!names.includes(name)) names.push(name);
    const cases = new Map<string, Piece[]>();
    for (let keys = firstKeys; parts.shift() === "{"; keys = parts.shift()?.trim() ?? "") {
      const pieces = run();
      for (const key of keys.split(/\s+/)) cases.set(key, pieces);
    }
    return { name, form, cases };
  }

  const parsed = { pieces: run(), names };
  parsedPatterns.set(pattern, parsed);
  return parsed;
}

function digits(n: number, useGrouping = false): string {
  return Number.isInteger(n) && !useGrouping ? String(n) : n.toLocaleString(locale, { useGrouping });
}

function say(pieces: Piece[], argument: (name: string) => unknown, count?: number): unknown[] {
  return pieces.flatMap((piece) => {
    if (typeof piece === "string") return count === undefined ? piece : piece.replaceAll("#", digits(count));
    const value = argument(piece.name);
    const choose = (...keys: string[]) => [...keys, "other"].map((key) => piece.cases.get(key)).find(Boolean) ?? [];
    if (piece.form === "plural")
      return say(choose(`=${value}`, plurals.select(Number(value))), argument, Number(value));
    if (piece.form === "select") return say(choose(String(value ?? "") || "none"), argument, count);
    if (piece.form === "capital") return String(value).replace(/^./u, (letter) => letter.toUpperCase());
    return [typeof value === "number" ? digits(value, piece.form === "number") : value];
  });
}

function fill(english: string, translated: string, args: readonly unknown[]): unknown[] {
  const { names } = parse(english);
  if (names.length !== args.length) console.error(`"${english}" takes ${names.length} arguments, not ${args.length}`);
  return say(parse(translated).pieces, (name) => args[names.indexOf(name)]);
}

/** Says a message. The pattern must be a literal. The arguments go to its names in the order in which those appear. */
export function t(pattern: string, ...args: (string | number | boolean)[]): string {
  return fill(pattern, globalThis.coilMessages?.[pattern] ?? pattern, args).join("");
}

/** The same for a sentence with elements in it, such as a link. */
export function tView(pattern: string, ...args: View[]): View {
  return fill(pattern, globalThis.coilMessages?.[pattern] ?? pattern, args) as View[];
}

/** Fills in a pattern that the server has already translated. */
export function format(translated: string, values: Readonly<Record<string, string | number>>): string {
  return say(parse(translated).pieces, (name) => values[name]).join("");
}

function list(items: readonly string[], beforeLast: string): string {
  return items.length < 2 ? items.join("") : items.slice(0, -1).join(", ") + beforeLast + items[items.length - 1];
}

/** Joins words as "a, b and c". */
export const and = (items: readonly string[]): string => list(items, t(" and ##in a list"));

/** Joins words as "a, b or c". */
export const or = (items: readonly string[]): string => list(items, t(" or ##in a list"));

/** A number with so many digits after the mark. */
export function decimal(n: number, places: number): string {
  return n.toLocaleString(locale, { minimumFractionDigits: places, maximumFractionDigits: places, useGrouping: false });
}

/** A share from 0 to 1 as a percentage. */
export const percent = (share: number, places = 0): string => t("{share}%", decimal(100 * share, places));
