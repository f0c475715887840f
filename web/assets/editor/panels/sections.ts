// Painting one section.

import { t } from "../../lib/messages";
import { once } from "../../lib/once";
import { h, type View } from "../../lib/view";
import { pictureName, themeName } from "../board/art-names";
import { backOf, markers, rulers, spaces, terrain, terrainSymbol } from "../board/drawing";
import { flags } from "../board/flags";
import { ownPicture } from "../board/own-pictures";
import { photoOf, straightened } from "../board/photo";
import { back, small, unit } from "../board/sprites";
import { Surface } from "../board/surface";
import { brush, hover, tools } from "../board/tools";
import { addSectionDialog, createSection } from "../dialogs/add-section";
import { alignPhoto, choosePhoto, removePhoto } from "../dialogs/align-photo";
import { changePicture } from "../dialogs/pick-picture";
import { resizeDialog } from "../dialogs/resize";
import { deleteThing, renameThing } from "../dialogs/things";
import { terrainSort } from "../extras/board-things";
import { addThing } from "../extras/sort";
import { type Cell, cellName, same } from "../model/cells";
import { dictAt, textAt } from "../model/json";
import { moved, without } from "../model/lists";
import { removePassage, withSpaces } from "../model/section-edits";
import { alone, findSection, frameOf, passageName, type Section, sectionsOf } from "../model/sections";
import { findTerrain, GROUND, signAt, terrainName, terrains } from "../model/terrain";
import { bagSize } from "../model/tokens";
import { draft } from "../session/draft";
import { drawSection, placeTokens } from "../session/drawing-help";
import { page } from "../session/page";
import { goTo, place } from "../session/place";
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
import { grammar } from "../ui/grammar";
import { at } from "../ui/marks";
import type { Panel } from "../ui/panel";

const surface = new Surface();
const chosen = { tool: brush, sign: "T", opacity: "0.7" };

const current = (): Section | undefined => findSection(draft.view, place.section) ?? sectionsOf(draft.view)[0];

function chooseTerrain(sign: string): void {
  chosen.sign = sign;
  if (!chosen.tool.paints) chosen.tool = brush;
}

async function addOwnTerrain(): Promise<void> {
  const key = await addThing(terrainSort);
  if (key) chooseTerrain(textAt(draft.view, "terrains", key, "sign"));
}

function sectionTabs(): View {
  const tab = ({ id, name }: Section) =>
    button(name, () => goTo({ section: id }), { "aria-pressed": id === current()?.id, ...at(["sections", id]) });
  const add = addButton(t("Add a section"), addSectionDialog);
  return h("div.row", { role: "group", "aria-label": t("Sections") }, sectionsOf(draft.view).map(tab), add);
}

function palette({ theme, terrains }: Section): View {
  const key = (name: string) => h("kbd", { "aria-hidden": true }, name.toUpperCase());
  const toolButtons = tools.map((tool) =>
    button([tool.name, key(tool.key)], () => Object.assign(chosen, { tool }), {
      icon: tool.icon,
      "aria-pressed": tool === chosen.tool,
      "aria-keyshortcuts": tool.key,
    }),
  );
  const swatches = terrains.map(({ sign, name, meaning }, i) =>
    button(
      [small(terrainSymbol(theme, sign, terrains)), name, i < 9 && key(String(i + 1))],
      () => chooseTerrain(sign),
      {
        title: meaning,
        "aria-pressed": sign === chosen.sign && chosen.tool.paints === true,
        "aria-keyshortcuts": i < 9 ? String(i + 1) : undefined,
      },
    ),
  );
  return h(
    "div.palette",
    {},
    h("div", { role: "group", "aria-label": t("Tools") }, toolButtons),
    h(
      "div",
      { role: "group", "aria-label": t("Terrain") },
      swatches,
      addButton(t("Your own##a terrain"), addOwnTerrain),
    ),
  );
}

function canvas(section: Section): View {
  const { view } = draft;
  const photo = photoOf(view, section.id);
  const size = { width: section.grid.width * unit, height: section.grid.height * unit };
  const describe = (cell: Cell) => {
    const space = section.spaces.findIndex((other) => same(other, cell)) + 1;
    const words = `${cellName(cell)}: ${terrainName(section.terrains, signAt(section.grid, cell))}`;
    return space > 0 ? t("{cell}, token space {number}", words, space) : words;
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

function helpers(section: Section): View {
  const helper = (label: string, icon: string, title: string, help: (section: Section) => unknown) =>
    button(
      label,
      once(() => help(section)),
      { icon, title },
    );
  return h(
    "div.row",
    {},
    helper(
      t("Draw this section for me"),
      "dice",
      t("Draws it to suit its look. Click again for another drawing."),
      drawSection,
    ),
    helper(
      t("Place the tokens"),
      "space",
      t("Spreads the token spaces anew, and adds any that the bag lacks."),
      placeTokens,
    ),
  );
}

const duplicate = ({ id, name }: Section): void =>
  createSection(t("copying the section"), t("{name} (copy)", name), dictAt(draft.view, "sections", id));

function settings(section: Section): View {
  const { id, name, grid } = section;
  const chosen = backOf(draft.view, section);
  const title = t("What do its tokens show face down?");
  const chooseBack = () =>
    changePicture({ subject: name, title, path: ["sections", id, "back"], chosen, shape: "back" });
  const themes = page.themes.map((theme) => [theme, themeName(theme)] as const);
  const setTheme = (theme: string) => draft.set(t("changing the look"), ["sections", id, "theme"], theme);
  return card(
    name,
    [],
    setting(
      t("Look##a section's theme"),
      select(t("Look##a section's theme"), section.theme || "forest", themes, setTheme),
    ),
    setting(
      t("Token back"),
      button([small(back(chosen)), ownPicture(chosen) ? t("Change the picture") : pictureName(chosen)], chooseBack),
    ),
    setting(
      t("{width} by {height} cells", grid.width, grid.height),
      button(t("Resize"), () => resizeDialog(section), { icon: "resize" }),
    ),
    h(
      "div.row",
      {},
      button(t("Rename"), () => renameThing("section", id, name)),
      button(
        t("Duplicate"),
        once(() => duplicate(section)),
      ),
      button(
        t("Delete"),
        once(() => deleteThing("section", id, name)),
      ),
    ),
    grammar("section", id, name),
  );
}

function spaceList(section: Section): View {
  const order = (cells: Cell[]) =>
    draft.edit(t("changing the token spaces"), (view) => withSpaces(view, section, cells));
  const chip = (cell: Cell, i: number) =>
    h(
      "li.chip",
      at(["sections", section.id, "spaces", String(i)]),
      h("b", {}, i + 1),
      cellName(cell),
      iconButton("up", t("Fill {cell} sooner", cellName(cell)), () => order(moved(section.spaces, i, i - 1)), {
        disabled: i === 0,
      }),
      removeButton(t("Remove the space {cell}", cellName(cell)), () => order(without(section.spaces, i))),
    );
  const logs = section.passages.map((passage, i) =>
    h(
      "li.chip",
      at(["sections", section.id, "passages", String(i)]),
      t("Passage {mouths}", passageName(passage)),
      removeButton(t("Remove the passage {mouths}", passageName(passage)), () =>
        draft.edit(t("removing the passage"), (view) => removePassage(view, section, passage)),
      ),
    ),
  );
  const filled = bagSize(draft.view, section.id);
  return card(
    t("Spaces and passages"),
    [],
    hint(
      section.spaces.length > 0
        ? t("The bag holds {tokens, plural, one {# token} other {# tokens}}, laid out in this order.", filled)
        : t("Add spaces with the Token space tool."),
    ),
    h("ul.chips", {}, section.spaces.map(chip), logs),
  );
}

function photoCard(section: Section): View {
  const photo = photoOf(draft.view, section.id);
  if (!photo) {
    return card(
      t("Trace a real board"),
      [],
      hint(t("Put a photo of your own board under the grid, and paint over it.")),
      fileButton(t("Choose a photo"), "image/*", (file) => choosePhoto(section, file), "photo"),
    );
  }
  const oninput = (event: Event) => Object.assign(chosen, { opacity: typed(event) });
  return card(
    t("The photo"),
    [],
    setting(
      t("Paint##the layer over a photo"),
      h("input", {
        type: "range",
        min: 0,
        max: 1,
        step: 0.1,
        value: chosen.opacity,
        "aria-label": t("How much the paint covers"),
        oninput,
      }),
    ),
    h(
      "div.row",
      {},
      button(t("Align"), () => alignPhoto(section, photo)),
      button(t("Remove"), () => removePhoto(section)),
    ),
  );
}

export const sectionsPanel: Panel = {
  id: "sections",
  name: t("Sections"),
  keys: ["sections"],
  main() {
    const section = current();
    if (section && !findTerrain(section.terrains, chosen.sign)) chosen.sign = GROUND;
    if (!section)
      return [
        sectionTabs(),
        h("div.empty", {}, h("p", {}, t("A board is put together from sections. Add the first."))),
      ];
    return [
      sectionTabs(),
      h(
        "div.workbench",
        {},
        palette(section),
        h(
          "div.stack.tight",
          {},
          canvas(alone(section)),
          h("div.under-board", {}, hint(chosen.tool.help), helpers(section)),
        ),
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
