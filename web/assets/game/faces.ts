/** The bots' faces: tin toys with a colour and an aerial for each seat, and eyes for each strength. */

import { h, type View } from "../lib/view";

const ink = "#35261a";

const toys = [
  { tin: "#f2a196", round: 9, aerial: "M24 11V6m-3-2a3 3 0 1 0 6 0a3 3 0 1 0-6 0" },
  {
    tin: "#9cc4ec",
    round: 5,
    aerial: "M17 11l-3-6m17 6l3-6M11.5 4a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0m20 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
  },
  { tin: "#a9d694", round: 15, aerial: "M24 11V5L14 2v6l20-6v6L24 5" },
  { tin: "#c9b0ee", round: 7, aerial: "M22 11l1-4h-4l7-6-1 4h4z" },
  { tin: "#f7c07e", round: 13, aerial: "M24 11V9l-5-4a2.7 2.7 0 0 1 5-2a2.7 2.7 0 0 1 5 2l-5 4" },
  { tin: "#c4c1cb", round: 4, aerial: "M16 11V3l4 4 4-5 4 5 4-4v8z" },
];

function eyes(level: string): View {
  const isDizzy = level === "random";
  const eye = (x: number, look: number) => [
    h("circle", { cx: x, cy: 25, r: level === "expert" ? 6.5 : 5, fill: "#fff" }),
    h("circle", { cx: x + (isDizzy ? look : 0), cy: 25.5 + (isDizzy ? look : 0), r: 2.3, fill: ink, stroke: "none" }),
  ];
  const spectacles = level === "expert" && h("path", { d: "M6 23h4m28 0h4M22 23h4" });
  return [eye(16.5, -1.7), eye(31.5, 1.7), spectacles];
}

/** place counts from 0, and level is "random", "casual" or "expert". */
export function botFace(place: number, level: string): View {
  const { tin, round, aerial } = toys[place % toys.length] ?? {};
  const lines = { stroke: ink, "stroke-width": 1.8, "stroke-linecap": "round", "stroke-linejoin": "round" };
  return h(
    "svg.picture.bot-face",
    { viewBox: "0 0 48 48", "aria-hidden": true, ...lines },
    h("path", { d: aerial, fill: "#eab543" }),
    h("rect", { x: 1.5, y: 23, width: 45, height: 10, rx: 3, fill: "#eab543" }),
    h("rect", { x: 6, y: 11, width: 36, height: 34, rx: round, fill: tin }),
    eyes(level),
    h("path", { d: "M17 35h14a7 6 0 0 1-14 0z", fill: "#fff" }),
  );
}
