// Ties what is on screen to keys of the file, so that a problem or a variant's change shows where it is.

import { afterRedraw, type Props } from "../../lib/view";
import { get, type Path } from "../model/json";
import { BASE } from "../model/variants";
import { findings } from "../session/check";
import { draft } from "../session/draft";
import type { Problem, Whereabouts } from "../session/inspection";

export const startsWith = (path: Path, start: Path): boolean => start.every((key, i) => path[i] === key);

/** The problems of the scenario under the chosen variant. */
export const shownProblems = (): Problem[] =>
  findings.problems.filter(({ variant = BASE }) => variant === BASE || variant === draft.variant);

const problemsUnder = (path: Path): Problem[] =>
  shownProblems().filter((problem) => startsWith(problem.path ?? [], path));

export const worst = (problems: readonly Problem[]): string | undefined =>
  problems.find(({ severity }) => severity === "error")?.severity ?? problems[0]?.severity;

export const differs = (path: Path): boolean =>
  draft.variant !== BASE && get(draft.document, ["variants", draft.variant, ...path]) !== undefined;

/** The attributes of the element that edits path. */
export function at(path: Path): Props {
  return {
    "data-path": JSON.stringify(path),
    "data-problem": worst(problemsUnder(path)),
    "data-differs": differs(path),
  };
}

/** The attributes of a card that edits several keys. */
export function around(paths: readonly Path[]): Props {
  const [first] = paths;
  return {
    ...(first && at(first)),
    "data-problem": worst(paths.flatMap(problemsUnder)),
    "data-differs": paths.some(differs),
  };
}

/** What the user last asked to be shown. It stays lit until the next change. */
export let spotlight: Whereabouts = {};

export function clearSpotlight(): void {
  spotlight = {};
}

/** Lights up the control that comes nearest to a key of the file. */
export function shine(on: Whereabouts): void {
  spotlight = on;
  afterRedraw(() => {
    const pathOf = (element: HTMLElement): Path => JSON.parse(element.dataset.path ?? "[]");
    const [nearest] = [...document.querySelectorAll<HTMLElement>(".editor [data-path]")]
      .filter((element) => startsWith(on.path ?? [], pathOf(element)))
      .sort((a, b) => pathOf(b).length - pathOf(a).length);
    nearest?.closest("details")?.setAttribute("open", "");
    nearest?.scrollIntoView({ block: "nearest" });
    nearest?.querySelector<HTMLElement>("input, select, textarea, button")?.focus({ preventScroll: true });
    nearest?.animate({ boxShadow: ["0 0 0 0.6rem var(--honey)", "0 0 0 0 transparent"] }, 1200);
  });
}
