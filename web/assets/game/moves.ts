/** The move list. It draws only the turns around the current one, so a game of any length steps as fast. */

import { type Child, fill, h, icon } from "../lib/dom";
import { keepingFocus } from "./focus";
import type { Session } from "./session";
import { stepTools } from "./step-tools";
import { addressOf, start, turnName } from "./stops";
import type { Step, Turn } from "./types";

const turnsAround = 12;

/** Adds something to a step's entry, such as a mark from the analysis. */
export type Annotator = (step: Step, turn: Turn) => Child;

export class MoveList {
  readonly element: HTMLElement;
  private readonly list = h("div", { class: "moves", id: "moves" });
  private readonly tools = h("div", { class: "stack tight step-tools" });
  private readonly annotators: Annotator[] = [];

  constructor(private readonly session: Session) {
    const onchange = () => {
      session.hindsight = toggle.checked;
      session.go(session.at, session.branching);
    };
    const toggle = h("input", { type: "checkbox", id: "hindsight", checked: session.hindsight, onchange });
    const hint = h("span", null, "Hindsight", h("small", null, "Show later steps, and the tokens they turn up"));
    this.element = h(
      "div",
      { class: "move-pane" },
      this.hasSecrets && h("label", { class: "check" }, toggle, hint),
      this.list,
      this.tools,
    );
    session.on("position", () => this.draw());
  }

  private get hasSecrets(): boolean {
    return this.session.game.game === "salamamba";
  }

  annotate(annotator: Annotator): void {
    this.annotators.push(annotator);
  }

  /** Without hindsight nothing from the future shows, except while a mistake is being mended. */
  isVeiled(at: string): boolean {
    const { hindsight, position, stops, stop } = this.session;
    return this.hasSecrets && !hindsight && !position?.error && stops.get(at).order > stop.order;
  }

  draw(): void {
    const { game, stop } = this.session;
    const [from, to] = [Math.max(0, stop.trunk - turnsAround), stop.trunk + turnsAround];
    const jump = (label: string, turn?: Turn) =>
      turn?.steps[0] &&
      h(
        "button",
        { type: "button", class: "button quiet small", onclick: () => this.session.go(turn.steps[0]?.at ?? start) },
        label,
      );
    const opening = this.entry(
      start,
      "step",
      h("span", null, "The game begins."),
      game.comment && h("q", null, game.comment),
    );
    const body = [
      from === 0 ? opening : jump("Earlier turns", game.moves[from - 1]),
      this.line(game.moves.slice(from, to)),
      jump("Later turns", game.moves[to]),
    ];
    keepingFocus(this.list, () => fill(this.list, body), "[aria-current=true]");
    const wasOpen = this.tools.querySelector("details")?.open ?? false;
    keepingFocus(this.tools, () => fill(this.tools, stepTools(this.session)));
    this.tools.querySelector("details")?.toggleAttribute("open", wasOpen);

    // scrollIntoView would also scroll the page, away from the board.
    const current = this.list.querySelector<HTMLElement>("[aria-current=true]");
    if (current) this.list.scrollTop = current.offsetTop - (this.list.clientHeight - current.offsetHeight) * 0.6;
  }

  private line(turns: Turn[]): Child {
    return turns.map((turn, index) => {
      const shown = turn.steps.filter((step) => !this.isVeiled(step.at));
      const hidden = turn.steps[shown.length];
      const player = turn.player !== turns[index - 1]?.player && turn.player;
      const title = h("span", { class: "turn-name" }, turnName(turn.number), player && ` · ${player}`);
      const sides = turn.sides?.map((side) =>
        h("div", { class: "side-line", role: "group", "aria-label": "Side line" }, this.line(side)),
      );
      if (hidden && shown.length === 0) return [this.entry(hidden.at, "step veiled", title), sides];
      return [
        title,
        turn.comment && h("q", null, turn.comment),
        shown.map((step) => this.step(step, turn)),
        hidden &&
          this.entry(
            hidden.at,
            "step veiled",
            h("span", { role: "img", "aria-label": "The rest of the turn" }, "· · ·"),
          ),
        sides,
      ];
    });
  }

  private step(step: Step, turn: Turn): HTMLElement {
    return this.entry(
      step.at,
      `step ${step.error ? "illegal" : step.unplayed ? "unplayed" : ""}`,
      h("span", null, step.error ? [icon("warning"), " ", step.error.message] : step.story),
      h(
        "span",
        { class: "row" },
        h("code", null, step.action),
        step.allowed && h("span", { class: "badge warn", title: step.bent }, "we allowed it"),
        step.rules?.map((rule) => h("span", { class: "badge magic" }, `house rule: ${rule}`)),
        this.annotators.map((annotate) => annotate(step, turn)),
      ),
      step.comment && h("q", null, step.comment),
    );
  }

  private entry(at: string, look: string, ...content: Child[]): HTMLElement {
    const { session } = this;
    const stop = session.stops.get(at);
    const current = stop === session.stop;
    // One entry is in the tab order, and the arrow keys reach the others.
    const attributes = {
      type: "button",
      class: look,
      "data-at": at,
      "aria-current": current,
      tabindex: current ? 0 : -1,
    };
    return h("button", { ...attributes, onclick: () => session.go(addressOf(stop)) }, content);
  }
}
