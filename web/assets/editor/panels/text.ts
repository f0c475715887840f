// The title and the rule text, with a preview.

import { api } from "../../lib/api";

import { pickPosition } from "../../printing/pick-position";
import { readPicture } from "../board/photo";
import { keysAt, set, stringify, textAt } from "../model/json";
import { pictureKey } from "../model/keys";
import { draft } from "../session/draft";
import { page } from "../session/page";
import { Remote } from "../session/remote";
import { button, field, fileButton, type Option, removeButton, select, textInput, typed } from "../ui/controls";
import { at } from "../ui/marks";
import type { Panel } from "../ui/panel";
import { afterRedraw, h, type View } from "../ui/view";

interface Preview {
  readonly html: string;
  readonly menu: readonly { readonly group: string; readonly label: string; readonly insert: string }[];
}

const preview = new Remote(
  (source, signal) => api.upload<Preview>("/sheet/preview", source, "application/yaml", { signal }),
  200,
);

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
  draft.edit("writing", (view) => set(view, ["text"], surrounded(before, after)));
}

async function insertPicture(file: File): Promise<void> {
  const uri = await readPicture(file);
  const caption = file.name.replace(/\.\w+$/, "");
  const name = pictureKey(caption, draft.document);
  const text = surrounded(`\n\n![${caption.replace(/[[\]\\{}*_`<]/g, "\\$&")}](${name})\n\n`);
  draft.edit("adding the picture", (view) => set(set(view, ["images", name], uri), ["text"], text));
}

async function insertPosition(): Promise<void> {
  const text = await pickPosition(page.scenario);
  if (text) insert(text);
}

function toolbar(menu: Preview["menu"]): View {
  const options = menu.map(({ group, label, insert: text }): Option => [text, `${group}: ${label}`]);
  return h(
    "div.row",
    {},
    button(h("b", {}, "Bold"), () => insert("**", "**")),
    button(h("i", {}, "Italic"), () => insert("*", "*")),
    button("Heading", () => insert("\n## ")),
    button("List", () => insert("\n- ")),
    fileButton("Picture", "image/*", insertPicture, "photo"),
    button("Position", insertPosition),
    select("Insert from the game", "", [["", "Insert from the game…"], ...options], (text) => insert(text)),
  );
}

function pictures(): View {
  const chip = (name: string) =>
    h(
      "li.chip",
      at(["images", name]),
      name,
      !draft.variant &&
        removeButton(`Remove the picture ${name}`, () =>
          draft.setOptional("removing the picture", ["images", name], undefined),
        ),
    );
  return h("ul.chips", { "aria-label": "Pictures in the file" }, keysAt(draft.view, "images").map(chip));
}

export const textPanel: Panel = {
  id: "text",
  name: "Story",
  keys: ["title", "author", "text", "images"],
  main() {
    const { view } = draft;
    const line = (label: string, key: string) =>
      field(
        label,
        textInput(textAt(view, key), (value) => draft.setOptional(`changing the ${key}`, [key], value)),
        { class: "grow", ...at([key]) },
      );
    const oninput = (event: Event) => draft.setOptional("writing", ["text"], typed(event));
    const answer = preview.get(stringify(draft.variant ? view : draft.document));
    return h(
      "div.writing",
      {},
      h(
        "div.stack.tight",
        {},
        h("div.row", {}, line("Title", "title"), line("Author", "author")),
        toolbar(answer?.menu ?? []),
        field(
          "Story and rules, in Markdown",
          h("textarea", { rows: 22, value: textAt(view, "text"), oninput }),
          at(["text"]),
        ),
        pictures(),
      ),
      h(
        "section.card.preview-page",
        { "aria-label": "Preview", tabindex: 0 },
        preview.failure && h("p.notice.warn.small", {}, preview.failure),
        h("div", { html: answer?.html ?? "" }),
      ),
    );
  },
};
