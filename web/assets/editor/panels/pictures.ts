// The pictures that belong to the scenario as a whole.

import { t } from "../../lib/messages";
import type { View } from "../../lib/view";
import { isPicture, motif, small, symbol } from "../board/sprites";
import { changePicture } from "../dialogs/pick-picture";
import { textAt } from "../model/json";
import { draft } from "../session/draft";
import { button, setting } from "../ui/controls";
import { at } from "../ui/marks";

export function coverSetting(): View {
  const [subject, path] = [t("Cover##a picture"), ["cover"]];
  const chosen = textAt(draft.view, ...path);
  const choose = () =>
    changePicture({ subject, title: subject, path, chosen, shape: "whole", none: chosen && t("No cover") });
  const shown = isPicture(chosen)
    ? [small(motif(chosen, 100, "whole")), t("Change the picture")]
    : t("Choose a picture");
  return setting(subject, button(shown, choose), at(path));
}

export function witchSetting(): View {
  const [subject, path] = [t("The witch##whose picture it is"), ["witch", "picture"]];
  const chosen = textAt(draft.view, ...path);
  const choose = () => changePicture({ subject, path, chosen, none: chosen && t("The usual witch") });
  const shown = isPicture(chosen) ? motif(chosen, 88) : symbol("figure-witch");
  return setting(subject, button([small(shown), t("Change the picture")], choose), at(path));
}
