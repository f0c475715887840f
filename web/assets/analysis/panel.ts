/** The Analysis tab: the story, luck against choices, and the mistakes with their better lines. */

import type { Session } from "../game/session";
import { apiRoot } from "../lib/api";
import type { Analysis, AnalysisMistake, AnalysisMoment } from "../lib/api-types";
import { t, tView } from "../lib/messages";
import { signed } from "../lib/numbers";
import { once } from "../lib/once";
import { toast } from "../lib/toast";
import { cached, h, icon, type View } from "../lib/view";
import type { Analyst } from "./analyst";
import { gradeBadge, points } from "./parts";

const deeper = 4;
const deepest = 64;

export class Panel {
  constructor(
    private readonly session: Session,
    private readonly analyst: Analyst,
  ) {}

  view(): View {
    const { shown, studied, bar } = this.analyst;
    return h(
      "div.stack.tight.analysis",
      { id: "analysis" },
      bar.view(),
      !bar.busy && this.offer(),
      shown &&
        h(
          "div.stack",
          {},
          cached([shown, studied], () => [this.story(shown), totals(shown), this.mistakes(shown)]),
          !bar.busy && this.footer(shown),
        ),
    );
  }

  private runButton(id: string, look: string, effort: number, ...label: View[]): View {
    return h(
      "button.button",
      { type: "button", class: look, id, onclick: once(() => this.analyst.run(effort)) },
      label,
    );
  }

  private offer(): View {
    const { shown, veiled, index } = this.analyst;
    if (veiled) {
      return [
        h("p.lead", {}, t("This game has been analysed. Looking gives away how it goes on.")),
        h(
          "button.button.primary",
          { type: "button", id: "unveil", key: "unveil", onclick: () => this.analyst.unveil() },
          icon("eye"),
          t("Show the analysis"),
        ),
      ];
    }
    if (shown)
      return (
        index === undefined && this.runButton("analyse", "small", 1, icon("branch"), t("Analyse the line on the board"))
      );
    return [
      h(
        "p.lead",
        {},
        t("Where was it won or lost, and was it the dice or us? The expert bot plays every position out to find out."),
      ),
      this.runButton("analyse", "primary", 1, icon("chart"), t("Analyse this game")),
    ];
  }

  private story({ story, mistakes }: Analysis): View {
    const sentence = ({ text, at, kind }: AnalysisMoment) => {
      const choice = kind === "choice" && mistakes.find((mistake) => mistake.from === at);
      const onclick = () => (choice ? this.analyst.study(choice) : at && this.session.go(at));
      return at ? h("button", { type: "button", onclick }, text) : h("p", {}, text);
    };
    return story.length > 0 && h("div.tale", { id: "tale" }, story.map(sentence));
  }

  private mistakes({ mistakes, complete, sides }: Analysis): View {
    if (mistakes.length === 0)
      return complete && h("p.notice.good.small", {}, t("No choice was clearly worse than the expert’s."));
    return h(
      "div.stack.tight",
      { id: "mistakes" },
      h("h2", {}, t("Better ways")),
      mistakes.map((mistake) => this.mistake(mistake, sides.length > 1 ? sides[mistake.seat]?.name : undefined)),
    );
  }

  private mistake(mistake: AnalysisMistake, mover?: string): View {
    const { at, turn, played, better, line } = mistake;
    return h(
      "div.better-way",
      { key: at },
      h(
        "button",
        {
          type: "button",
          "aria-pressed": mistake === this.analyst.studied,
          onclick: () => this.analyst.study(mistake),
        },
        h("span.row.spread", {}, h("strong", {}, t("Turn {turn}", turn), mover && ` · ${mover}`), gradeBadge(mistake)),
        h("span", {}, t("Better: {advice}.", better.text)),
        h(
          "small.muted",
          {},
          played ? tView("Played: {moves}", h("code", {}, played)) : t("Played: the end of the turn"),
        ),
        line && h("small.muted", {}, tView("The expert: {moves}", h("code", {}, line))),
      ),
      h(
        "button.button.quiet.small",
        { type: "button", onclick: once(() => this.addSideLine(mistake)) },
        icon("branch"),
        t("Add as a side line"),
      ),
    );
  }

  private async addSideLine({ from, line }: AnalysisMistake): Promise<void> {
    if (await this.session.edit(line ? { op: "play", at: from, text: line } : { op: "end-turn", at: from })) {
      toast(t("The better way is now a side line in the move list."));
    }
  }

  private footer({ effort }: Analysis): View {
    const link = (name: string) => `${apiRoot}${this.analyst.path}/${name}${this.analyst.lineQuery}`;
    return h(
      "div.row",
      {},
      h(
        "a.button.small",
        { id: "story-page", href: link("story"), target: "_blank" },
        icon("print"),
        t("Page to print"),
      ),
      h(
        "a.button.small",
        { id: "annotated", href: link("export"), download: true },
        icon("download"),
        t("Annotated record"),
      ),
      effort * deeper <= deepest &&
        this.runButton("deeper", "small", effort * deeper, icon("search"), t("Look deeper")),
    );
  }
}

function totals({ sides }: Analysis): View {
  const head = [t("In points"), t("Luck"), t("Choices")].map((name, column) =>
    h(column > 0 ? "th.number" : "th", { scope: "col" }, name),
  );
  const rows = sides.map(({ name, luck, luck_noise, loss }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      h("td.number", {}, signed(luck), h("small.muted", {}, ` ± ${points(luck_noise)}`)),
      h("td.number", {}, signed(-loss)),
    ),
  );
  return h("table.table.small", { id: "totals" }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows));
}
