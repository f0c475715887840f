// The game's art, which the page holds as SVG symbols.

import type { Shape } from "../../lib/picture/frame";
import { h, type Props, type View } from "../../lib/view";
import { type Cell, type Direction, directions } from "../model/cells";
import { dictAt } from "../model/json";
import { thingName, thingPicture } from "../model/things";
import type { Kind } from "../model/tokens";
import { draft } from "../session/draft";
import { ownPicture, ownSymbol } from "./own-pictures";

/** The side of a cell in a drawing. */
export const unit = 100;

export const middle = ({ x, y }: Cell): Cell => ({ x: (x + 0.5) * unit, y: (y + 0.5) * unit });

export const hasSymbol = (id: string): boolean => document.getElementById(id) instanceof SVGSymbolElement;

/** A symbol around a point of the drawing that is in hand. */
export function symbol(id: string, size = unit, x = 0, y = 0, props: Props = {}): View {
  return h("use", { href: `#${id}`, x: x - size / 2, y: y - size / 2, width: size, height: size, ...props });
}

/** Puts a drawing made around the origin, facing east, on a cell. */
export function on(cell: Cell, drawing: View, facing: Direction = "E"): View {
  const { x, y } = middle(cell);
  return h("g", { transform: `translate(${x} ${y}) rotate(${(directions.indexOf(facing) - 1) * 90})` }, drawing);
}

export const lettering = (text: string | number, size: number, x = 0, y = 0): View =>
  h("text.lettering", { x, y: y + size * 0.36, "font-size": size }, text);

/** A number or letter on a small disc. */
export const badge = (text: string | number, x: number, y: number): View => [
  h("circle.badge-disc", { cx: x, cy: y, r: 19 }),
  lettering(text, String(text).length > 2 ? 17 : 25, x, y),
];

/** A drawing of one cell, to stand among text. */
export const small = (drawing: View, props: Props = {}): View =>
  h("svg.art", { viewBox: "-50 -50 100 100", "aria-hidden": true, ...props }, drawing);

export const pictureId = (name: string): string => name.trim().toLowerCase().replace(/\s+/g, "-");

export const isPicture = (name: string): boolean => ownPicture(name) !== "" || hasSymbol(`picture-${pictureId(name)}`);

/** The picture of some name: the scenario's own, or else Coil's. */
export function motif(name: string, size: number, shape: Shape = "round", y = 0): View {
  if (!ownPicture(name)) return symbol(`picture-${pictureId(name)}`, size, 0, y);
  return symbol(ownSymbol(name, shape), Math.min(unit, size * 1.14), 0, y);
}

export const back = (name: string, size = unit): View =>
  ownPicture(name) ? [symbol("face-down", size), motif(name, size * 0.66)] : symbol(`back-${pictureId(name)}`, size);

/** A picture, or else the usual one, or else the first letter of a name. */
export function pictureOr(picture: string, name: string, size: number, usual = "", shape?: Shape): View {
  const found = [picture, picture.replace(/s$/, ""), usual].find(isPicture);
  return found ? motif(found, size, shape) : lettering([...name][0] ?? "", size * 0.7);
}

export function token(kind: Kind): View {
  if (!kind.own && kind.sort === "portal" && !kind.picture && hasSymbol(`token-${kind.id}`)) {
    return symbol(`token-${kind.id}`);
  }
  const animal = kind.sort === "animal";
  return [
    symbol(kind.sort === "item" || animal ? `face-${kind.sort}` : "face-plain"),
    isPicture(kind.picture)
      ? motif(kind.picture, animal ? 60 : 72, "round", animal ? -11 : 0)
      : lettering([...kind.name][0] ?? "", 50),
    kind.star && symbol("sign-star", 30, 25, 25),
    animal && [lettering(kind.hats, 26, -12, 28), symbol("sign-hat", 27, 12, 26)],
  ];
}

export function dieFace(face: string): View {
  const { view } = draft;
  if (dictAt(view, "faces").has(face)) {
    return [
      symbol("die-blank"),
      pictureOr(thingPicture(view, "face", face), thingName(view, "face", face), 66, "", "square"),
    ];
  }
  if (hasSymbol(`die-${face}`)) return symbol(`die-${face}`);
  const hats = /^hat(\d+)$/.exec(face)?.[1];
  return [symbol("die-blank"), hats ? [lettering(hats, 36, -18), symbol("sign-hat", 40, 18)] : lettering(face, 50)];
}
