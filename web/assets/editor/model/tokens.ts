// The kinds of token that a scenario can use: the built-in ones, its portals and its own.

import { asNumber, type Dict, dictAt, get, keysAt, set, setOrDrop, textAt, textsAt } from "./json";
import { keysEverywhere } from "./keys";
import { titleOf } from "./names";

export type Sort = "plain" | "animal" | "item" | "portal";

export interface Kind {
  readonly id: string;
  readonly name: string;
  readonly sort: Sort;
  readonly picture: string;
  readonly hats: number;
  readonly star: boolean;
  readonly own: boolean;
}

export const sortNames: Record<Sort, string> = {
  plain: "Things to find",
  portal: "Portals",
  item: "Magic items",
  animal: "Nasty animals",
};

function builtIn(id: string, sort: Sort, more: Partial<Kind> = {}): Kind {
  return { id, name: titleOf(id), sort, picture: id, hats: 0, star: sort === "item", own: false, ...more };
}

const builtInKinds: readonly Kind[] = [
  ...["gnome", "crystal", "key", "egg"].map((id) => builtIn(id, "plain")),
  ...["book", "orb", "broom", "glasses", "balloon", "jug", "shovel"].map((id) => builtIn(id, "item")),
  builtIn("animal1", "animal", { name: "One-hat animal", picture: "spider", hats: 1 }),
  builtIn("animal2", "animal", { name: "Two-hat animal", picture: "bat", hats: 2 }),
];

/** Words that no token of one's own may take. */
export const takenIds = (document: Dict): string[] => [
  "animal",
  "item",
  "portal",
  ...builtInKinds.map(({ id }) => id),
  ...keysEverywhere(document, "tokens"),
];

export const portalToken = (portal: string): string => `portal-${portal}`;

export function kindsOf(view: Dict): Kind[] {
  const portals = keysAt(view, "portals").map((name) =>
    builtIn(portalToken(name), "portal", { name: `${titleOf(name)} portal`, picture: "" }),
  );
  const known = [...builtInKinds, ...portals];
  const own = keysAt(view, "tokens").filter((id) => !known.some((kind) => kind.id === id));
  return [...known, ...own.map((id) => builtIn(id, "plain", { own: true }))].map((kind) => described(view, kind));
}

function described(view: Dict, kind: Kind): Kind {
  const field = (key: string) => get(view, ["tokens", kind.id, key]);
  const star = field("star") === undefined ? kind.star : field("star") === true;
  let { sort } = kind;
  if (field("hats") !== undefined) sort = "animal";
  else if (star || textsAt(view, "tokens", kind.id, "use").length > 0) sort = "item";
  return {
    ...kind,
    sort,
    star,
    name: textAt(view, "tokens", kind.id, "name").trim() || kind.name,
    picture: textAt(view, "tokens", kind.id, "picture") || kind.picture,
    hats: asNumber(field("hats"), kind.hats),
  };
}

/** A kind in a sentence: "a key", or after a number "key" or "keys". A designer's own name is left as it is. */
export function kindWords({ id, name, own, sort }: Kind, number?: number): string {
  const isOurs = !own && (sort === "portal" || builtInKinds.some((kind) => kind.name === name));
  const words = isOurs ? name.toLowerCase() : name;
  if (!isOurs || id === "glasses") return words;
  if (number !== undefined) return number === 1 ? words : `${words}s`;
  return /^(?!one)[aeiou]/.test(words) ? `an ${words}` : `a ${words}`;
}

export const findKind = (view: Dict, id: string): Kind =>
  kindsOf(view).find((kind) => kind.id === id) ?? builtIn(id, "plain");

export const inBag = (view: Dict, section: string, kind: string): number =>
  asNumber(get(view, ["bags", section, kind]));

export const bagSize = (view: Dict, section: string): number =>
  keysAt(view, "bags", section).reduce((sum, kind) => sum + inBag(view, section, kind), 0);

/** Takes a kind out of the scenario, its bags and its table. */
export function removeKind(view: Dict, id: string): Dict {
  const placed = new Map([...dictAt(view, "placed")].filter(([, kind]) => kind !== id));
  const emptied = keysAt(view, "bags").reduce((changed, bag) => set(changed, ["bags", bag, id], undefined), view);
  return setOrDrop(setOrDrop(emptied, ["placed"], placed), ["tokens", id], undefined);
}
