/** Which result goes with the variant that is chosen, in a report that may be older than the scenario. */

import type { Playtest, PlaytestingVariant, PlaytestResult } from "../lib/api-types";

type Played = Pick<PlaytestResult, "variant" | "variant_name" | "fingerprint" | "stars">;

/** The variant that a result is about: the one with its key, or else with its rules, as after a rename. */
export function variantOf(result: Omit<Played, "stars">, variants: PlaytestingVariant[]) {
  return (
    variants.find(({ key }) => key === result.variant) ??
    variants.find(({ key, fingerprint }) => key !== "" && fingerprint === result.fingerprint)
  );
}

/** The result for a variant, at a star level if it has that. */
export function resultFor<R extends Played>(results: R[], variants: PlaytestingVariant[], key: string, stars: number) {
  const own = results.filter((result) => (variantOf(result, variants)?.key ?? result.variant) === key);
  return own.find((result) => result.stars === stars) ?? own[0];
}

export function hasPresentRules(result: Played, variants: PlaytestingVariant[]): boolean {
  return variantOf(result, variants)?.fingerprint === result.fingerprint;
}

type Run = Pick<Playtest, "revision" | "games" | "seed" | "bots" | "unfinished">;

/** A finished playtest of a revision that had the same bots and dice as another. */
export function playedAlike<P extends Run>(kept: P[], like: Run, revision: number): P | undefined {
  const settings = ({ games, seed, bots }: Run) => [games, seed, ...bots].join();
  return kept.find((other) => other.revision === revision && !other.unfinished && settings(other) === settings(like));
}

const namedStrengths: Record<string, number> = { careless: 0, casual: 50, expert: 100 };

export const botAt = (strength: number): string =>
  Object.keys(namedStrengths).find((bot) => namedStrengths[bot] === strength) ?? String(strength);

/** The random bot has none. */
export const strengthOf = (bot: string): number | undefined =>
  namedStrengths[bot] ?? (/^\d+$/.test(bot) ? Number(bot) : undefined);
