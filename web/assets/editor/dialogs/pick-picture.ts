import { pictureId, small, symbol } from "../board/sprites";
import { titleOf } from "../model/names";
import { page } from "../session/page";
import { button } from "../ui/controls";
import { modal } from "../ui/modal";
import { h, type View } from "../ui/view";

/** Coil's pictures, as a token's face shows them or as its back does. */
export function pictureChoices(side: "picture" | "back", chosen: string, choose: (name: string) => void): View {
  const choice = (name: string) =>
    button(small(symbol(`${side}-${name}`)), () => choose(name), {
      "aria-label": titleOf(name),
      "aria-pressed": name === pictureId(chosen),
      title: titleOf(name),
    });
  return h("div.pictures", { role: "group", "aria-label": "Pictures" }, page.pictures.map(choice));
}

export async function pickPicture(
  title: string,
  side: "picture" | "back",
  chosen: string,
): Promise<string | undefined> {
  const answered = await modal<string>({ title, body: (answer) => pictureChoices(side, chosen, answer) });
  return answered === true ? undefined : answered;
}
