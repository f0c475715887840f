import { openDialog } from "../../lib/dialog";
import { t } from "../../lib/messages";
import { describeOnTable, rings, table } from "../board/drawing";
import { Surface } from "../board/surface";
import { type Cell, cellName, directionNames, parseSpot, spotName } from "../model/cells";
import { bounds, frameOf, inSection, laidOut, sectionName, sectionUnder } from "../model/sections";
import { draft } from "../session/draft";

/** "glade.A3 E" as people read it. */
export function spotWords(text: string): string {
  const spot = parseSpot(text);
  if (!spot) return text === "" || text.includes("?") ? t("Choose a cell") : text;
  const words = `${sectionName(draft.view, spot.section)}, ${cellName(spot.cell)}`;
  return spot.facing ? `${words}, ${directionNames[spot.facing]}` : words;
}

/** Asks for a cell of the board, and gives its name in its section's own frame. */
export async function pickCell(title: string, present = ""): Promise<string | undefined> {
  const { view } = draft;
  const sections = laidOut(view);
  const surface = new Surface();
  const nameOf = (cell: Cell) => {
    const section = sectionUnder(sections, cell);
    return section && spotName({ section: section.id, cell: inSection(section, cell) });
  };
  return openDialog<string>({
    title,
    wide: true,
    cancel: t("Cancel"),
    body: (answer) =>
      surface.view(
        {
          label: t("The board"),
          frame: bounds(sections.map(frameOf)),
          margin: 1,
          describe: (cell) => describeOnTable(view, cell),
          press({ cell }) {
            const name = nameOf(cell);
            return name ? { tap: () => answer(name) } : undefined;
          },
        },
        table(view),
        rings(sections, [present], "spotlight"),
      ),
  });
}
