// The variants, and how each differs from the base.

import { promptDialog } from "../../lib/dialog";
import { dict, get, set, setOrDrop } from "../model/json";
import { keyFor } from "../model/keys";
import { titleOf } from "../model/names";
import { BASE } from "../model/variants";
import { findings } from "../session/check";
import { draft } from "../session/draft";
import { goTo } from "../session/place";
import type { Remark, Whereabouts } from "../session/version";
import { addButton, button, card, hint, iconButton } from "../ui/controls";
import type { Panel } from "../ui/panel";
import { h, type View } from "../ui/view";

const askName = (title: string, value = "") => promptDialog({ title, label: "Name, such as “beginner”", value });

export async function addVariant(): Promise<void> {
  const name = await askName("A new variant");
  if (!name) return;
  const variant = keyFor(name, draft.variants, "variant");
  draft.editDocument("adding the variant", (whole) =>
    set(whole, ["variants", variant], dict({ name: name === titleOf(variant) ? undefined : name })),
  );
  goTo({ variant });
}

async function renameVariant(variant: string): Promise<void> {
  const name = await askName("Rename the variant", draft.variantName(variant));
  if (name) draft.editDocument("renaming the variant", (whole) => set(whole, ["variants", variant, "name"], name));
}

function difference(remark: Remark, show: (place: Whereabouts) => void): View {
  const path = ["variants", remark.variant ?? BASE, ...(remark.path ?? [])];
  const revert = () => draft.editDocument("going back to the base", (whole) => set(whole, path, undefined));
  return h(
    "li.setting",
    {},
    h("button.link", { type: "button", onclick: () => show(remark) }, remark.text),
    get(draft.document, path) !== undefined && iconButton("undo", "Make this as in the standard game", revert),
  );
}

/** What a variant changes. Each line leads to its place. */
export function differenceList(variant: string, show: (place: Whereabouts) => void): View {
  const remarks = findings.differences.filter((remark) => remark.variant === variant);
  if (remarks.length === 0)
    return hint("The same as the standard game so far. Change anything while this variant is chosen.");
  return h(
    "ul.plain-list.remarks",
    {},
    remarks.map((remark) => difference(remark, show)),
  );
}

export function variantsPanel(show: (place: Whereabouts) => void): Panel {
  const variantCard = (variant: string) =>
    card(
      draft.variantName(variant),
      [],
      differenceList(variant, show),
      h(
        "div.row",
        {},
        button("Edit this variant", () => goTo({ variant, panel: "" })),
        button("Rename", () => renameVariant(variant), { class: "quiet" }),
        button(
          "Delete",
          () =>
            draft.editDocument("deleting the variant", (whole) => setOrDrop(whole, ["variants", variant], undefined)),
          { class: "quiet" },
        ),
      ),
    );
  return {
    id: "variants",
    name: "Variants",
    keys: ["variants"],
    main: () => [
      h(
        "p.lead",
        {},
        "A variant is the same scenario with a few things changed, say for beginners. All the rest follows the standard game.",
      ),
      draft.variants.map(variantCard),
      h("div.row", {}, addButton("Add a variant", addVariant)),
    ],
  };
}
