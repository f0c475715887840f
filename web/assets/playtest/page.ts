/** What the server put into the page, and the small parts that its cards share. */

import type { PlaytestFinding, PlaytestingPageData, PlaytestingVariant, PlaytestResult } from "../lib/api-types";
import { t } from "../lib/messages";
import { pageData } from "../lib/page";
import { h, icon, type View } from "../lib/view";
import { gameCount } from "./charts";
import { variantOf } from "./choice";

export const page = pageData<PlaytestingPageData>("playtest-data");

export const scenarioPath = `/scenarios/${page.scenario}`;

export const field = (name: View, control: View): View => h("label.field", {}, h("span", {}, name), control);

/** Says who played, as in "200 games by the casual bot". */
export function playedBy(games: number, bots: string[]): string {
  const known: Record<string, string> = {
    careless: t("careless##a bot"),
    casual: t("casual##a bot"),
    expert: t("expert##a bot"),
    random: t("random##a bot"),
  };
  const names = bots.map((bot) => known[bot] ?? t("strength-{strength}##a bot", bot));
  if (new Set(bots).size === 1) return t("{games} by the {bot} bot", gameCount(games), names[0] ?? "");
  return t("{games} by {bots}", gameCount(games), names.join(t(" against ##between bots")));
}

export function stars(count: number): View {
  return h("span.stars", { role: "img", "aria-label": t("{count} of 3 stars", count) }, "★".repeat(count));
}

type Setting = Pick<PlaytestResult, "variant" | "variant_name" | "fingerprint" | "stars">;

export function settingName(setting: Setting, variants: PlaytestingVariant[]): View {
  const name =
    variantOf(setting, variants)?.name ||
    setting.variant_name ||
    setting.variant ||
    t("Standard##the game without a variant");
  return [h("bdi", {}, name), " ", page.tunable && stars(setting.stars)];
}

/** Reasons not to trust the numbers, which go before them. */
export function doubtList(findings: PlaytestFinding[]): View {
  return findings.filter(({ doubt }) => doubt).map(({ text }) => h("p.notice.bad.doubt", {}, text));
}

/** The findings that are no doubts, with more items after the first. */
export function findingList(findings: PlaytestFinding[], ...more: View[]): View {
  const item = ({ warning, text }: PlaytestFinding) =>
    h(warning ? "li.warning" : "li", {}, icon(warning ? "warning" : "bulb"), h("span", {}, text));
  const [first, ...rest] = findings.filter(({ doubt }) => !doubt).map(item);
  return h("ul.findings.plain-list", {}, first, more, rest);
}
