/** Ticking the parts of a kit, with the pages that they come to. */

import { api, isAborted } from "../lib/api";
import type { KitContents, KitPart } from "../lib/api-types";
import { t } from "../lib/messages";
import { find } from "../lib/page";
import { h, redraw, type View } from "../lib/view";

let onlyNew = false;
/** What the user has ticked or unticked. The other parts are as the server usually prints them. */
const ticked = new Map<string, boolean>();
let usual: KitContents | undefined;
let pages: number | undefined;
let failure = "";
let counting: AbortController | undefined;

const isTicked = ({ name, chosen }: KitPart): boolean => ticked.get(name) ?? chosen;
const tickedNames = (): string[] => (usual?.parts ?? []).filter(isTicked).map(({ name }) => name);
const noneTicked = (): boolean => ticked.size > 0 && tickedNames().length === 0;

export type KitChoice = Record<"only_new" | "parts", string>;

export const kitChoice = (): KitChoice => ({
  only_new: String(onlyNew),
  parts: ticked.size > 0 ? tickedNames().join(",") : "",
});

/** Asks first which parts there are, since another variant may have others. */
export async function countPages(path: (choice: KitChoice) => string): Promise<void> {
  counting?.abort();
  counting = new AbortController();
  const { signal } = counting;
  try {
    usual = await api.get<KitContents>(path({ ...kitChoice(), parts: "" }), { signal });
    pages = (kitChoice().parts ? await api.get<KitContents>(path(kitChoice()), { signal }) : usual).pages;
    failure = "";
  } catch (error) {
    if (isAborted(error)) return;
    failure = error instanceof Error ? error.message : String(error);
  }
  redraw();
}

function tick(key: string, label: string, checked: boolean, change: (checked: boolean) => void): View {
  const onchange = (event: Event) => change((event.target as HTMLInputElement).checked);
  return h("label.check", { key }, h("input", { type: "checkbox", checked, onchange }), h("span", {}, label));
}

function summary(): string {
  if (noneTicked()) return t("Tick at least one part.");
  if (usual && tickedNames().length === 0) return t("The box has all that this needs.");
  return pages === undefined ? t("Counting the pages …") : t("{pages, plural, one {# page} other {# pages}}", pages);
}

export function kitParts(): View {
  const print = document.querySelector<HTMLButtonElement>("#kit button");
  if (print) print.disabled = noneTicked();
  const setOnlyNew = (wanted: boolean) => {
    onlyNew = wanted;
    ticked.clear();
  };
  return [
    // It is there before the count is, lest the buttons below move from under a finger.
    "hasBox" in find("#kit-parts").dataset && tick("only-new", t("Only what the box lacks"), onlyNew, setOnlyNew),
    h(
      "details",
      { key: "parts" },
      h("summary", {}, t("Choose the parts")),
      h(
        "div.stack.tight",
        {},
        usual?.parts.map((part) => tick(part.name, part.label, isTicked(part), (on) => ticked.set(part.name, on))),
      ),
    ),
    h(
      "p.small",
      { key: "pages", id: "kit-pages", role: "status", class: failure && "notice warn" },
      failure || summary(),
    ),
  ];
}
