import { type Child, h, icon, pageData } from "../lib/dom";
import type { Finding, PageData, Setting } from "./types";

export const page = pageData<PageData>("playtest-data");

export const scenarioPath = `/scenarios/${page.scenario}`;

export function botPicker(id: string, label: string): { field: HTMLElement; select: HTMLSelectElement } {
  const bots = { casual: "Casual, like a child", expert: "Expert, thinks ahead", random: "Random" };
  const options = Object.entries(bots).map(([value, name]) => h("option", { value }, name));
  const select = h("select", { id }, options);
  return { field: h("label", { class: "field" }, h("span", null, label), select), select };
}

export function botNames(bots: string[]): string {
  return new Set(bots).size === 1 ? `the ${bots[0]} bot` : bots.join(" against ");
}

export function stars(count: number): HTMLElement {
  return h("span", { class: "stars", role: "img", "aria-label": `${count} of 3 stars` }, "★".repeat(count));
}

export function settingName({ variant, stars: count }: Setting): Child {
  return [h("span", null, variant || "Standard"), " ", page.game === "salamamba" && stars(count)];
}

export function findingList(findings: Finding[]): HTMLElement {
  const item = ({ warning, text }: Finding) =>
    h("li", { class: warning ? "warning" : "" }, icon(warning ? "warning" : "bulb"), h("span", null, text));
  return h("ul", { class: "findings plain-list" }, findings.map(item));
}
