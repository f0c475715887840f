/** What the board shows besides the position: the last step, a mistake, and the odds of a face-down token. */

import { fill, find, h, svg } from "../lib/dom";
import type { Board } from "./board";
import type { Session } from "./session";
import { oddsOf } from "./table";
import { oddsText } from "./things";
import type { Bag } from "./types";

function oddsSpot(board: Board, cell: string, bag: Bag): SVGElement {
  const onclick = () => fill(find("#story"), h("span", null, `The token at ${cell} can be`), oddsOf(bag));
  const title = svg("title", null, `${cell}: ${oddsText(bag)}`);
  return svg("g", { class: "unseen", "data-cell": cell, onclick }, title, board.ring(cell, "reach"));
}

export function installMarks(session: Session, board: Board): void {
  const [marks, odds] = [board.layer("marks"), board.layer("odds")];
  session.on("position", () => {
    const { position } = session;
    if (!position) return;
    board.show(position);
    const [culprit, ...way] = position.error?.cells ?? [];
    fill(
      marks,
      position.cells?.slice(-1).map((cell) => board.ring(cell, "touched", 0.56)),
      way.map((cell) => board.ring(cell, "wrong-way", 0.3)),
      culprit && board.ring(culprit, "wrong", 0.52),
    );
    fill(
      odds,
      position.bags?.flatMap((bag) => bag.cells.map((cell) => oddsSpot(board, cell, bag))),
    );
  });
}
