// What a NAME.test.ts file needs. "go test ./web -run TestUnits" runs all such files in Chromium.

const tests = new Map<string, () => unknown>();

export function test(name: string, run: () => unknown): void {
  if (tests.has(name)) throw new Error(`two tests are called "${name}"`);
  tests.set(name, run);
}

/** A value as text that is the same for equal values. The order of an object's keys does not count, a Map's does. */
function written(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Node || value instanceof Date) throw new Error("equal compares plain data");
  if (Symbol.iterator in value)
    return `${value.constructor.name}[${[...(value as unknown[])].map(written).join(", ")}]`;
  const fields = Object.entries(value).map(([name, field]) => `${name}: ${written(field)}`);
  return `{${fields.sort().join(", ")}}`;
}

/** Compares plain data, Maps and Sets by what they hold. */
export function equal<T>(got: T, want: NoInfer<T>): void {
  if (written(got) !== written(want)) throw new Error(`got  ${written(got)}\nwant ${written(want)}`);
}

export function ok(holds: unknown, what: string): asserts holds {
  if (!holds) throw new Error(`not so: ${what}`);
}

/** Waits for a condition, for as long as the Go test has patience. */
export async function until(holds: () => unknown): Promise<void> {
  while (!holds()) await new Promise((next) => setTimeout(next));
}

/** Gives each test's name with why it failed, or with "" if it passed. */
export async function runTests(): Promise<[string, string][]> {
  const results: [string, string][] = [];
  for (const [name, run] of tests) {
    try {
      await run();
      results.push([name, ""]);
    } catch (error) {
      results.push([name, (error instanceof Error && error.stack) || `threw ${error}`]);
    }
  }
  return results;
}
