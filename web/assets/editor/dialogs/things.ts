// Renaming and deleting the things that a scenario names.

import { promptDialog } from "../../lib/dialog";
import { t } from "../../lib/messages";
import { type Path, set } from "../model/json";
import { labelPath } from "../model/things";
import { portalToken } from "../model/tokens";
import { isPassing } from "../session/check";
import { draft } from "../session/draft";
import { applyEdit, type Thing } from "../session/edits";
import { goTo, place } from "../session/place";
import { askAboutCosts } from "../ui/costs";

type Named = Exclude<Thing, "image">;

const namePath = (thing: Named, key: string): Path => [
  ...(thing === "portal" ? labelPath("token", portalToken(draft.view, key)) : labelPath(thing, key)),
  "name",
];

export async function renameThing(thing: Named, key: string, present: string): Promise<void> {
  const label = t("renaming “{name}”", present);
  const title = t("Rename “{name}”", present);
  const action = async (name: string) => {
    try {
      const renamed = await applyEdit(label, { op: "rename", thing, key, name }, askAboutCosts(title, t("Rename")));
      if (renamed?.key && (thing === "section" || thing === "variant") && place[thing] === key)
        goTo({ [thing]: renamed.key });
    } catch (error) {
      if (!isPassing(error)) throw error;
      // Only the key needs the server, and the old one serves as well.
      if (thing === "variant") draft.editDocument(label, (whole) => set(whole, namePath(thing, key), name));
      else draft.edit(label, (view) => set(view, namePath(thing, key), name));
    }
  };
  await promptDialog({ title, label: t("Name"), value: present, confirm: t("Rename"), action });
}

export async function deleteThing(thing: Thing, key: string, name: string): Promise<void> {
  await applyEdit(
    t("deleting “{name}”", name),
    { op: "delete", thing, key },
    askAboutCosts(t("Delete “{name}”?", name), t("Delete")),
  );
}
