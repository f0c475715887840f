// The title and the rule text, with a preview.

import type { SheetMenuItem } from "../../lib/api-types";
import { t } from "../../lib/messages";
import { afterRedraw, h, type View } from "../../lib/view";
import { pickPosition } from "../../printing/pick-position";
import { readPicture } from "../board/photo";
import { deleteThing } from "../dialogs/things";
import { keysAt, set, textAt } from "../model/json";
import { pictureKey } from "../model/keys";
import { draft } from "../session/draft";
import { page } from "../session/page";
import { button, deleteButton, field, fileButton, type Option, select, textInput, typed } from "../ui/controls";
import { at } from "../ui/marks";
import type { Panel } from "../ui/panel";
import { coverSetting } from "./pictures";
import { arrangementCard, currentPages, pagesPreview } from "./sheet";

const textField = () => document.querySelector<HTMLTextAreaElement>(".writing textarea");

/** The text with something put around what is selected. */
function surrounded(before: string, after = ""): string {
  const { value = "", selectionStart: start = 0, selectionEnd: end = 0 } = textField() ?? {};
  afterRedraw(() => {
    textField()?.focus();
    textField()?.setSelectionRange(start + before.length, end + before.length);
  });
  return value.slice(0, start) + before + value.slice(start, end) + after + value.slice(end);
}

function insert(before: string, after = ""): void {
  draft.edit(t("writing"), (view) => set(view, ["text"], surrounded(before, after)));
}

async function insertPicture(file: File): Promise<void> {
  const uri = await readPicture(file);
  const caption = file.name.replace(/\.\w+$/, "");
  const name = pictureKey(caption, draft.document);
  const text = surrounded(`\n\n![${caption.replace(/[[\]\\{}*_`<]/g, "\\$&")}](${name})\n\n`);
  draft.edit(t("adding the picture"), (view) => set(set(view, ["images", name], uri), ["text"], text));
}

async function insertPosition(): Promise<void> {
  const text = await pickPosition(page.scenario);
  if (text) insert(text);
}

function toolbar(menu: readonly SheetMenuItem[]): View {
  const options = menu.map(({ group, label, insert: text }): Option => [text, `${group}: ${label}`]);
  return h(
    "div.row",
    {},
    button(h("b", {}, t("Bold")), () => insert("**", "**")),
    button(h("i", {}, t("Italic")), () => insert("*", "*")),
    button(t("Heading"), () => insert("\n## ")),
    button(t("List"), () => insert("\n- ")),
    fileButton(t("Picture"), "image/*", insertPicture, "photo"),
    button(t("Position##of a game, to insert"), insertPosition),
    select(t("Insert from the game"), "", [["", t("Insert from the game…")], ...options], (text) => insert(text)),
  );
}

function languageField(): View {
  const label = t("Language of the sheets");
  const options = page.languages.map(({ tag, name }): Option => [tag, name]);
  const change = (tag: string) =>
    draft.set(t("changing “{field}”", label), ["language"], tag === "en" ? undefined : tag);
  const chooser = select(label, textAt(draft.view, "language").toLowerCase() || "en", options, change);
  return field(label, h("span", { translate: "no" }, chooser), at(["language"]));
}

function pictures(): View {
  const chip = (name: string) =>
    h(
      "li.chip",
      at(["images", name]),
      name,
      !draft.variant && deleteButton(t("Remove the picture {name}", name), () => deleteThing("image", name, name)),
    );
  return h("ul.chips", { "aria-label": t("Pictures in the file") }, keysAt(draft.view, "images").map(chip));
}

export const textPanel: Panel = {
  id: "text",
  name: t("Story"),
  keys: ["title", "author", "text", "cover", "images", "sheet", "language"],
  main() {
    const { view } = draft;
    const line = (label: string, key: string) =>
      field(
        label,
        textInput(textAt(view, key), (value) => draft.setOptional(t("changing “{field}”", label), [key], value)),
        { class: "grow", ...at([key]) },
      );
    const oninput = (event: Event) => draft.setOptional(t("writing"), ["text"], typed(event));
    const answer = currentPages();
    return h(
      "div.writing",
      {},
      h(
        "div.stack.tight",
        {},
        h("div.row", {}, line(t("Title"), "title"), line(t("Author"), "author"), languageField()),
        toolbar(answer?.menu ?? []),
        field(
          t("Story and rules, in Markdown"),
          h("textarea", { rows: 22, value: textAt(view, "text"), oninput }),
          at(["text"]),
        ),
        coverSetting(),
        pictures(),
        arrangementCard(answer?.parts ?? []),
      ),
      pagesPreview(answer),
    );
  },
};
