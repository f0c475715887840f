import type { Arrival } from "../lib/api-types";

/**
 * The games of a pasted text that were not kept, so that sending it again adds no game twice,
 * and the arrivals with the lines that those games are on then.
 */
export function leftovers<A extends Pick<Arrival, "id" | "line" | "error">>(
  text: string,
  arrivals: A[],
): { text: string; arrivals: A[] } {
  if (!arrivals.some(({ id }) => id)) return { text, arrivals };
  const lines = text.split("\n");
  const left: string[] = [];
  const moved = arrivals.map((arrival, index) => {
    if (arrival.id) return arrival;
    const up = arrival.line - 1 - left.length;
    for (const line of lines.slice(arrival.line - 1, (arrivals[index + 1]?.line ?? Number.POSITIVE_INFINITY) - 1))
      left.push(line);
    const error = arrival.error && { ...arrival.error, line: Math.max(0, arrival.error.line - up) };
    return { ...arrival, line: arrival.line - up, error };
  });
  return { text: left.join("\n"), arrivals: moved };
}
