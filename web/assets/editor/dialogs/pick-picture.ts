import { openDialog } from "../../lib/dialog";
import { t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { pictureName } from "../board/art-names";
import { pictureId, small, symbol } from "../board/sprites";
import { page } from "../session/page";
import { button } from "../ui/controls";

/** Coil's pictures, as a token's face shows them or as its back does. */
export function pictureChoices(side: "picture" | "back", chosen: string, choose: (name: string) => void): View {
  const choice = (name: string) =>
    button(small(symbol(`${side}-${name}`)), () => choose(name), {
      "aria-label": pictureName(name),
      "aria-pressed": name === pictureId(chosen),
      title: pictureName(name),
    });
  return h("div.pictures", { role: "group", "aria-label": t("Pictures") }, page.pictures.map(choice));
}

export const pickPicture = (title: string, side: "picture" | "back", chosen: string): Promise<string | undefined> =>
  openDialog<string>({
    title,
    wide: true,
    cancel: t("Cancel"),
    body: (answer) => pictureChoices(side, chosen, answer),
  });
