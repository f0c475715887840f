// People give things names; the file refers to them by ids, which the editor derives.

/** "Old Mill" becomes "old-mill", or "old-mill-2" if that is taken. */
export function idFor(name: string, taken: readonly string[], fallback: string): string {
  const words =
    name
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[\p{M}'’]/gu, "")
      .match(/[a-z0-9]+/g) ?? [];
  const slug = words.join("-").replace(/^the-/, "").slice(0, 32).replace(/-$/, "");
  const stem = /^[a-z]/.test(slug) ? slug : [fallback, slug].filter(Boolean).join("-");
  const used = new Set(taken.map((id) => id.toLowerCase()));
  let id = stem;
  for (let n = 2; used.has(id); n++) id = `${stem}-${n}`;
  return id;
}

/** "old-mill" becomes "Old mill". */
export const titleOf = (id: string): string => id.charAt(0).toUpperCase() + id.slice(1).replaceAll("-", " ");

/** "The mill" becomes "the mill". */
export const inSentence = (name: string): string => name.replace(/^The /, "the ");

export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;

export const percent = (part: number, whole: number): string =>
  `${Number(((100 * part) / Math.max(whole, 1)).toFixed(1))}%`;
