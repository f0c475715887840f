// The game's art, which the page holds as SVG symbols.

import { h, type Props, type View } from "../../lib/view";
import { type Cell, type Direction, directions } from "../model/cells";
import { dictAt } from "../model/json";
import { thingName, thingPicture } from "../model/things";
import type { Kind } from "../model/tokens";
import { draft } from "../session/draft";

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

/** One of Coil's pictures, or else the usual one, or else the first letter of a name. */
export function pictureOr(picture: string, name: string, size: number, usual = ""): View {
  const id = [picture, picture.replace(/s$/, ""), usual].map((key) => `picture-${pictureId(key)}`).find(hasSymbol);
  return id ? symbol(id, size) : lettering([...name][0] ?? "", size * 0.7);
}

export function token(kind: Kind): View {
  if (!kind.own && kind.sort === "portal" && !kind.picture && hasSymbol(`token-${kind.id}`)) {
    return symbol(`token-${kind.id}`);
  }
  const animal = kind.sort === "animal";
  const picture = `picture-${pictureId(kind.picture)}`;
  return [
    symbol(kind.sort === "item" || animal ? `face-${kind.sort}` : "face-plain"),
    hasSymbol(picture)
      ? symbol(picture, animal ? 60 : 72, 0, animal ? -11 : 0)
      : lettering([...kind.name][0] ?? "", 50),
    kind.star && symbol("sign-star", 30, 25, 25),
    animal && [lettering(kind.hats, 26, -12, 28), symbol("sign-hat", 27, 12, 26)],
  ];
}

export function dieFace(face: string): View {
  const { view } = draft;
  if (dictAt(view, "faces").has(face)) {
    return [symbol("die-blank"), pictureOr(thingPicture(view, "face", face), thingName(view, "face", face), 66)];
  }
  if (hasSymbol(`die-${face}`)) return symbol(`die-${face}`);
  const hats = /^hat(\d+)$/.exec(face)?.[1];
  return [symbol("die-blank"), hats ? [lettering(hats, 36, -18), symbol("sign-hat", 40, 18)] : lettering(face, 50)];
}
