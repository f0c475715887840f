import "./analysis.css";
import type { Board } from "../game/board";
import type { MoveList } from "../game/moves";
import type { Session } from "../game/session";
import type { Tabs } from "../game/tabs";
import { find } from "../lib/page";
import { drawAdvice } from "./advice";
import { Analyst } from "./analyst";
import { Graph } from "./graph";
import { Helpers } from "./helpers";
import { Panel } from "./panel";
import { gradeBadge, mounted } from "./parts";

/** Adds the analysis, the hint and the bots to a game's page. */
export function installAnalysis(session: Session, board: Board, moves: MoveList, tabs: Tabs): void {
  const analyst = new Analyst(session);
  tabs.add({ id: "analysis", label: "Analysis", content: new Panel(session, analyst).element });
  find("#above-notes").append(new Graph(session, analyst).element);
  find("#controls").after(new Helpers(session, board).element);

  const mistakes = () => analyst.shown?.mistakes ?? [];
  moves.annotate((step, turn) => {
    // A turn that was ended too soon has its mark on its last action.
    const isLast = step === turn.steps.at(-1);
    return mistakes()
      .filter(({ at }) => at === step.at || (isLast && at === turn.end))
      .map((mistake) => mounted(() => gradeBadge(mistake)));
  });

  analyst.onChange(() => {
    const ahead = mistakes().find(({ from }) => session.stops.get(from) === session.stop);
    drawAdvice(board, "analysis", session.previewing === undefined ? ahead?.better : undefined);
  });
}
