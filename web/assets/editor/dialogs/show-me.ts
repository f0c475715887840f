// A bot's game at a moment when a rule fires.

import { api } from "../../lib/api";
import type { PlaytestingFiring } from "../../lib/api-types";
import { openDialog } from "../../lib/dialog";
import { t } from "../../lib/messages";
import { h } from "../../lib/view";
import { draft } from "../session/draft";
import { mayLeave } from "../session/leaving";
import { page } from "../session/page";
import { Remote } from "../session/remote";

export async function showRuleFiring(rule: string, name: string): Promise<void> {
  if (!(await mayLeave())) return;
  const search = new Remote((question, signal) =>
    api.post<PlaytestingFiring>(`/scenarios/${page.scenario}/rule-examples`, JSON.parse(question), { signal }),
  );
  const question = JSON.stringify({ rule, variant: draft.variant });
  const body = () => {
    const found = search.get(question);
    const words = found?.link ? t("A bot has played a game in which this rule fires.") : found?.never;
    return [
      h("p", { role: "status" }, words || search.failure || t("A bot is playing…")),
      found?.link && h("a.button.primary", { href: found.link, target: "_blank" }, t("Open it at that moment")),
    ];
  };
  await openDialog({ title: t("“{rule}” at work", name), body });
  search.stop();
}
