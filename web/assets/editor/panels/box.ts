// The rest of the box: track, pieces, dice and tunnel tiles.

import { dieFace, small } from "../board/sprites";
import { range } from "../model/cells";
import { type Json, numbersAt, textsAt } from "../model/json";
import { distinct, without } from "../model/lists";
import { count } from "../model/names";
import { draft } from "../session/draft";
import { addButton, card, hint, type Option, removeButton, select, stepper } from "../ui/controls";
import { at } from "../ui/marks";
import type { Panel } from "../ui/panel";
import { h, type View } from "../ui/view";
import { piecesCard } from "./pieces";
import { boxHints } from "./tokens";
import { trackCard } from "./track";

const most = 99;

function magicFaces(present: readonly string[]): Option[] {
  const hats = distinct([
    ...range(10),
    ...present.flatMap((face) => /^hat(\d+)$/.exec(face)?.slice(1).map(Number) ?? []),
  ]);
  return [["eye", "Eye: peek"], ["arc", "Arc: turn over"], ...hats.map((n): Option => [`hat${n}`, count(n, "hat")])];
}

/** A list of die faces or tiles, each with its own control. */
function entries<T extends Json>(
  what: string,
  path: string[],
  list: readonly T[],
  fresh: T,
  control: (entry: T, label: string, change: (entry: T) => void) => View,
): View {
  const write = (changed: T[]) => draft.setOptional(`changing the ${what}`, path, changed);
  const row = (entry: T, i: number) =>
    h(
      "li.chip",
      at([...path, String(i)]),
      control(entry, `${what} ${i + 1}`, (changed) => write(list.with(i, changed))),
      removeButton(`Remove ${what} ${i + 1}`, () => write(without(list, i))),
    );
  return [
    h("ul.chips", {}, list.map(row)),
    h(
      "div.row",
      {},
      addButton(`Add a ${what}`, () => write([...list, fresh])),
    ),
  ];
}

function magicDie(): View {
  const path = ["dice", "magic"];
  const faces = textsAt(draft.view, ...path);
  const list = entries("magic face", path, faces, "hat1", (face, label, change) => [
    small(dieFace(face)),
    select(label, face, magicFaces(faces), change),
  ]);
  return card("Magic die", [path], list);
}

function snakeDie(): View {
  const path = ["dice", "snake"];
  const list = entries("snake face", path, numbersAt(draft.view, ...path), 1, (value, label, change) => [
    small(dieFace(String(value))),
    stepper({ label, value, min: 0, max: most, change }),
  ]);
  return card("Snake die", [path], list);
}

function tunnels(): View {
  const list = entries("tunnel tile", ["tunnels"], numbersAt(draft.view, "tunnels"), 1, (value, label, change) =>
    stepper({ label, value, min: 1, max: 128, change }),
  );
  return card("Tunnel tiles", [["tunnels"]], hint("Their lengths in cells. The shovel needs the one that fits."), list);
}

export const boxPanel: Panel = {
  id: "box",
  name: "Track and box",
  keys: ["track", "pieces", "dust", "dice", "tunnels"],
  main: () => [
    trackCard(),
    piecesCard("pieces", "Snake pieces", "Each can be flipped and turned end for end."),
    piecesCard("dust", "Fairy-dust pieces", "The jug lays one over any obstacles."),
  ],
  aside: () => [magicDie(), snakeDie(), tunnels(), boxHints()],
};
