// The browser's localStorage, which throws when site data is blocked or full. What it will not
// take is remembered until the page is left.

const unstored = new Map<string, string>();

function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const storage = {
  get: (key: string): string | undefined => unstored.get(key) ?? attempt((kept) => kept.getItem(key)) ?? undefined,

  /** Reports whether the value will outlive the page. */
  set(key: string, value: string): boolean {
    unstored.set(key, value);
    const stored = attempt((kept) => {
      kept.setItem(key, value);
      return unstored.delete(key);
    });
    return stored ?? false;
  },

  remove(key: string): void {
    unstored.delete(key);
    attempt((kept) => kept.removeItem(key));
  },

  /** The keys that begin with prefix, with their values. */
  entries(prefix: string): [string, string][] {
    const all = new Map<string, string>([...(attempt((kept) => Object.entries(kept)) ?? []), ...unstored]);
    return [...all].filter(([key]) => key.startsWith(prefix));
  },
};
