export const without = <T>(list: readonly T[], index: number): T[] => list.toSpliced(index, 1);

/** Moves one item to another index. */
export const moved = <T>(list: readonly T[], from: number, to: number): T[] =>
  without(list, from).toSpliced(to, 0, ...list.slice(from, from + 1));

export const distinct = <T>(list: readonly T[]): T[] => [...new Set(list)];

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, n) => total + n, 0);
