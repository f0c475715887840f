import type { Board } from "../game/board";
import type { AnalysisAdvice } from "../lib/api-types";
import { h } from "../lib/view";

/** Draws the expert's actions on a layer of the board, numbered if there are several. Without advice it clears the layer. */
export function drawAdvice(board: Board, layer: string, advice?: AnalysisAdvice): void {
  const placed = advice?.choices.filter((choice) => choice.cells?.length) ?? [];
  const ways = placed.map(({ verb, cells = [] }) => board.trail(cells, verb === "shrink" ? "better undone" : "better"));
  const numbers = placed.map(({ cells = [] }, index) => {
    const at = board.centre(cells.at(-1) ?? "");
    return at && placed.length > 1 && h("text.order", { x: at.x, y: at.y + 15 }, index + 1);
  });
  board.draw(layer, [ways, numbers]);
}
