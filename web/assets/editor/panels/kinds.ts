// Tokens of one's own, and changes to the built-in ones.

import { formDialog } from "../../lib/dialog";
import { t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { pictureCalled } from "../board/art-names";
import { small, token } from "../board/sprites";
import { changePicture, type Picked, pictureChoices, withImage } from "../dialogs/pick-picture";
import { deleteThing, renameThing } from "../dialogs/things";
import { dict, dictAt, keysAt, set, textAt } from "../model/json";
import { keyFor } from "../model/keys";
import { usualPhrase } from "../model/phrases";
import { findKind, type Kind, kindOptions, portalToken, takenIds } from "../model/tokens";
import { draft } from "../session/draft";
import {
  addButton,
  button,
  card,
  deleteButton,
  field,
  hint,
  type Option,
  removeButton,
  renameButton,
  select,
  setting,
  stepper,
  textInput,
  toggle,
  typedName,
} from "../ui/controls";
import { grammar } from "../ui/grammar";
import { at } from "../ui/marks";
import { addSentence, effectList, sentences } from "../ui/sentences";

const sorts: Option[] = [
  ["plain", t("A thing to find")],
  ["item", t("A magic item, used once")],
  ["animal", t("A nasty animal, which moves the witch")],
];

function newTokenKey(name: string): string {
  const taken = takenIds(draft.document);
  const key = keyFor(name, taken, "token");
  // Keys that begin so belong to portals.
  return key.startsWith(portalToken(draft.view, "")) ? keyFor(`my ${name}`, taken, "token") : key;
}

const fieldsOf = (name: string, picture: string, sort: string) =>
  dict({
    name,
    picture,
    hats: sort === "animal" ? 1 : undefined,
    use: sort === "item" ? [usualPhrase(draft.view, "effect", "moves +")] : undefined,
  });

async function addKind(): Promise<void> {
  const fresh = { name: "", sort: "plain" };
  let picked: Picked | undefined;
  const picture = () => picked ?? { name: pictureCalled(fresh.name) ?? "acorn" };
  const choices = pictureChoices();
  const choose = (key: keyof typeof fresh) => (value: string) => Object.assign(fresh, { [key]: value });
  const body = () => [
    field(t("Name"), textInput(fresh.name, choose("name"), { required: true })),
    field(t("What is it?"), select(t("What is it?"), fresh.sort, sorts, choose("sort"))),
    picked?.uri && h("img.new-picture", { src: picked.uri, alt: t("How it will look") }),
    h(
      "div.stack",
      {},
      choices({ subject: fresh.name, chosen: picture().name }, (chosen) => {
        picked = chosen;
      }),
    ),
  ];
  const action = () => {
    const name = typedName(fresh.name);
    const key = newTokenKey(name);
    draft.edit(t("adding the token"), (view) =>
      set(withImage(view, picture()), ["tokens", key], fieldsOf(name, picture().name, fresh.sort)),
    );
  };
  await formDialog({ title: t("A token of your own"), confirm: t("Add it"), wide: true, body, action });
}

function powers({ id, sort, hats, star, own }: Kind): View {
  const path = (key: string) => ["tokens", id, key];
  if (sort === "animal") {
    const change = (n: number) => draft.set(t("changing the hats"), path("hats"), n);
    return setting(t("Hats: the witch moves"), stepper({ label: t("Hats"), value: hats, min: 0, max: 1000, change }));
  }
  if (sort === "portal" || (sort === "plain" && own)) return undefined;
  const use = { ...effectList, lead: t("When used"), path: path("use"), usual: "witch -", needed: own && !star };
  const setStar = (wanted: boolean) => draft.set(t("changing the star"), path("star"), wanted);
  return [
    sentences(use),
    h(
      "div.row.spread",
      {},
      addSentence(use),
      toggle(t("Has a star"), star, setStar, { title: t("It may send the witch back one space instead.") }),
    ),
  ];
}

function kindPart(kind: Kind): View {
  const { id, name, own } = kind;
  const changeSort = (sort: string) => {
    const kept = [...dictAt(draft.view, "tokens", id)].filter(([key]) => !["hats", "use", "star"].includes(key));
    draft.set(t("changing the token"), ["tokens", id], new Map([...kept, ...fieldsOf(name, kind.picture, sort)]));
  };
  const choosePicture = () => changePicture({ subject: name, path: ["tokens", id, "picture"], chosen: kind.picture });
  return h(
    "section.part.stack.tight",
    { "aria-label": name, ...at(["tokens", id]) },
    h(
      "div.row",
      {},
      button([small(token(kind)), h("span.visually-hidden", {}, t("Change the picture"))], choosePicture, {
        class: "quiet square",
        title: t("Change the picture"),
      }),
      h("h3.grow", {}, name),
      renameButton(() => renameThing("token", id, name)),
      own
        ? deleteButton(t("Delete {name}", name), () => deleteThing("token", id, name))
        : removeButton(t("Undo the changes to {name}", name), () =>
            draft.setOptional(t("resetting the token"), ["tokens", id], undefined),
          ),
    ),
    own && select(t("What is it?"), kind.sort, sorts, changeSort),
    powers(kind),
    textAt(draft.view, "tokens", id, "name") && grammar("token", id, name),
  );
}

export function kindsCard(): View {
  const ids = keysAt(draft.view, "tokens");
  const unchanged = kindOptions(draft.view).filter(([id]) => !ids.includes(id));
  const adopt = (id: string) => draft.set(t("changing the token"), ["tokens", id], dict());
  return card(
    t("Tokens of your own"),
    [["tokens"]],
    ids.length === 0 && hint(t("Invent a treasure, a magic item or a nasty animal.")),
    ids.map((id) => kindPart(findKind(draft.view, id))),
    h(
      "div.row",
      {},
      addButton(t("New token"), addKind),
      h(
        "span",
        { key: ids.join() },
        select(t("Change a built-in token"), "", [["", t("Change a built-in…")], ...unchanged], adopt),
      ),
    ),
  );
}
