/** What the board shows besides the position: the last step, a mistake, and the odds of a face-down token. */

import { t } from "../lib/messages";
import { find } from "../lib/page";
import { cached, h, mount, type View } from "../lib/view";
import type { Board } from "./board";
import type { Session } from "./session";
import { Story } from "./story";
import { oddsOf } from "./table";
import { oddsText } from "./things";
import type { Turns } from "./turns";
import type { Bag } from "./types";

function marks({ position }: Session, board: Board): View {
  const [culprit, ...way] = position?.error?.cells ?? [];
  return [
    position?.cells?.slice(-1).map((cell) => board.ring(cell, "touched", 0.56)),
    way.map((cell) => board.ring(cell, "wrong-way", 0.3)),
    culprit && board.ring(culprit, "wrong", 0.52),
  ];
}

/** The line under the board tells the step or, once a face-down token is tapped, its odds. */
export function installMarks(session: Session, board: Board, turns: Turns): void {
  const story = new Story(session, board, turns);
  let tapped: { cell: string; bag: Bag } | undefined;
  const spots = (bag: Bag) =>
    bag.cells.map((cell) => {
      const onclick = () => {
        tapped = { cell, bag };
      };
      return h(
        "g.unseen",
        { key: cell, "data-cell": cell, onclick },
        h("title", {}, `${cell}: ${oddsText(bag)}`),
        board.ring(cell, "reach"),
      );
    });
  session.on("position", () => {
    tapped = undefined;
  });
  board.layer("marks", () => marks(session, board));
  board.layer("odds", () => cached([session.position], () => session.position?.bags?.map(spots)));
  mount(find("#story"), () =>
    tapped ? h("div", {}, t("The token at {cell} can be", tapped.cell), oddsOf(tapped.bag)) : story.view(),
  );
}
