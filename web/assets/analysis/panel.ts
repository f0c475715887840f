/** The Analysis tab: the story, luck against choices, and the mistakes with their better lines. */

import type { Session } from "../game/session";
import { apiRoot } from "../lib/api";
import type { Analysis, AnalysisMistake, AnalysisMoment, AnalysisSide } from "../lib/api-types";
import { t, tView } from "../lib/messages";
import { percent, signed } from "../lib/numbers";
import { once } from "../lib/once";
import { toast } from "../lib/toast";
import { cached, h, icon, type View } from "../lib/view";
import type { Analyst } from "./analyst";
import { gradeBadge, points } from "./parts";
import { expert, FamilyStrength, rememberedStrength, rememberStrength, strengthName } from "./strength";

const deeper = 4;
const deepest = 64;

export class Panel {
  /** The strength on the slider, once it has been moved. */
  private chosen?: number;
  private readonly family = new FamilyStrength((strength) => this.choose(strength));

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
      !bar.busy && !this.analyst.veiled && this.whose(),
      shown &&
        h(
          "div.stack",
          {},
          cached([shown, studied], () => [this.story(shown), totals(shown), this.mistakes(shown)]),
          !bar.busy && this.footer(shown),
        ),
    );
  }

  private get strength(): number {
    return this.chosen ?? this.analyst.shown?.strength ?? rememberedStrength() ?? expert;
  }

  private choose(strength: number): void {
    this.chosen = strength;
    rememberStrength(strength);
  }

  private whose(): View {
    const { shown } = this.analyst;
    const { strength } = this;
    const oninput = ({ target }: Event) => this.choose((target as HTMLInputElement).valueAsNumber);
    const slider = { id: "strength", type: "range", min: 0, max: expert, value: strength, oninput };
    return h(
      "details",
      { id: "whose-chances", key: "whose" },
      h("summary", {}, t("Whose chances? {player, capital}", strengthName(shown?.strength ?? strength))),
      h(
        "div.stack.tight",
        {},
        h(
          "p.small.muted",
          {},
          t("The expert wins many games nearly always. At your own strength the graph shows your chance."),
        ),
        h(
          "label",
          {},
          t("Strength: {strength}", strength),
          h("input", { ...slider, "aria-valuetext": strengthName(strength) }),
        ),
        h(
          "div.row.spread.small.muted",
          { "aria-hidden": true },
          [0, expert / 2, expert].map((mark) => h("span", {}, strengthName(mark))),
        ),
        this.family.view(),
        shown &&
          shown.strength !== strength &&
          this.runButton("at-strength", "primary", 1, icon("chart"), t("Analyse at strength {strength}", strength)),
      ),
    );
  }

  private runButton(id: string, look: string, effort: number, ...label: View[]): View {
    return h(
      "button.button",
      { type: "button", class: look, id, onclick: once(() => this.analyst.run(effort, this.strength)) },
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
    if (shown?.outdated && index !== undefined) {
      return [
        h("p.notice.small", { id: "outdated" }, t("Earlier bots made this analysis. Today’s judge more truly.")),
        this.runButton("analyse", "small", 1, icon("chart"), t("Analyse it anew")),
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
        t(
          "Where was it won or lost, and was it the dice or us? Coil works every position out, or has a bot play it out.",
        ),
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

  private mistakes({ mistakes, complete, sides, exact }: Analysis): View {
    const none = exact
      ? t("No choice was much worse than the best one.")
      : t("No choice was clearly worse than the expert’s.");
    if (mistakes.length === 0) return complete && h("p.notice.good.small", {}, none);
    return h(
      "div.stack.tight",
      { id: "mistakes" },
      h("h2", {}, t("Better ways")),
      mistakes.map((mistake) => this.mistake(mistake, sides.length > 1 ? sides[mistake.seat]?.name : undefined)),
    );
  }

  private mistake(mistake: AnalysisMistake, mover?: string): View {
    const { at, turn, played, better, line, exact } = mistake;
    const moves = h("code", {}, line);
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
        line &&
          h("small.muted", {}, exact ? tView("The best way: {moves}", moves) : tView("The expert: {moves}", moves)),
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

  private footer({ effort, exact }: Analysis): View {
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
      !exact &&
        effort * deeper <= deepest &&
        this.runButton("deeper", "small", effort * deeper, icon("search"), t("Look deeper")),
    );
  }
}

/** A column for each side, which adds up from its first chance to its last. */
function totals({ sides, points: graph, bot_version }: Analysis): View {
  const row = (name: string, cell: (side: AnalysisSide, seat: number) => View) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      sides.map((side, seat) => h("td.number", {}, cell(side, seat))),
    );
  const chanceAt = (index: number) => (_: AnalysisSide, seat: number) => percent(graph.at(index)?.chances[seat] ?? 0);
  // Between sides, release 1 counted only the luck of a side's own turns, which adds up to nothing.
  const addsUp = sides.length === 1 || bot_version > 1;
  const rows = [
    addsUp && row(t("Chance at the start"), chanceAt(0)),
    row(t("Luck"), ({ luck, gifts, luck_noise }) => [
      signed(luck - gifts),
      luck_noise > 0 && h("small.muted", {}, ` ±\u00a0${points(luck_noise)}`),
    ]),
    row(t("Choices"), ({ loss }) => signed(-loss)),
    addsUp && sides.length > 1 && row(t("The others’ choices"), ({ gifts }) => signed(gifts)),
    addsUp && row(t("Chance at the end"), chanceAt(-1)),
  ];
  const names = sides.map(({ name }) => h("th.number", { scope: "col" }, h("bdi", {}, name)));
  const head = h("tr", {}, h("th", { scope: "col" }, t("In points")), names);
  return h("table.table.small", { id: "totals" }, h("thead", {}, head), h("tbody", {}, rows));
}
