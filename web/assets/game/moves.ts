/** The move list. It draws only the turns around the current one, so a game of any length steps as fast. */

import { t } from "../lib/messages";
import { h, icon, type View } from "../lib/view";
import { button } from "./button";
import type { Session } from "./session";
import { stepTools } from "./step-tools";
import { addressOf, start, turnName } from "./stops";
import { aloud } from "./things";
import type { Step, Turn } from "./types";

const turnsAround = 12;

/** Adds something to a step's entry, such as a mark from the analysis. */
export type Annotator = (step: Step, turn: Turn) => View;

function ruleBadges({ rule_titles = [] }: Step): View {
  return [...new Set(rule_titles)].map((rule) => h("span.badge.magic", {}, t("house rule: {rule}", rule)));
}

export class MoveList {
  private readonly annotators: Annotator[] = [];
  private scrolledFor?: unknown;
  private scrolledAtHeight = 0;

  constructor(private readonly session: Session) {}

  annotate(annotator: Annotator): void {
    this.annotators.push(annotator);
  }

  view(): View {
    const { session } = this;
    const onchange = () => session.showHindsight(!session.hindsight);
    return h(
      "div.move-pane",
      {},
      session.hasSecrets &&
        h(
          "label.check",
          {},
          h("input", { type: "checkbox", id: "hindsight", checked: session.hindsight, onchange }),
          h("span", {}, t("Hindsight"), h("small", {}, t("Show later steps, and the tokens they turn up"))),
        ),
      h("div.moves", { id: "moves", drawn: (list) => this.follow(list) }, session.position && this.entries()),
      h("div.stack.tight.step-tools", {}, stepTools(session)),
    );
  }

  private follow(list: HTMLElement): void {
    const shownFor = list.closest("[hidden]") ? undefined : this.session.position;
    // The list gets shorter when the analysis puts its graph above it.
    if (shownFor === this.scrolledFor && list.clientHeight === this.scrolledAtHeight) return;
    this.scrolledFor = shownFor;
    this.scrolledAtHeight = list.clientHeight;
    const current = list.querySelector<HTMLElement>("[aria-current=true]");
    if (!current) return;
    if (list.contains(document.activeElement)) current.focus({ preventScroll: true });
    // scrollIntoView would also scroll the page, away from the board.
    list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) * 0.6;
  }

  /** Without hindsight nothing from the future shows, except while a mistake is being mended. */
  private isVeiled(at: string): boolean {
    const { hasSecrets, hindsight, position, stops, stop } = this.session;
    return hasSecrets && !hindsight && !position?.error && stops.get(at).order > stop.order;
  }

  private entries(): View {
    const { game, stop } = this.session;
    const { opening } = game;
    const [from, to] = [Math.max(0, stop.trunk - turnsAround), stop.trunk + turnsAround];
    return [
      from === 0 &&
        this.entry(
          start,
          "",
          h("span", {}, t("The game begins."), " ", opening?.story),
          opening && [h("span.row", {}, ruleBadges(opening)), aloud(opening.aloud)],
          game.comment && h("q", {}, game.comment),
        ),
      this.line(game.moves, from, to),
    ];
  }

  /** The turns of a line from one index to before another, with ways to the others. */
  private line(turns: Turn[], from: number, to: number): View {
    const jump = (key: string, label: string, turn?: Turn) => {
      const at = turn?.steps[0]?.at;
      return at && button(key, "quiet small", () => this.session.go(at), label);
    };
    const shown = turns.slice(from, to);
    return [
      jump("earlier", t("Earlier turns"), turns[from - 1]),
      shown.map((turn, index) => h("div", { key: turn.number }, this.turn(turn, shown[index - 1]))),
      jump("later", t("Later turns"), turns[to]),
    ];
  }

  private side(turns: Turn[]): View {
    const current = this.session.stop.turn;
    const index = Math.max(0, current ? turns.indexOf(current) : 0);
    const line = this.line(turns, Math.max(0, index - turnsAround), index + turnsAround);
    return h("div.side-line", { role: "group", "aria-label": t("Side line") }, line);
  }

  private turn(turn: Turn, before?: Turn): View {
    const shown = turn.steps.filter((step) => !this.isVeiled(step.at));
    const hidden = turn.steps[shown.length];
    const player = turn.player !== before?.player && turn.player;
    const title = h("span.turn-name", {}, turnName(turn.number), player && ` · ${player}`);
    const sides = turn.sides?.map((side) => this.side(side ?? []));
    if (hidden && shown.length === 0) return [false, false, [this.entry(hidden.at, "veiled", title)], sides];
    const rest =
      hidden &&
      this.entry(hidden.at, "veiled", h("span", { role: "img", "aria-label": t("The rest of the turn") }, "· · ·"));
    return [
      title,
      turn.comment && h("q", {}, turn.comment),
      [...shown.map((step) => this.step(step, turn)), rest],
      sides,
    ];
  }

  private step(step: Step, turn: Turn): View {
    return this.entry(
      step.at,
      step.error ? "illegal" : step.unplayed ? "unplayed" : "",
      h("span", {}, step.error ? [icon("warning"), " ", step.error.message] : step.story),
      h(
        "span.row",
        {},
        step.action && h("code", {}, step.action),
        step.allowed && h("span.badge.warn", { title: step.bent }, t("we allowed it")),
        ruleBadges(step),
        this.annotators.map((annotate) => annotate(step, turn)),
      ),
      aloud(step.aloud),
      step.comment && h("q", {}, step.comment),
    );
  }

  private entry(at: string, look: string, ...content: View[]): View {
    const { session } = this;
    const current = session.stops.get(at) === session.stop;
    const onclick = () => session.go(addressOf(session.stops.get(at)));
    // One entry is in the tab order, and the arrow keys reach the others.
    const props = {
      key: at,
      type: "button",
      class: look,
      "data-at": at,
      "aria-current": current,
      tabindex: current ? 0 : -1,
    };
    return h("button.step", { ...props, onclick }, content);
  }
}
