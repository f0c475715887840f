// The kinds of token that a scenario can use: the built-in ones, its portals and its own.

import { t } from "../../lib/messages";
import { asNumber, type Dict, get, keysAt, textAt, textsAt } from "./json";
import { keysEverywhere } from "./keys";
import { titleOf } from "./names";
import { vocabularyOf } from "./vocabulary";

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
  plain: t("Things to find"),
  portal: t("Portals"),
  item: t("Magic items"),
  animal: t("Nasty animals"),
};

const plainKind = (id: string): Kind => ({
  id,
  name: titleOf(id),
  sort: "plain",
  picture: id,
  hats: 0,
  star: false,
  own: true,
});

function builtInKinds(view: Dict): Kind[] {
  const { tokens = [], names } = vocabularyOf(view);
  return tokens.map(({ key, class: sort, ...look }) => {
    const name = names.find((builtIn) => builtIn.key === key)?.title ?? key;
    return { ...look, id: key, name, sort, own: false };
  });
}

/** Words that no token of one's own may take. */
export const takenIds = (document: Dict): string[] => [
  ...vocabularyOf(document)
    .names.filter(({ thing }) => thing === "kind" || thing === "token")
    .map(({ key }) => key),
  ...keysEverywhere(document, "tokens"),
];

export const portalToken = (view: Dict, portal: string): string =>
  `${vocabularyOf(view).prefixes.portal ?? ""}${portal}`;

const read = new WeakMap<Dict, Kind[]>();

export function kindsOf(view: Dict): Kind[] {
  const kinds = read.get(view) ?? readKinds(view);
  read.set(view, kinds);
  return kinds;
}

function readKinds(view: Dict): Kind[] {
  const portals = keysAt(view, "portals").map(
    (key): Kind => ({
      ...plainKind(portalToken(view, key)),
      name: t("{colour} portal##its name; the colour is a capitalised English key, or any word", titleOf(key)),
      sort: "portal",
      picture: "",
      own: false,
    }),
  );
  const known = [...builtInKinds(view), ...portals];
  const own = keysAt(view, "tokens").filter((id) => !known.some((kind) => kind.id === id));
  return [...known, ...own.map(plainKind)].map((kind) => described(view, kind));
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

export const kindOptions = (view: Dict): [string, string][] => kindsOf(view).map(({ id, name }) => [id, name]);

export const findKind = (view: Dict, id: string): Kind => kindsOf(view).find((kind) => kind.id === id) ?? plainKind(id);

export const inBag = (view: Dict, section: string, kind: string): number =>
  asNumber(get(view, ["bags", section, kind]));

export const bagSize = (view: Dict, section: string): number =>
  keysAt(view, "bags", section).reduce((sum, kind) => sum + inBag(view, section, kind), 0);
