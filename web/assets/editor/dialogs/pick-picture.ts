// Choosing a picture: one of Coil's, one that the scenario has, or a new one from a file or the camera.

import { openDialog } from "../../lib/dialog";
import { t } from "../../lib/messages";
import { isTouch } from "../../lib/page";
import { cropPicture } from "../../lib/picture/crop";
import type { Shape } from "../../lib/picture/frame";
import { messageOf } from "../../lib/toast";
import { h, type View } from "../../lib/view";
import { partyPictures, pictureName } from "../board/art-names";
import { ownPicture } from "../board/own-pictures";
import { back, motif, pictureId, small } from "../board/sprites";
import { type Dict, keysAt, type Path, set, setOrDrop } from "../model/json";
import { keyFor, pictureKey } from "../model/keys";
import { draft } from "../session/draft";
import { page } from "../session/page";
import { button, fileButton } from "../ui/controls";

/** A picture's name, and its image if the scenario does not have it yet. */
export interface Picked {
  readonly name: string;
  readonly uri?: string;
}

export const withImage = (view: Dict, { name, uri }: Picked): Dict => (uri ? set(view, ["images", name], uri) : view);

export interface Choosing {
  /** What the picture is for, which names a new image. */
  readonly subject: string;
  readonly chosen: string;
  readonly shape?: Shape | "back";
}

const isLetter = (name: string) => /^(letter|digit)-/.test(name);

/** A new image must not hide one of Coil's pictures that is in use. */
const newName = (subject: string) =>
  keyFor(pictureKey(subject, new Map()), [...keysAt(draft.document, "images"), ...page.pictures], "picture");

/** Makes the view of all choices, which remembers why a file was refused. */
export function pictureChoices(): (choosing: Choosing, choose: (picked: Picked) => void) => View {
  let refusal = "";
  return ({ subject, chosen, shape = "round" }, choose) => {
    const choice = (name: string) =>
      button(small(shape === "back" ? back(name) : motif(name, 92, shape)), () => choose({ name }), {
        "aria-label": pictureName(name),
        "aria-pressed": name === (ownPicture(chosen) ? chosen : pictureId(chosen)),
        title: pictureName(name),
      });
    const group = (title: string, ...choices: View[]) =>
      h("div.stack.tight", { role: "group", "aria-label": title }, h("h3", {}, title), choices);
    const grid = (names: string[]) => names.length > 0 && h("div.pictures", {}, names.map(choice));
    const take = async (file: File) => {
      refusal = "";
      try {
        const uri = await cropPicture(file, shape === "back" ? "round" : shape);
        if (uri) choose({ name: newName(subject), uri });
      } catch (error) {
        refusal = messageOf(error);
      }
    };
    const ours = page.pictures.filter((name) => !ownPicture(name));
    return [
      group(
        t("A drawing or photo of your own"),
        h(
          "div.row",
          {},
          isTouch && fileButton(t("Take a photo"), "image/*", take, "photo", { capture: "environment" }),
          fileButton(t("Choose a file"), "image/*,.heic,.heif", take),
        ),
        refusal && h("p.notice.bad.small", { role: "alert" }, refusal),
        grid(keysAt(draft.document, "images").filter(ownPicture)),
      ),
      group(t("Coil's pictures"), grid(ours.filter((name) => !isLetter(name) && !partyPictures.has(name)))),
      group(t("For a party"), grid(ours.filter((name) => partyPictures.has(name)))),
      group(t("Letters and digits"), grid(ours.filter(isLetter))),
    ];
  };
}

export interface PictureChange extends Choosing {
  readonly path: Path;
  readonly title?: string;
  /** The label of a button that takes the picture away. */
  readonly none?: string | false;
}

/** Asks for a picture and puts it at a path, in one step with its image. */
export async function changePicture({ path, title, none, ...choosing }: PictureChange): Promise<void> {
  const choices = pictureChoices();
  const picked = await openDialog<Picked>({
    title: title ?? t("A picture for “{name}”", choosing.subject),
    wide: true,
    cancel: t("Cancel"),
    body: (answer) => [
      none &&
        h(
          "div.row",
          {},
          button(none, () => answer({ name: "" })),
        ),
      choices(choosing, answer),
    ],
  });
  if (!picked) return;
  // The built-ins write their backs as words.
  const isOurBack = choosing.shape === "back" && !picked.uri && !ownPicture(picked.name);
  const name = isOurBack ? picked.name.replaceAll("-", " ") : picked.name;
  draft.edit(t("changing the picture"), (view) => setOrDrop(withImage(view, picked), path, name || undefined));
}
