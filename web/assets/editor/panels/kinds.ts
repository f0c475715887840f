// Tokens of one's own, and changes to the built-in ones.

import { promptDialog } from "../../lib/dialog";
import { small, token } from "../board/sprites";
import { pickPicture, pictureChoices } from "../dialogs/pick-picture";
import { dict, keysAt } from "../model/json";
import { keyFor } from "../model/keys";
import { effects } from "../model/phrases";
import { findKind, type Kind, removeKind, takenIds } from "../model/tokens";
import { draft } from "../session/draft";
import { remove, rename } from "../session/references";
import {
  addButton,
  button,
  card,
  field,
  hint,
  type Option,
  removeButton,
  select,
  setting,
  stepper,
  textInput,
  toggle,
} from "../ui/controls";
import { at } from "../ui/marks";
import { modal } from "../ui/modal";
import { addSentence, kindOptions, sentences } from "../ui/sentences";
import { h, type View } from "../ui/view";

const sorts: Option[] = [
  ["plain", "A thing to find"],
  ["item", "A magic item, used once"],
  ["animal", "A nasty animal, which moves the witch"],
];

/** Ids that begin with "portal-" belong to portals. */
const tokenId = (name: string, taken: string[]) => keyFor(name.replace(/^portal\b/i, "my portal"), taken, "token");

const fieldsOf = (name: string, picture: string, sort: string) =>
  dict({ name, picture, hats: sort === "animal" ? 1 : undefined, use: sort === "item" ? ["moves +1"] : undefined });

async function addKind(): Promise<void> {
  const fresh = { name: "", sort: "plain", picture: "acorn" };
  const choose = (key: keyof typeof fresh) => (value: string) => Object.assign(fresh, { [key]: value });
  const body = () => [
    field("Name", textInput(fresh.name, choose("name"), { required: true })),
    field("What is it?", select("What is it?", fresh.sort, sorts, choose("sort"))),
    pictureChoices("picture", fresh.picture, choose("picture")),
  ];
  if (!(await modal({ title: "A token of your own", confirm: "Add it", body }))) return;
  const { name, sort, picture } = fresh;
  draft.set("adding the token", ["tokens", tokenId(name, takenIds(draft.document))], fieldsOf(name, picture, sort));
}

async function renameKind({ id, name, own }: Kind): Promise<void> {
  const answer = await promptDialog({ title: "Rename the token", label: "Name", value: name, confirm: "Rename" });
  if (!answer) return;
  const others = takenIds(draft.document).filter((other) => other !== id);
  await rename("token", id, own && !draft.variant ? tokenId(answer, others) : id, answer);
}

function powers({ id, sort, hats, star, own }: Kind): View {
  const path = (key: string) => ["tokens", id, key];
  if (sort === "animal") {
    const change = (n: number) => draft.set("changing the hats", path("hats"), n);
    return setting("Hats: the witch moves", stepper({ label: "Hats", value: hats, min: 0, max: 1000, change }));
  }
  if (sort === "portal" || (sort === "plain" && own)) return undefined;
  const use = {
    lead: "When used",
    label: "Effect",
    forms: effects,
    path: path("use"),
    fresh: "witch -1",
    needed: own && !star,
  };
  const setStar = (wanted: boolean) => draft.set("changing the star", path("star"), wanted);
  return [
    sentences(use),
    h(
      "div.row.spread",
      {},
      addSentence(use),
      toggle("Has a star", star, setStar, { title: "It may send the witch back one space instead." }),
    ),
  ];
}

function kindPart(kind: Kind): View {
  const { id, name, own } = kind;
  const changeSort = (sort: string) =>
    draft.set("changing the token", ["tokens", id], fieldsOf(name, kind.picture, sort));
  const choosePicture = async () => {
    const picture = await pickPicture(`A picture for ${name}`, "picture", kind.picture);
    if (picture) draft.set("changing the picture", ["tokens", id, "picture"], picture);
  };
  return h(
    "section.part.stack.tight",
    { "aria-label": name, ...at(["tokens", id]) },
    h(
      "div.row",
      {},
      button([small(token(kind)), h("span.visually-hidden", {}, "Change the picture")], choosePicture, {
        class: "quiet square",
        title: "Change the picture",
      }),
      h("h3.grow", {}, name),
      button("Rename", () => renameKind(kind), { class: "quiet" }),
      own
        ? removeButton(`Delete ${name}`, () => remove("token", id, name, (view) => removeKind(view, id)))
        : removeButton(`Undo the changes to ${name}`, () =>
            draft.setOptional("resetting the token", ["tokens", id], undefined),
          ),
    ),
    own && select("What is it?", kind.sort, sorts, changeSort),
    powers(kind),
  );
}

export function kindsCard(): View {
  const ids = keysAt(draft.view, "tokens");
  const unchanged = kindOptions().filter(([id]) => !ids.includes(id));
  const adopt = (id: string) => draft.set("changing the token", ["tokens", id], dict());
  return card(
    "Tokens of your own",
    [["tokens"]],
    ids.length === 0 && hint("Invent a treasure, a magic item or a nasty animal."),
    ids.map((id) => kindPart(findKind(draft.view, id))),
    h(
      "div.row",
      {},
      addButton("New token", addKind),
      h(
        "span",
        { key: ids.join() },
        select("Change a built-in token", "", [["", "Change a built-in…"], ...unchanged], adopt),
      ),
    ),
  );
}
