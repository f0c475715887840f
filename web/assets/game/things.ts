import { openDialog } from "../lib/dialog";
import { h, parseSvg } from "../lib/dom";
import type { Bag, Thing } from "./types";

/** A game has few pictures, and shows them again at every step. */
const parsed = new Map<string, SVGSVGElement>();

/** A drawing from the server, as decoration beside a name. */
export function picture(drawing: string): SVGSVGElement {
  const original = parsed.get(drawing) ?? parseSvg(drawing);
  parsed.set(drawing, original);
  const element = original.cloneNode(true) as SVGSVGElement;
  element.classList.add("picture");
  element.setAttribute("aria-hidden", "true");
  return element;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function chance(bag: Bag, kind: Thing): string {
  const total = bag.left.reduce((sum, lot) => sum + lot.count, 0);
  return `${Math.round((100 * kind.count) / total)}%`;
}

export function oddsText(bag: Bag): string {
  return bag.left.map((kind) => `${kind.name} ${chance(bag, kind)}`).join(", ");
}

/** Asks which token lay on a cell. It resolves to nothing if the players cancel. */
async function askToken(cell: string, kinds: Thing[]): Promise<Thing | undefined> {
  if (kinds.length === 1) return kinds[0];
  const answered = new AbortController();
  let chosen: Thing | undefined;
  const button = (kind: Thing) => {
    const onclick = () => {
      chosen = kind;
      answered.abort();
    };
    return h(
      "button",
      { type: "button", class: "button token-choice", "data-token": kind.key, onclick },
      picture(kind.picture),
      capital(kind.name),
    );
  };
  const body = h("div", { class: "token-choices" }, kinds.map(button));
  await openDialog({ title: `What was the token at ${cell}?`, body, cancel: "Cancel", signal: answered.signal });
  return chosen;
}

/** Asks for each hidden token on a way, and returns them as CELL=KIND. */
export async function askTokens(cells: string[], bags: Bag[]): Promise<string[] | undefined> {
  const taken: Thing[] = [];
  for (const cell of cells) {
    const left = bags.find((bag) => bag.cells.includes(cell))?.left ?? [];
    const kind = await askToken(
      cell,
      left.filter((lot) => taken.filter((other) => other === lot).length < lot.count),
    );
    if (!kind) return undefined;
    taken.push(kind);
  }
  return cells.map((cell, index) => `${cell}=${taken[index]?.key}`);
}
