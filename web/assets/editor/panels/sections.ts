// Painting one section.

import { promptDialog } from "../../lib/dialog";
import { backOf, markers, rulers, spaces, terrain, terrainSymbol } from "../board/drawing";
import { flags } from "../board/flags";
import { photoOf, straightened } from "../board/photo";
import { small, symbol, unit } from "../board/sprites";
import { Surface } from "../board/surface";
import { brush, hover, tools } from "../board/tools";
import { addSectionDialog } from "../dialogs/add-section";
import { alignPhoto, choosePhoto, withoutPhoto } from "../dialogs/align-photo";
import { pickPicture } from "../dialogs/pick-picture";
import { resizeDialog } from "../dialogs/resize";
import { type Cell, cellName, same } from "../model/cells";
import { dictAt } from "../model/json";
import { keyFor, keysEverywhere } from "../model/keys";
import { moved, without } from "../model/lists";
import { count, titleOf } from "../model/names";
import { addSection, newSectionId, removePassage, removeSection, withSpaces } from "../model/section-edits";
import { alone, findSection, frameOf, passageName, type Section, sectionsOf } from "../model/sections";
import { signAt, terrainName, terrains } from "../model/terrain";
import { bagSize } from "../model/tokens";
import { draft } from "../session/draft";
import { page } from "../session/page";
import { goTo, place } from "../session/place";
import { remove, rename } from "../session/references";
import {
  addButton,
  button,
  card,
  fileButton,
  hint,
  iconButton,
  removeButton,
  select,
  setting,
  typed,
} from "../ui/controls";
import { at } from "../ui/marks";
import type { Panel } from "../ui/panel";
import { h, type View } from "../ui/view";

const surface = new Surface();
const chosen = { tool: brush, sign: "T", opacity: "0.7" };

const current = (): Section | undefined => findSection(draft.view, place.section) ?? sectionsOf(draft.view)[0];

function chooseTerrain(sign: string): void {
  chosen.sign = sign;
  if (!chosen.tool.paints) chosen.tool = brush;
}

function sectionTabs(): View {
  const tab = ({ id, name }: Section) =>
    button(name, () => goTo({ section: id }), { "aria-pressed": id === current()?.id, ...at(["sections", id]) });
  const add = addButton("Add a section", addSectionDialog);
  return h("div.row", { role: "group", "aria-label": "Sections" }, sectionsOf(draft.view).map(tab), add);
}

function palette({ theme }: Section): View {
  const key = (name: string) => h("kbd", { "aria-hidden": true }, name.toUpperCase());
  const toolButtons = tools.map((tool) =>
    button([tool.name, key(tool.key)], () => Object.assign(chosen, { tool }), {
      icon: tool.icon,
      "aria-pressed": tool === chosen.tool,
      "aria-keyshortcuts": tool.key,
    }),
  );
  const swatches = terrains.map(({ sign, name, meaning }, i) =>
    button([small(terrainSymbol(theme, sign)), name, key(String(i + 1))], () => chooseTerrain(sign), {
      title: meaning,
      "aria-pressed": sign === chosen.sign && chosen.tool.paints === true,
      "aria-keyshortcuts": String(i + 1),
    }),
  );
  return h(
    "div.palette",
    {},
    h("div", { role: "group", "aria-label": "Tools" }, toolButtons),
    h("div", { role: "group", "aria-label": "Terrain" }, swatches),
  );
}

function canvas(section: Section): View {
  const { view } = draft;
  const photo = photoOf(view, section.id);
  const size = { width: section.grid.width * unit, height: section.grid.height * unit };
  const describe = (cell: Cell) => {
    const space = section.spaces.findIndex((other) => same(other, cell)) + 1;
    const words = `${cellName(cell)}: ${terrainName(signAt(section.grid, cell)).toLowerCase()}`;
    return space > 0 ? `${words}, token space ${space}` : words;
  };
  return surface.view(
    {
      label: section.name,
      frame: frameOf(section),
      margin: 0.8,
      describe,
      press: (press) => chosen.tool.press(section, press, chosen.sign),
      preview: (cell) => hover(chosen.tool, section, cell, chosen.sign),
    },
    rulers(frameOf(section)),
    photo && h("image", { href: straightened(photo), preserveAspectRatio: "none", ...size }),
    h("g", { opacity: photo && chosen.opacity }, terrain(section, { holes: true, tracing: photo !== undefined })),
    spaces(view, section),
    markers(view, [section]),
    flags([section]),
  );
}

async function renameSection({ id, name }: Section): Promise<void> {
  const answer = await promptDialog({ title: "Rename the section", label: "Name", value: name, confirm: "Rename" });
  if (!answer) return;
  const others = keysEverywhere(draft.document, "sections").filter((other) => other !== id);
  // A variant may call a section something else, but it stays the same section.
  const newId = draft.variant ? id : keyFor(answer, others, "section");
  await rename("section", id, newId, answer);
  goTo({ section: newId });
}

function duplicate({ id, name }: Section): void {
  const copy = newSectionId(draft.document, `${name} copy`);
  draft.edit("copying the section", (view) => addSection(view, copy, `${name} (copy)`, dictAt(view, "sections", id)));
  goTo({ section: copy });
}

function settings(section: Section): View {
  const { id, name, grid } = section;
  const back = backOf(draft.view, section);
  const chooseBack = async () => {
    const picture = await pickPicture("What do its tokens show face down?", "back", back);
    if (picture) draft.set("changing the token back", ["sections", id, "back"], picture.replaceAll("-", " "));
  };
  const themes = page.themes.map((theme) => [theme, titleOf(theme)] as const);
  const setTheme = (theme: string) => draft.set("changing the look", ["sections", id, "theme"], theme);
  return card(
    name,
    [],
    setting("Look", select("Look", section.theme || "forest", themes, setTheme)),
    setting("Token back", button([small(symbol(`back-${back}`)), titleOf(back)], chooseBack)),
    setting(
      `${grid.width} by ${grid.height} cells`,
      button("Resize", () => resizeDialog(section), { icon: "resize" }),
    ),
    h(
      "div.row",
      {},
      button("Rename", () => renameSection(section)),
      button("Duplicate", () => duplicate(section)),
      button("Delete", () => remove("section", id, name, (view) => removeSection(withoutPhoto(view, id), id))),
    ),
  );
}

function spaceList(section: Section): View {
  const order = (cells: Cell[]) => draft.edit("changing the token spaces", (view) => withSpaces(view, section, cells));
  const chip = (cell: Cell, i: number) =>
    h(
      "li.chip",
      at(["sections", section.id, "spaces", String(i)]),
      h("b", {}, i + 1),
      cellName(cell),
      iconButton("up", `Fill ${cellName(cell)} sooner`, () => order(moved(section.spaces, i, i - 1)), {
        disabled: i === 0,
      }),
      removeButton(`Remove the space ${cellName(cell)}`, () => order(without(section.spaces, i))),
    );
  const logs = section.passages.map((passage, i) =>
    h(
      "li.chip",
      at(["sections", section.id, "passages", String(i)]),
      `Passage ${passageName(passage)}`,
      removeButton(`Remove the passage ${passageName(passage)}`, () =>
        draft.edit("removing the passage", (view) => removePassage(view, section, passage)),
      ),
    ),
  );
  const filled = count(bagSize(draft.view, section.id), "token");
  return card(
    "Spaces and passages",
    [],
    hint(
      section.spaces.length > 0
        ? `The bag holds ${filled}, laid out in this order.`
        : "Add spaces with the Token space tool.",
    ),
    h("ul.chips", {}, section.spaces.map(chip), logs),
  );
}

function photoCard(section: Section): View {
  const photo = photoOf(draft.view, section.id);
  if (!photo) {
    return card(
      "Trace a real board",
      [],
      hint("Put a photo of your own board under the grid, and paint over it."),
      fileButton("Choose a photo", "image/*", (file) => choosePhoto(section, file), "photo"),
    );
  }
  const oninput = (event: Event) => Object.assign(chosen, { opacity: typed(event) });
  return card(
    "The photo",
    [],
    setting(
      "Paint",
      h("input", {
        type: "range",
        min: 0,
        max: 1,
        step: 0.1,
        value: chosen.opacity,
        "aria-label": "How much the paint covers",
        oninput,
      }),
    ),
    h(
      "div.row",
      {},
      button("Align", () => alignPhoto(section, photo)),
      button("Remove", () => draft.edit("removing the photo", (view) => withoutPhoto(view, section.id))),
    ),
  );
}

export const sectionsPanel: Panel = {
  id: "sections",
  name: "Sections",
  keys: ["sections"],
  main() {
    const section = current();
    if (!section)
      return [sectionTabs(), h("div.empty", {}, h("p", {}, "A board is put together from sections. Add the first."))];
    return [
      sectionTabs(),
      h(
        "div.workbench",
        {},
        palette(section),
        h("div.stack.tight", {}, canvas(alone(section)), hint(chosen.tool.help)),
      ),
    ];
  },
  aside() {
    const section = current();
    return section && [settings(section), spaceList(section), photoCard(section)];
  },
  shortcut(key) {
    const tool = tools.find((candidate) => candidate.key === key);
    const sign = terrains[Number(key) - 1]?.sign;
    if (tool) chosen.tool = tool;
    if (sign) chooseTerrain(sign);
    return tool !== undefined || sign !== undefined;
  },
};
