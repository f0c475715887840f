// Which stored games would go differently under the draft. They stay tied to the revision they were played on.

import { api } from "../../lib/api";
import type { Impact } from "../../lib/api-types";
import { t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { findings } from "../session/check";
import { page } from "../session/page";
import { Remote } from "../session/remote";
import { hint } from "./controls";
import { worst } from "./marks";

const mostListed = 20;

const impact = new Remote(
  (source: string, signal) =>
    api.upload<Impact>(`/scenarios/${page.scenario}/impact`, source, "application/yaml", { signal }),
  1000,
);

export function impactNote(): View {
  if (!findings.version || worst(findings.problems) === "error") return undefined;
  const answer = impact.get(findings.source);
  if (!answer?.affected?.length) return undefined;
  const games = answer.affected.slice(0, mostListed);
  return h(
    "details.small",
    {},
    h(
      "summary",
      {},
      t(
        "{affected} of {checked, plural, one {# stored game} other {# stored games}} would go differently",
        answer.affected.length,
        answer.checked,
      ),
    ),
    h(
      "ul",
      {},
      games.map(({ id, title, message }) => h("li", {}, h("a", { href: `/games/${id}` }, title), `: ${message}`)),
    ),
    hint(t("Nothing happens to them: each game keeps the rules that it was played by.")),
  );
}
