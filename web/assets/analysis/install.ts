import "./analysis.css";
import type { Board } from "../game/board";
import type { MoveList } from "../game/moves";
import type { Session } from "../game/session";
import type { Tabs } from "../game/tabs";
import { t } from "../lib/messages";
import { find } from "../lib/page";
import { mount } from "../lib/view";
import { drawAdvice } from "./advice";
import { Analyst } from "./analyst";
import { Graph } from "./graph";
import { Panel } from "./panel";
import { gradeBadge } from "./parts";

/** Adds the analysis to a game's page. */
export function installAnalysis(session: Session, board: Board, moves: MoveList, tabs: Tabs): void {
  const analyst = new Analyst(session);
  const [panel, graph] = [new Panel(session, analyst), new Graph(session, analyst)];
  tabs.add({ id: "analysis", label: t("Analysis"), content: () => panel.view() });
  mount(find("#above-notes"), () => graph.view());

  const mistakes = () => analyst.shown?.mistakes ?? [];
  moves.annotate((step, turn) => {
    // A turn that was ended too soon has its mark on its last action.
    const isLast = step === turn.steps.at(-1);
    return mistakes()
      .filter(({ at }) => at === step.at || (isLast && at === turn.end))
      .map(gradeBadge);
  });

  analyst.onChange(() => {
    const ahead = mistakes().find(({ from }) => session.stops.get(from) === session.stop);
    drawAdvice(board, "analysis", session.previewing === undefined ? ahead?.better : undefined);
  });
}
