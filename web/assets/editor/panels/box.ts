// The rest of the box: track, pieces, dice and tunnel tiles.

import { t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { faceName } from "../board/art-names";
import { dieFace, small } from "../board/sprites";
import { range } from "../model/cells";
import { asNumber, type Dict, get, type Json, keysAt, numbersAt, set, textsAt } from "../model/json";
import { distinct, replaced, without } from "../model/lists";
import { draft } from "../session/draft";
import { addButton, card, hint, type Option, removeButton, select, setting, stepper, toggle } from "../ui/controls";
import { at } from "../ui/marks";
import type { Panel } from "../ui/panel";
import { piecesCard } from "./pieces";
import { boxHints } from "./tokens";
import { trackCard } from "./track";

const most = 99;

function magicFaces(present: readonly string[]): Option[] {
  const hats = [...range(10).map((n) => `hat${n}`), ...present.filter((face) => /^hat\d+$/.test(face))];
  return distinct(["eye", "arc", ...hats, ...keysAt(draft.view, "faces")]).map((face) => [face, faceName(face)]);
}

/** A list of die faces or tiles, each with its own control. */
function entries<T extends Json>(
  what: "magic" | "snake" | "tunnel",
  path: string[],
  list: readonly T[],
  fresh: T,
  control: (entry: T, label: string, change: (entry: T) => void) => View,
): View {
  const write = (changed: T[]) =>
    draft.setOptional(t("changing the {part, select, tunnel {tunnel tiles} other {die}}", what), path, changed);
  const label = (i: number) =>
    t("{part, select, magic {magic face} snake {snake face} other {tunnel tile}} {number}", what, i + 1);
  const row = (entry: T, i: number) =>
    h(
      "li.chip",
      at([...path, String(i)]),
      control(entry, label(i), (changed) => write(replaced(list, i, changed))),
      removeButton(t("Remove {entry}", label(i)), () => write(without(list, i))),
    );
  return [
    h("ul.chips", {}, list.map(row)),
    h(
      "div.row",
      {},
      addButton(
        what === "tunnel" ? t("Add a tunnel tile") : what === "magic" ? t("Add a magic face") : t("Add a snake face"),
        () => write([...list, fresh]),
      ),
    ),
  ];
}

const usualMagicDie = ["hat1", "hat1", "hat2", "hat2", "eye", "arc"];

function witchPace(): View {
  const [path, label] = [["track", "pace"], t("The witch's steps each turn")];
  const change = (n: number) => draft.set(t("changing “{field}”", label), path, n);
  return setting(
    label,
    stepper({ label, value: asNumber(get(draft.view, path), 1), min: 0, max: most, change }),
    at(path),
  );
}

function magicDie(): View {
  const path = ["dice", "magic"];
  const faces = textsAt(draft.view, ...path);
  const list = entries("magic", path, faces, "hat1", (face, label, change) => [
    small(dieFace(face)),
    select(label, face, magicFaces(faces), change),
  ]);
  const isUsed = faces.length > 0;
  const use = (wanted: boolean) => (view: Dict) =>
    set(set(view, ["track", "pace"], wanted ? undefined : 1), path, wanted ? usualMagicDie : undefined);
  return card(
    t("Magic die"),
    [path],
    isUsed ? list : witchPace(),
    toggle(t("Play without it"), !isUsed, (without) =>
      draft.edit(t("changing “{field}”", t("Magic die")), use(!without)),
    ),
  );
}

function snakeDie(): View {
  const path = ["dice", "snake"];
  const list = entries("snake", path, numbersAt(draft.view, ...path), 1, (value, label, change) => [
    small(dieFace(String(value))),
    stepper({ label, value, min: 0, max: most, change }),
  ]);
  return card(t("Snake die"), [path], list);
}

function tunnels(): View {
  const list = entries("tunnel", ["tunnels"], numbersAt(draft.view, "tunnels"), 1, (value, label, change) =>
    stepper({ label, value, min: 1, max: 128, change }),
  );
  return card(
    t("Tunnel tiles"),
    [["tunnels"]],
    hint(t("Their lengths in cells. The shovel needs the one that fits.")),
    list,
  );
}

export const boxPanel: Panel = {
  id: "box",
  name: t("Track and box"),
  keys: ["track", "witch", "pieces", "dust", "dice", "tunnels"],
  main: () => [
    trackCard(),
    piecesCard("pieces", t("Snake pieces"), t("Each can be flipped and turned end for end.")),
    piecesCard("dust", t("Fairy-dust pieces"), t("The jug lays one over any obstacles.")),
  ],
  aside: () => [magicDie(), snakeDie(), tunnels(), boxHints()],
};
