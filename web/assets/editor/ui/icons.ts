import { h, type View } from "./view";

/** The pictures that only the editor needs; the rest are the site's. */
const own = new Map([
  ["brush", "M20 4c-4 1-8 5-10 9l2 2c4-2 7-7 8-11zM9 14c-3 0-3 3-5 5 4 1 7 0 7-3"],
  ["rectangle", "M4 6h16v12H4z"],
  ["fill", "M9 3l9 9-7 7-7-7 7-7M4 12h14M20 16c1 2 1.5 4 0 4s-1-2 0-4"],
  ["eraser", "M9 20l-5-5L15 4l6 6-10 10zM9 10l6 6M9 20h11"],
  ["space", "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M10 10l2.5-2v8"],
  ["passage", "M8 8h8v8H8zM2 12h3M19 12h3M4 9l-2 3 2 3M20 9l2 3-2 3"],
  ["move", "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3"],
  ["rotate", "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5"],
  ["resize", "M7 2v15h15M2 7h15v15"],
  ["photo", "M3 7h4l2-3h6l2 3h4v13H3zM12 9.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7"],
  ["pin", "M12 21c-4-5-6-8-6-12a6 6 0 0 1 12 0c0 4-2 7-6 12zM12 8v2"],
  ["up", "M6 15l6-6 6 6"],
  ["down", "M6 9l6 6 6-6"],
]);

export function icon(name: string): View {
  const outline = own.get(name);
  const picture = outline ? h("path", { d: outline }) : h("use", { href: `/assets/shell/icons.svg#${name}` });
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, picture);
}
