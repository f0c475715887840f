// Immutable JSON whose objects are Maps. A plain object would sort keys such as "2" ahead of the
// rest, though rules fire in file order, and would mistake a token called "constructor" for a method.

export type Json = null | boolean | number | string | readonly Json[] | Dict;
export type Dict = ReadonlyMap<string, Json>;
export type Path = readonly string[];

export const isDict = (value: Json | undefined): value is Dict => value instanceof Map;
export const isList = (value: Json | undefined): value is readonly Json[] => Array.isArray(value);

/** Builds a Dict from fixed keys, leaving out those without a value. */
export function dict(fields: Record<string, Json | undefined> = {}): Dict {
  return new Map(Object.entries(fields).filter((field): field is [string, Json] => field[1] !== undefined));
}

const stringOrKey = /"([^"\\]*(?:\\.[^"\\]*)*)"(\s*:)?/g;

export function parse(text: string): Json {
  // A letter in front of each key hides its digits from JSON.parse.
  const disguised = text.replace(stringOrKey, (token, body, colon) => (colon ? `"k${body}":` : token));
  return JSON.parse(disguised, (_, value) => {
    if (value === null || typeof value !== "object" || Array.isArray(value)) return value;
    return new Map(Object.entries(value).map(([key, field]) => [key.slice(1), field]));
  });
}

export function stringify(value: Json): string {
  if (isList(value)) return `[${value.map(stringify).join(",")}]`;
  if (!isDict(value)) return JSON.stringify(value);
  return `{${[...value].map(([key, field]) => `${JSON.stringify(key)}:${stringify(field)}`).join(",")}}`;
}

/** Compares by value; the order of keys counts. */
export function equal(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (isDict(a) && isDict(b)) return equal([...a], [...b]);
  return isList(a) && isList(b) && a.length === b.length && a.every((item, i) => equal(item, b[i]));
}

export function get(root: Json | undefined, path: Path): Json | undefined {
  return path.reduce<Json | undefined>((value, key) => (isDict(value) ? value.get(key) : undefined), root);
}

/** Returns root with value at path; undefined removes the key. */
export function set(root: Dict, path: Path, value: Json | undefined): Dict {
  const [key, ...rest] = path;
  if (key === undefined) return asDict(value);
  if (value === undefined && get(root, path) === undefined) return root;
  const field = rest.length > 0 ? set(asDict(root.get(key)), rest, value) : value;
  const changed = new Map(root);
  if (field === undefined) changed.delete(key);
  else changed.set(key, field);
  return changed;
}

/** Like set, but an empty value is left out, and so is the map that it leaves empty. */
export function setOrDrop(root: Dict, path: Path, value: Json | undefined): Dict {
  if (!isEmpty(value)) return set(root, path, value);
  const changed = set(root, path, undefined);
  const [top] = path;
  return top !== undefined && isEmpty(changed.get(top)) ? set(changed, [top], undefined) : changed;
}

function isEmpty(value: Json | undefined): boolean {
  if (isDict(value)) return value.size === 0;
  return isList(value) ? value.length === 0 : value === undefined || value === "";
}

// A draft may hold anything anywhere, so the panels read it through these.

export const asDict = (value: Json | undefined): Dict => (isDict(value) ? value : new Map());

export function asList(value: Json | undefined): readonly Json[] {
  if (isList(value)) return value;
  return value === undefined || value === null || isDict(value) ? [] : [value];
}

export const asText = (value: Json | undefined): string =>
  typeof value === "string" || typeof value === "number" ? String(value) : "";

export function asNumber(value: Json | undefined, fallback = 0): number {
  const number = Number.parseFloat(asText(value));
  return Number.isFinite(number) ? number : fallback;
}

export const dictAt = (root: Dict, ...path: Path): Dict => asDict(get(root, path));
export const keysAt = (root: Dict, ...path: Path): string[] => [...dictAt(root, ...path).keys()];
export const textAt = (root: Dict, ...path: Path): string => asText(get(root, path));
export const textsAt = (root: Dict, ...path: Path): string[] => asList(get(root, path)).map(asText);
export const numbersAt = (root: Dict, ...path: Path): number[] => asList(get(root, path)).map((n) => asNumber(n));
