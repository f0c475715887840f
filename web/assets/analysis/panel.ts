/** The Analysis tab: the story, luck against choices, and the mistakes with their better lines. */

import { keepingFocus } from "../game/focus";
import type { Session } from "../game/session";
import { apiRoot } from "../lib/api";
import { type Child, fill, h, icon } from "../lib/dom";
import { signed } from "../lib/numbers";
import { showError, toast } from "../lib/toast";
import type { Analyst } from "./analyst";
import { type Analysis, gradeMarks, type Mistake } from "./types";

const deeper = 4;
const deepest = 64;

const points = (share: number) => Math.round(100 * share);

export function gradeBadge({ grade, loss, noise }: Mistake): HTMLElement {
  return h(
    "span",
    { class: `badge grade ${grade}` },
    `${gradeMarks[grade]} ${grade}: −${points(loss)} ± ${points(noise)}`,
  );
}

export class Panel {
  readonly element: HTMLElement;
  private readonly actions = h("div", { class: "stack tight" });
  private readonly body = h("div", { class: "stack" });
  private drawn: unknown[] = [];

  constructor(
    private readonly session: Session,
    private readonly analyst: Analyst,
  ) {
    this.element = h(
      "div",
      { class: "stack tight analysis", id: "analysis" },
      analyst.bar.element,
      this.actions,
      this.body,
    );
    analyst.onChange(() => this.draw());
  }

  private draw(): void {
    const { shown, studied, veiled, index, bar } = this.analyst;
    const state = [shown, studied, veiled, index === undefined, bar.busy];
    if (state.every((part, i) => part === this.drawn[i])) return;
    this.drawn = state;
    keepingFocus(this.element, () => {
      fill(this.actions, !bar.busy && this.offer());
      fill(
        this.body,
        shown && [this.story(shown), this.totals(shown), this.mistakes(shown), !bar.busy && this.footer(shown)],
      );
    });
  }

  private runButton(id: string, look: string, effort: number, ...label: Child[]): HTMLElement {
    return h(
      "button",
      { type: "button", class: `button ${look}`, id, onclick: () => this.analyst.run(effort).catch(showError) },
      label,
    );
  }

  private offer(): Child {
    const { shown, veiled, index } = this.analyst;
    if (veiled) {
      return [
        h("p", { class: "lead" }, "This game has been analysed. Looking gives away how it goes on."),
        h(
          "button",
          { type: "button", class: "button primary", id: "unveil", onclick: () => this.analyst.unveil() },
          icon("eye"),
          "Show the analysis",
        ),
      ];
    }
    if (shown)
      return (
        index === undefined && this.runButton("analyse", "small", 1, icon("branch"), "Analyse the line on the board")
      );
    return [
      h(
        "p",
        { class: "lead" },
        "Where was it won or lost, and was it the dice or us? The expert bot plays every position out to find out.",
      ),
      this.runButton("analyse", "primary", 1, icon("chart"), "Analyse this game"),
    ];
  }

  private story({ story }: Analysis): Child {
    const sentence = ({ text, at, kind }: Analysis["story"][number], index: number) => {
      const choice = kind === "choice" && this.analyst.shown?.mistakes.find((mistake) => mistake.from === at);
      const onclick = () => (choice ? this.analyst.study(choice) : at && this.session.go(at));
      return at ? h("button", { type: "button", "data-key": `moment-${index}`, onclick }, text) : h("p", null, text);
    };
    return story.length > 0 && h("div", { class: "tale", id: "tale" }, story.map(sentence));
  }

  private totals({ sides }: Analysis): Child {
    const head = ["In points", "Luck", "Choices"].map((name, column) =>
      h("th", { scope: "col", class: column > 0 ? "number" : "" }, name),
    );
    const rows = sides.map(({ name, luck, luck_noise, loss }) =>
      h(
        "tr",
        null,
        h("th", { scope: "row" }, name),
        h("td", { class: "number" }, signed(luck), h("small", { class: "muted" }, ` ± ${points(luck_noise)}`)),
        h("td", { class: "number" }, signed(-loss)),
      ),
    );
    return h(
      "table",
      { class: "table small", id: "totals" },
      h("thead", null, h("tr", null, head)),
      h("tbody", null, rows),
    );
  }

  private mistakes({ mistakes, complete }: Analysis): Child {
    if (mistakes.length === 0)
      return complete && h("p", { class: "notice good small" }, "No choice was clearly worse than the expert’s.");
    return h(
      "div",
      { class: "stack tight", id: "mistakes" },
      h("h2", null, "Better ways"),
      mistakes.map((mistake) => this.mistake(mistake)),
    );
  }

  private mistake(mistake: Mistake): HTMLElement {
    const { at, turn, seat, played, better, line } = mistake;
    const sides = this.analyst.shown?.sides ?? [];
    const show = h(
      "button",
      {
        type: "button",
        "data-key": `study-${at}`,
        "aria-pressed": mistake === this.analyst.studied,
        onclick: () => this.analyst.study(mistake),
      },
      h(
        "span",
        { class: "row spread" },
        h("strong", null, `Turn ${turn}`, sides.length > 1 && ` · ${sides[seat]?.name}`),
        gradeBadge(mistake),
      ),
      h("span", null, `Better: ${better.text}.`),
      h("small", { class: "muted" }, "Played: ", played ? h("code", null, played) : "the end of the turn"),
      line && h("small", { class: "muted" }, "The expert: ", h("code", null, line)),
    );
    const add = () => this.addSideLine(mistake).catch(showError);
    return h(
      "div",
      { class: "better-way" },
      show,
      h(
        "button",
        { type: "button", class: "button quiet small", "data-key": `add-${at}`, onclick: add },
        icon("branch"),
        "Add as a side line",
      ),
    );
  }

  private async addSideLine({ from, line }: Mistake): Promise<void> {
    if (await this.session.edit(line ? { op: "play", at: from, text: line } : { op: "end-turn", at: from })) {
      toast("The better way is now a side line in the move list.");
    }
  }

  private footer({ effort }: Analysis): Child {
    const link = (name: string) => `${apiRoot}${this.analyst.path}/${name}${this.analyst.lineQuery}`;
    return h(
      "div",
      { class: "row" },
      h(
        "a",
        { class: "button small", id: "story-page", href: link("story"), target: "_blank" },
        icon("print"),
        "Page to print",
      ),
      h(
        "a",
        { class: "button small", id: "annotated", href: link("export"), download: true },
        icon("download"),
        "Annotated record",
      ),
      effort * deeper <= deepest && this.runButton("deeper", "small", effort * deeper, icon("search"), "Look deeper"),
    );
  }
}
