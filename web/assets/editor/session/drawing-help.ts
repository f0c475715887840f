// Having Coil draw a section, or spread its token spaces.

import { t } from "../../lib/messages";
import type { Section } from "../model/sections";
import type { Version } from "../model/version";
import { askAboutCosts } from "../ui/costs";
import { draft } from "./draft";
import { applyEdit } from "./edits";

/** It counts up, since seeds that follow each other give the most different drawings. */
let seed = Math.floor(Math.random() * 2 ** 30);

/** The last drawing. Asked again at once, Coil starts from what was there before it, or its log would have to stay. */
let last: { where: string; before: Version; after: Version } | undefined;

export async function drawSection({ id, name }: Section): Promise<void> {
  const where = JSON.stringify([draft.variant, id]);
  const before = last?.where === where && last.after === draft.version ? last.before : draft.version;
  const ask = askAboutCosts(t("Draw “{section}” anew?", name), t("Draw it"));
  const drawn = await applyEdit(t("drawing the section"), { op: "draw", key: id, seed: seed++ }, ask, before);
  if (drawn) last = { where, before: drawn.base, after: draft.version };
}

export async function placeTokens({ id, name }: Section): Promise<void> {
  const ask = askAboutCosts(t("Move the token spaces of “{section}”?", name), t("Move them"));
  await applyEdit(t("placing the tokens"), { op: "spaces", key: id, seed: seed++ }, ask);
}
