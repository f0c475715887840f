export const without = <T>(list: readonly T[], index: number): T[] => list.filter((_, i) => i !== index);

export const replaced = <T>(list: readonly T[], index: number, item: T): T[] =>
  list.map((old, i) => (i === index ? item : old));

/** Moves one item to another index. */
export function moved<T>(list: readonly T[], from: number, to: number): T[] {
  const others = without(list, from);
  others.splice(to, 0, ...list.slice(from, from + 1));
  return others;
}

export const distinct = <T>(list: readonly T[]): T[] => [...new Set(list)];

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, n) => total + n, 0);
