/** What the server put into the page, and the small parts that its cards share. */

import type { PlaytestFinding, PlaytestingPageData, PlaytestingVariant, PlaytestResult } from "../lib/api-types";
import { pageData } from "../lib/page";
import { h, icon, type Props, type View } from "../lib/view";
import { variantOf } from "./choice";

export const page = pageData<PlaytestingPageData>("playtest-data");

export const scenarioPath = `/scenarios/${page.scenario}`;

export const field = (name: View, control: View): View => h("label.field", {}, h("span", {}, name), control);

export function botPicker(label: string, props: Props): View {
  const bots = { casual: "Casual, like a child", expert: "Expert, thinks ahead", random: "Random" };
  const options = Object.entries(bots).map(([value, name]) => h("option", { value }, name));
  return field(label, h("select", props, options));
}

export function botNames(bots: string[]): string {
  return new Set(bots).size === 1 ? `the ${bots[0]} bot` : bots.join(" against ");
}

export function stars(count: number): View {
  return h("span.stars", { role: "img", "aria-label": `${count} of 3 stars` }, "★".repeat(count));
}

type Setting = Pick<PlaytestResult, "variant" | "variant_name" | "fingerprint" | "stars">;

export function settingName(setting: Setting, variants: PlaytestingVariant[]): View {
  const name = variantOf(setting, variants)?.name || setting.variant_name || setting.variant || "Standard";
  return [h("bdi", {}, name), " ", page.tunable && stars(setting.stars)];
}

export function findingList(findings: PlaytestFinding[]): View {
  const item = ({ warning, text }: PlaytestFinding) =>
    h(warning ? "li.warning" : "li", {}, icon(warning ? "warning" : "bulb"), h("span", {}, text));
  return h("ul.findings.plain-list", {}, findings.map(item));
}
