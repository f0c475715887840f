/** The kept playtests. */

import type { Playtest } from "../lib/api-types";
import { locale, t } from "../lib/messages";
import { percent } from "../lib/numbers";
import { h, type View } from "../lib/view";
import type { Lab } from "./lab";
import { playedBy } from "./page";

export function archive(lab: Lab, comparison: View): View {
  if (!lab.listing?.items?.length) return null;
  const { items, page, pages } = lab.listing;
  const pageButton = (label: string, to: number) =>
    to >= 1 && to <= pages && h("button.button.quiet.small", { type: "button", onclick: () => lab.list(to) }, label);
  return h(
    "section.card.stack",
    { id: "archive", "aria-label": t("Earlier playtests") },
    h("h2", {}, t("Kept playtests")),
    h(
      "div",
      {},
      items.map((item) => entry(lab, item)),
    ),
    pages > 1 && h("div.row.spread", {}, pageButton(t("Newer"), page - 1), pageButton(t("Older"), page + 1)),
    comparison,
  );
}

function entry(lab: Lab, { id, revision, bots, games, win_rate, created_at, unfinished }: Playtest): View {
  const when = new Date(created_at).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  const onclick = () => lab.open(id).then(() => scrollTo({ top: 0 }));
  return h(
    "button.example",
    { type: "button", key: id, "aria-current": id === lab.shown?.id, onclick },
    h(
      "span.grow",
      {},
      h("strong", {}, t("Revision {number}", revision)),
      unfinished && [" ", h("span.badge.warn", {}, t("Cancelled"))],
      h("small", {}, `${playedBy(games, bots)} · `, h("time", { datetime: created_at, translate: "no" }, when)),
    ),
    h("strong", {}, percent(win_rate)),
  );
}
