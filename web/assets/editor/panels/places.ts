// The cards beside the table: the start, exits, face-up tokens and portals.

import { t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { faceName } from "../board/art-names";
import type { Placing } from "../board/placing";
import { dieFace, small, token } from "../board/sprites";
import { spotWords } from "../dialogs/pick-cell";
import { deleteThing, renameThing } from "../dialogs/things";
import { asText, dict, dictAt, get, isDict, keysAt, type Path, textAt, textsAt } from "../model/json";
import { keyFor, keysEverywhere } from "../model/keys";
import { distinct, without } from "../model/lists";
import { findKind, kindOptions, portalToken } from "../model/tokens";
import { draft } from "../session/draft";
import {
  addButton,
  button,
  card,
  deleteButton,
  hint,
  removeButton,
  renameButton,
  select,
  toggle,
} from "../ui/controls";
import { at } from "../ui/marks";
import { addSentence, conditionList, sentences } from "../ui/sentences";

/** What a click on the table sets. With nothing, it moves sections. */
export const armed: { placing?: Placing | undefined; token: string } = { token: "egg" };

function armButton(label: View, placing: Placing, name?: string): View {
  const isArmed = JSON.stringify(placing) === JSON.stringify(armed.placing);
  const arm = () => {
    armed.placing = isArmed ? undefined : placing;
    // On a phone the table lies far above its cards.
    if (!isArmed && matchMedia("(max-width: 60rem)").matches) document.querySelector(".guidance")?.scrollIntoView();
  };
  return button(label, arm, { icon: "pin", "aria-pressed": isArmed, title: name });
}

/** One place, or one for each face of a die. */
function rolledPlace(placing: Placing & { path: Path }, die: "magic" | "snake"): View {
  const { view } = draft;
  const { path, kind } = placing;
  const value = get(view, path);
  const faces = distinct(textsAt(view, "dice", die));
  const changing = kind === "start" ? t("changing the start") : t("changing the entrance");
  const setIt = kind === "start" ? t("Set the start") : t("Set the entrance");
  const roll = (rolled: boolean) => {
    const first = asText(isDict(value) ? [...value.values()][0] : value);
    armed.placing = undefined;
    draft.set(changing, path, rolled ? new Map(faces.map((face) => [face, first])) : first || undefined);
  };
  const row = (face: string) =>
    h(
      "div.row",
      at([...path, face]),
      small(dieFace(face), { "aria-hidden": false, role: "img", "aria-label": faceName(face) }),
      armButton(
        spotWords(textAt(view, ...path, face)),
        { ...placing, face, path: [...path, face] },
        t("{marker, select, start {Set the start} other {Set the entrance}} for {face}", kind, faceName(face)),
      ),
      !faces.includes(face) &&
        removeButton(t("Remove {entry}", faceName(face)), () => draft.set(changing, [...path, face], undefined)),
    );
  return [
    isDict(value)
      ? distinct([...faces, ...value.keys()]).map(row)
      : h("div.row", at(path), armButton(asText(value) ? spotWords(asText(value)) : setIt, placing, setIt)),
    toggle(die === "magic" ? t("The magic die chooses") : t("The snake die chooses"), isDict(value), roll),
  ];
}

export const startCard = (): View =>
  card(t("Start##where the snake begins"), [["start"]], rolledPlace({ kind: "start", path: ["start"] }, "magic"));

export function exitsCard(): View {
  const exits = textsAt(draft.view, "exits");
  const row = (exit: string, i: number) =>
    h(
      "div.setting",
      at(["exits", String(i)]),
      spotWords(exit),
      removeButton(t("Remove this exit"), () =>
        draft.setOptional(t("removing the exit"), ["exits"], without(exits, i)),
      ),
    );
  return card(t("Exits"), [["exits"]], exits.map(row), h("div.row", {}, armButton(t("Add an exit"), { kind: "exit" })));
}

export function placedCard(): View {
  const { view } = draft;
  const row = (cell: string) => {
    const kind = findKind(view, textAt(view, "placed", cell));
    return h(
      "div.setting",
      at(["placed", cell]),
      h("span", {}, small(token(kind)), ` ${spotWords(cell)}`),
      removeButton(t("Remove {entry}", kind.name), () =>
        draft.setOptional(t("removing the token"), ["placed", cell], undefined),
      ),
    );
  };
  const choose = (of: string) => Object.assign(armed, { token: of, placing: { kind: "token", of } });
  return card(
    t("Face-up tokens"),
    [["placed"]],
    keysAt(view, "placed").map(row),
    h(
      "div.row",
      {},
      select(t("Token to place"), armed.token, kindOptions(view), choose),
      armButton(t("Place it"), { kind: "token", of: armed.token }),
    ),
  );
}

const colours = ["blue", "yellow", "pink", "green", "red", "orange", "purple", "white", "black", "brown"];

function addPortal(): void {
  const taken = keysEverywhere(draft.document, "portals");
  const name = colours.find((colour) => !taken.includes(colour)) ?? keyFor("magic", taken, "magic");
  draft.set(t("adding the portal"), ["portals", name], dict());
}

function portal(name: string): View {
  const kind = findKind(draft.view, portalToken(draft.view, name));
  const path = ["portals", name, "entrance"];
  const needs = { ...conditionList, lead: t("Works while"), path: ["portals", name, "needs"] };
  const hasEntrance = dictAt(draft.view, "portals", name).has("entrance");
  const disarmed = (edit: typeof deleteThing | typeof renameThing) => () => {
    armed.placing = undefined;
    return edit("portal", name, kind.name);
  };
  return h(
    "section.part.stack.tight",
    { "aria-label": kind.name, ...at(["portals", name]) },
    h(
      "div.row",
      {},
      small(token(kind)),
      h("h3.grow", {}, kind.name),
      renameButton(disarmed(renameThing)),
      deleteButton(t("Delete {name}", kind.name), disarmed(deleteThing)),
    ),
    rolledPlace({ kind: "entrance", of: name, path }, "snake"),
    sentences(needs),
    hasEntrance
      ? h(
          "div.row",
          {},
          addSentence(needs),
          button(t("No entrance"), () => draft.set(t("removing the entrance"), path, undefined), { class: "quiet" }),
        )
      : hint(t("Without an entrance it is just collected.")),
  );
}

export const portalsCard = (): View =>
  card(
    t("Portals"),
    [["portals"]],
    keysAt(draft.view, "portals").map(portal),
    h("div.row", {}, addButton(t("Add a portal"), addPortal)),
  );
