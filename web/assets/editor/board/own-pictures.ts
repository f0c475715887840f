// The scenario's own images as symbols, so that a board of them holds each only once.

import { loadImage } from "../../lib/picture/file";
import { framed, type Shape } from "../../lib/picture/frame";
import { h, redraw, type View } from "../../lib/view";
import { type Dict, textAt } from "../model/json";
import { draft } from "../session/draft";

export const ownPicture = (name: string): string => {
  const uri = textAt(draft.document, "images", name.trim());
  return uri.startsWith("data:image/") ? uri : "";
};

/** Those of some pictures that are the scenario's own, for a drawing that the server is to make. */
export const imagesNamed = (names: readonly string[]): Dict =>
  new Map(names.filter(ownPicture).map((name) => [name.trim(), ownPicture(name)]));

interface Wanted {
  readonly id: string;
  readonly name: string;
  readonly shape: Shape;
  /** The image that the small copy is made from. */
  uri?: string;
  small?: string;
}

const wanted = new Map<string, Wanted>();

/** The id of the symbol that shows an image in a shape, once it is ready. */
export function ownSymbol(name: string, shape: Shape): string {
  const key = `${shape} ${name}`;
  const known = wanted.get(key) ?? { id: `own-picture-${wanted.size}`, name, shape };
  if (!wanted.has(key)) redraw();
  wanted.set(key, known);
  return known.id;
}

function definition(picture: Wanted): View {
  const uri = ownPicture(picture.name);
  if (picture.uri !== uri) {
    Object.assign(picture, { uri, small: undefined });
    const show = (image: HTMLImageElement) => {
      if (picture.uri === uri) picture.small = framed(image, picture.shape, 256).toDataURL();
      redraw();
    };
    // A damaged image stays away, and the check says why.
    if (uri) loadImage(uri).then(show, redraw);
  }
  const image = picture.small && h("image", { href: picture.small, width: 100, height: 100 });
  return h("symbol", { id: picture.id, viewBox: "0 0 100 100" }, image);
}

export const ownSymbols = (): View =>
  h("svg.visually-hidden", { "aria-hidden": true }, [...wanted.values()].map(definition));
