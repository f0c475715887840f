import { openDialog } from "../lib/dialog";
import { drawing } from "../lib/drawing";
import { percent, t } from "../lib/messages";
import { h, icon, type Props, type View } from "../lib/view";
import type { Bag, Position, Thing } from "./types";

/** A drawing from the server, as decoration beside a name. */
export function picture(markup: string, props?: Props): View {
  return drawing(markup, { class: "picture", "aria-hidden": true, ...props });
}

/** What the scenario gives to be read aloud. */
export function aloud(texts: string[] = []): View {
  return texts.map((text) => h("span.aloud", { title: t("Read this aloud") }, icon("book"), text));
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function chance(bag: Bag, kind: Thing): string {
  const total = bag.left.reduce((sum, lot) => sum + lot.count, 0);
  return percent(kind.count / total);
}

export function oddsText(bag: Bag): string {
  return bag.left.map((kind) => `${kind.name} ${chance(bag, kind)}`).join(", ");
}

/** Asks which token lay on a cell. It resolves to nothing if the players cancel. */
async function askToken(cell: string, kinds: Thing[]): Promise<Thing | undefined> {
  if (kinds.length === 1) return kinds[0];
  const button = (kind: Thing, onclick: () => void) =>
    h(
      "button.button.token-choice",
      { type: "button", "data-token": kind.key, onclick },
      picture(kind.picture),
      capital(kind.name),
    );
  return openDialog<Thing>({
    title: t("What was the token at {cell}?", cell),
    body: (answer) =>
      h(
        "div.token-choices",
        {},
        kinds.map((kind) => button(kind, () => answer(kind))),
      ),
    cancel: t("Cancel"),
  });
}

/** Asks for each hidden token on a way that hindsight does not show, and returns them all as CELL=KIND. */
export async function askTokens(cells: string[], { bags = [], shown = {} }: Position): Promise<string[] | undefined> {
  const taken: Thing[] = [];
  for (const cell of cells) {
    const left = bags.find((bag) => bag.cells.includes(cell))?.left ?? [];
    const kinds = left.filter((lot) => taken.filter((other) => other === lot).length < lot.count);
    const kind = kinds.find(({ key }) => key === shown[cell]) ?? (await askToken(cell, kinds));
    if (!kind) return undefined;
    taken.push(kind);
  }
  return cells.map((cell, index) => `${cell}=${taken[index]?.key}`);
}
