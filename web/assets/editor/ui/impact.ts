// Which stored games would go differently under the draft. They stay tied to the revision they were played on.

import { api } from "../../lib/api";
import { count } from "../model/names";
import { findings } from "../session/check";
import { page } from "../session/page";
import { Remote } from "../session/remote";
import { hint } from "./controls";
import { worst } from "./marks";
import { h, type View } from "./view";

interface Impact {
  readonly checked: number;
  readonly affected: readonly { readonly id: string; readonly title: string; readonly message: string }[];
}

const mostListed = 20;

const impact = new Remote(
  (source: string, signal) =>
    api.upload<Impact>(`/scenarios/${page.scenario}/impact`, source, "application/yaml", { signal }),
  1000,
);

export function impactNote(): View {
  const answer = findings.version && worst(findings.problems) !== "error" && impact.get(findings.source);
  if (!answer || answer.affected.length === 0) return undefined;
  const games = answer.affected.slice(0, mostListed);
  return h(
    "details.small",
    {},
    h("summary", {}, `${answer.affected.length} of ${count(answer.checked, "stored game")} would go differently`),
    h(
      "ul",
      {},
      games.map(({ id, title, message }) => h("li", {}, h("a", { href: `/games/${id}` }, title), `: ${message}`)),
    ),
    hint("Nothing happens to them: each game keeps the rules that it was played by."),
  );
}
