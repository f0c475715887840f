// What counters, figures, decks and the other extras share: how one is added, named and shown.

import { promptDialog } from "../../lib/dialog";
import { t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { pictureCalled } from "../board/art-names";
import { pictureOr, small } from "../board/sprites";
import { changePicture } from "../dialogs/pick-picture";
import { deleteThing, renameThing } from "../dialogs/things";
import { type Dict, dict, dictAt, type Json, set } from "../model/json";
import { labelPath, newThingKey, thingName, thingPicture } from "../model/things";
import { draft } from "../session/draft";
import type { Thing } from "../session/edits";
import { button, deleteButton, renameButton } from "../ui/controls";
import { grammar } from "../ui/grammar";
import { at } from "../ui/marks";

export interface Sort {
  readonly thing: Exclude<Thing, "image">;
  /** The heading over all of them, and the words of the button that adds one. */
  readonly title: string;
  readonly add: string;
  readonly purpose: string;
  /** The picture of the sort, and of a new thing whose name suggests none. */
  readonly picture: string;
  /** The entry of a new thing, or undefined if the user thought better of it. */
  entry(name: string, key: string): Json | undefined | Promise<Json | undefined>;
  /** What else a new thing changes. */
  introduce?(view: Dict, key: string): Dict;
  settings(key: string): View;
}

export function withLabel(view: Dict, thing: string, key: string, name: string, picture?: string): Dict {
  const path = labelPath(thing, key);
  return set(
    view,
    path,
    new Map([...dict({ name, picture: pictureCalled(name) ?? picture }), ...dictAt(view, ...path)]),
  );
}

/** Asks for a name, and resolves to the new thing's key. */
export async function addThing(sort: Sort): Promise<string | undefined> {
  let added: string | undefined;
  const action = async (name: string) => {
    const key = newThingKey(draft.document, sort.thing, name);
    const entry = await sort.entry(name, key);
    if (entry === undefined) throw new Error(t("Nothing was added yet."));
    draft.edit(t("adding “{name}”", name), (view) => {
      const named = withLabel(set(view, [`${sort.thing}s`, key], entry), sort.thing, key, name, sort.picture);
      return sort.introduce?.(named, key) ?? named;
    });
    added = key;
  };
  await promptDialog({ title: sort.add, label: t("Name"), confirm: t("Add it"), action });
  return added;
}

export const changeOf = (thing: string, key: string): string =>
  t("changing “{field}”", thingName(draft.view, thing, key));

const usualPictures = new Map([
  ["deck", "card"],
  ["card", "card"],
  ["option", "gift"],
  ["ending", "medal"],
]);

/** A thing's picture and name, with the buttons that rename and delete it. */
export function heading(thing: Sort["thing"], key: string, tag = "h3", ...more: View[]): View {
  const [name, picture] = [thingName(draft.view, thing, key), thingPicture(draft.view, thing, key)];
  const shape = thing === "terrain" || thing === "face" ? "square" : "round";
  const choosePicture = () =>
    changePicture({ subject: name, path: [...labelPath(thing, key), "picture"], chosen: picture, shape });
  const label = t("Change the picture");
  return h(
    "div.row",
    {},
    button(small(pictureOr(picture, name, 96, usualPictures.get(thing), shape)), choosePicture, {
      class: "quiet square",
      title: label,
      "aria-label": label,
    }),
    h(`${tag}.grow.thing-name`, {}, name),
    more,
    renameButton(() => renameThing(thing, key, name)),
    deleteButton(t("Delete {name}", name), () => deleteThing(thing, key, name)),
  );
}

export function thingPart(sort: Sort, key: string, ...tools: View[]): View {
  const name = thingName(draft.view, sort.thing, key);
  return h(
    "section.part.stack.tight",
    { key, "aria-label": name, ...at([`${sort.thing}s`, key]) },
    heading(sort.thing, key, "h3", tools),
    sort.settings(key),
    grammar(sort.thing, key, name),
  );
}
