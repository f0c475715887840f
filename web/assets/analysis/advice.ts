import type { Board } from "../game/board";
import { fill, svg } from "../lib/dom";
import type { Advice } from "./types";

/** Draws the expert's actions on a layer of the board, numbered if there are several. Without advice it clears the layer. */
export function drawAdvice(board: Board, layer: string, advice?: Advice): void {
  const placed = advice?.choices.filter((choice) => choice.cells?.length) ?? [];
  const ways = placed.map(({ verb, cells = [] }) => board.trail(cells, verb === "shrink" ? "better undone" : "better"));
  const numbers = placed.map(({ cells = [] }, index) => {
    const at = board.centre(cells.at(-1) ?? "");
    return at && placed.length > 1 && svg("text", { class: "order", x: at.x, y: at.y + 15 }, index + 1);
  });
  fill(board.layer(layer), ways, numbers);
}
