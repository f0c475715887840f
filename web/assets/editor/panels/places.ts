// The cards beside the table: the start, exits, face-up tokens and portals.

import { promptDialog } from "../../lib/dialog";
import type { Placing } from "../board/placing";
import { dieFace, small, token } from "../board/sprites";
import { spotWords } from "../dialogs/pick-cell";
import { asText, dict, dictAt, get, isDict, keysAt, type Path, setOrDrop, textAt, textsAt } from "../model/json";
import { keyFor, keysEverywhere } from "../model/keys";
import { distinct, without } from "../model/lists";
import { conditions } from "../model/phrases";
import { findKind, portalToken, removeKind } from "../model/tokens";
import { draft } from "../session/draft";
import { remove, rename } from "../session/references";
import { addButton, button, card, hint, removeButton, select, toggle } from "../ui/controls";
import { at } from "../ui/marks";
import { addSentence, kindOptions, sentences } from "../ui/sentences";
import { h, type View } from "../ui/view";

/** What a click on the table sets. With nothing, it moves sections. */
export const armed: { placing?: Placing | undefined; token: string } = { token: "egg" };

function armButton(label: View, placing: Placing, name?: string): View {
  const isArmed = JSON.stringify(placing) === JSON.stringify(armed.placing);
  const arm = () => Object.assign(armed, { placing: isArmed ? undefined : placing });
  return button(label, arm, { icon: "pin", "aria-pressed": isArmed, title: name });
}

/** One place, or one for each face of a die. */
function rolledPlace(placing: Placing & { path: Path }, die: "magic" | "snake"): View {
  const { view } = draft;
  const { path, kind } = placing;
  const value = get(view, path);
  const faces = distinct(textsAt(view, "dice", die));
  const roll = (rolled: boolean) => {
    const first = asText(isDict(value) ? [...value.values()][0] : value);
    armed.placing = undefined;
    draft.set(`changing the ${kind}`, path, rolled ? new Map(faces.map((face) => [face, first])) : first || undefined);
  };
  const row = (face: string) =>
    h(
      "div.row",
      at([...path, face]),
      small(dieFace(face), { "aria-hidden": false, role: "img", "aria-label": face }),
      armButton(
        spotWords(textAt(view, ...path, face)),
        { ...placing, face, path: [...path, face] },
        `Set the ${kind} for ${face}`,
      ),
      !faces.includes(face) &&
        removeButton(`Remove ${face}`, () => draft.set(`changing the ${kind}`, [...path, face], undefined)),
    );
  return [
    isDict(value)
      ? distinct([...faces, ...value.keys()]).map(row)
      : h(
          "div.row",
          at(path),
          armButton(asText(value) ? spotWords(asText(value)) : `Set the ${kind}`, placing, `Set the ${kind}`),
        ),
    toggle(`The ${die} die chooses`, isDict(value), roll),
  ];
}

export const startCard = (): View =>
  card("Start", [["start"]], rolledPlace({ kind: "start", path: ["start"] }, "magic"));

export function exitsCard(): View {
  const exits = textsAt(draft.view, "exits");
  const row = (exit: string, i: number) =>
    h(
      "div.setting",
      at(["exits", String(i)]),
      spotWords(exit),
      removeButton("Remove this exit", () => draft.setOptional("removing the exit", ["exits"], without(exits, i))),
    );
  return card("Exits", [["exits"]], exits.map(row), h("div.row", {}, armButton("Add an exit", { kind: "exit" })));
}

export function placedCard(): View {
  const { view } = draft;
  const row = (cell: string) => {
    const kind = findKind(view, textAt(view, "placed", cell));
    return h(
      "div.setting",
      at(["placed", cell]),
      h("span", {}, small(token(kind)), ` ${spotWords(cell)}`),
      removeButton(`Remove the ${kind.name}`, () =>
        draft.setOptional("removing the token", ["placed", cell], undefined),
      ),
    );
  };
  const choose = (of: string) => Object.assign(armed, { token: of, placing: { kind: "token", of } });
  return card(
    "Face-up tokens",
    [["placed"]],
    keysAt(view, "placed").map(row),
    h(
      "div.row",
      {},
      select("Token to place", armed.token, kindOptions(), choose),
      armButton("Place it", { kind: "token", of: armed.token }),
    ),
  );
}

const colours = ["blue", "yellow", "pink", "green", "red", "orange", "purple", "white", "black", "brown"];

function addPortal(): void {
  const taken = keysEverywhere(draft.document, "portals");
  const name = colours.find((colour) => !taken.includes(colour)) ?? keyFor("magic", taken, "magic");
  draft.set("adding the portal", ["portals", name], dict());
}

async function renamePortal(name: string): Promise<void> {
  const answer = await promptDialog({
    title: "Rename the portal",
    label: "A colour, or any word",
    value: name,
    confirm: "Rename",
  });
  const others = keysEverywhere(draft.document, "portals").filter((other) => other !== name);
  armed.placing = undefined;
  if (answer) await rename("portal", name, keyFor(answer, others, "magic"));
}

function portal(name: string): View {
  const kind = findKind(draft.view, portalToken(name));
  const path = ["portals", name, "entrance"];
  const needs = {
    lead: "Works while",
    label: "Condition",
    forms: conditions,
    path: ["portals", name, "needs"],
    fresh: "have 1 crystal",
  };
  const hasEntrance = dictAt(draft.view, "portals", name).has("entrance");
  const drop = () => {
    armed.placing = undefined;
    return remove("portal", name, kind.name, (view) =>
      setOrDrop(removeKind(view, kind.id), ["portals", name], undefined),
    );
  };
  return h(
    "section.part.stack.tight",
    { "aria-label": kind.name, ...at(["portals", name]) },
    h(
      "div.row",
      {},
      small(token(kind)),
      h("h3.grow", {}, kind.name),
      button("Rename", () => renamePortal(name), { class: "quiet" }),
      removeButton(`Delete the ${kind.name}`, drop),
    ),
    rolledPlace({ kind: "entrance", of: name, path }, "snake"),
    sentences(needs),
    hasEntrance
      ? h(
          "div.row",
          {},
          addSentence(needs),
          button("No entrance", () => draft.set("removing the entrance", path, undefined), { class: "quiet" }),
        )
      : hint("Without an entrance it is just collected."),
  );
}

export const portalsCard = (): View =>
  card(
    "Portals",
    [["portals"]],
    keysAt(draft.view, "portals").map(portal),
    h("div.row", {}, addButton("Add a portal", addPortal)),
  );
