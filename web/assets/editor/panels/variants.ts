// The variants, and how each differs from the base.

import { promptDialog } from "../../lib/dialog";
import { t } from "../../lib/messages";
import { once } from "../../lib/once";
import { h, type View } from "../../lib/view";
import { deleteThing, renameThing } from "../dialogs/things";
import { dict, set } from "../model/json";
import { keyFor } from "../model/keys";
import { titleOf } from "../model/names";
import { findings } from "../session/check";
import { draft } from "../session/draft";
import { applyEdit } from "../session/edits";
import type { Remark, Whereabouts } from "../session/inspection";
import { goTo } from "../session/place";
import { addButton, button, card, hint, iconButton } from "../ui/controls";
import { askAboutCosts } from "../ui/costs";
import type { Panel } from "../ui/panel";

export async function addVariant(): Promise<void> {
  const name = await promptDialog({ title: t("A new variant"), label: t("Name, such as “For beginners”") });
  if (!name) return;
  const variant = keyFor(name, draft.variants, "variant");
  draft.editDocument(t("adding the variant"), (whole) =>
    set(whole, ["variants", variant], dict({ name: name === titleOf(variant) ? undefined : name })),
  );
  goTo({ variant });
}

function difference(remark: Remark, show: (place: Whereabouts) => void): View {
  const { variant, path, cells } = remark;
  const ask = askAboutCosts(t("Make this as in the standard game?"), t("Go ahead"));
  const revert = () => applyEdit(t("going back to the standard game"), { op: "revert", variant, path, cells }, ask);
  return h(
    "li.setting",
    {},
    h("button.link", { type: "button", "data-cells": cells?.join(" "), onclick: () => show(remark) }, remark.text),
    iconButton("undo", t("Make this as in the standard game"), once(revert)),
  );
}

/** What a variant changes. Each line leads to its place. */
export function differenceList(variant: string, show: (place: Whereabouts) => void): View {
  const remarks = findings.differences.filter((remark) => remark.variant === variant);
  if (remarks.length === 0)
    return hint(t("The same as the standard game so far. Change anything while this variant is chosen."));
  return h(
    "ul.plain-list.remarks",
    {},
    remarks.map((remark) => difference(remark, show)),
  );
}

/** Where the latest change of the standard game did not reach, because a variant has something of its own there. */
export function keptCard(show: (place: Whereabouts) => void): View {
  const { kept } = findings;
  const line = (remark: Remark) =>
    h("li", {}, h("button.link", { type: "button", onclick: () => show(remark) }, remark.text));
  return kept.length > 0 && h("div.notice.magic.small.kept-note", {}, h("ul.plain-list.remarks", {}, kept.map(line)));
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
        button(t("Edit this variant"), () => goTo({ variant, panel: "" })),
        button(t("Rename"), () => renameThing("variant", variant, draft.variantName(variant)), { class: "quiet" }),
        button(
          t("Delete"),
          once(() => deleteThing("variant", variant, draft.variantName(variant))),
          { class: "quiet" },
        ),
      ),
    );
  return {
    id: "variants",
    name: t("Variants"),
    keys: ["variants"],
    main: () => [
      h(
        "p.lead",
        {},
        t(
          "A variant is the same scenario with a few things changed, say for beginners. All the rest follows the standard game.",
        ),
      ),
      draft.variants.map(variantCard),
      h("div.row", {}, addButton(t("Add a variant"), addVariant)),
    ],
  };
}
