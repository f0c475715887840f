import { storage } from "../lib/storage";

const factors = { slow: 1.6, steady: 1, quick: 0.3 };

export type Pace = keyof typeof factors;

export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** How fast this screen lets things move. It suits whoever sits before it, and so is not the game's. */
export function pace(): Pace {
  const kept = storage.get("pace");
  return kept === "slow" || kept === "quick" ? kept : "steady";
}

export function setPace(chosen: string): void {
  storage.set("pace", chosen);
}

/** A time in milliseconds, at the chosen pace. */
export function paced(time: number): number {
  return time * factors[pace()];
}
