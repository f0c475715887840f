import { t } from "../lib/messages";
import { cached, h, type Props, redraw, type View } from "../lib/view";
import type { Board } from "./board";
import { Sweeping } from "./broom";
import { commit } from "./commit";
import type { Session } from "./session";
import { tintOf } from "./sketch";
import { oddsText } from "./things";
import type { Turns } from "./turns";
import type { Choice } from "./types";
import { labelOf } from "./words";

const ways = ["grow", "balloon", "jug", "move", "enter", "lion", "shovel"];
const onBoard = [...ways, "ascend", "peek", "reveal", "pick", "glasses", "portal"];

/** Narrows the legal actions down to one: by an item, by a piece, and by a cell on the board. */
export class Chooser {
  item?: string;
  piece?: string;
  /** The choices that end on the cell that was tapped, when there are several. */
  rivals?: Choice[];
  sweeping?: Sweeping;
  /** The faces that have been pressed so far, for each roll that is being entered. */
  readonly faces = new Map<string, string[]>();
  /** The choices that the pointer or the focus is on. */
  private hovered: Choice[] = [];
  /** Counts the changes of what is offered. */
  changes = 0;
  private readonly listeners: (() => void)[] = [];

  constructor(
    private readonly session: Session,
    private readonly board: Board,
    private readonly turns: Turns,
  ) {
    board.layer("ghosts", () => cached([this.changes], () => this.ghosts()));
    board.layer("hover", () => this.hovered.map((choice) => board.trail(choice.cells ?? [], "ghost strong")));
    board.layer("targets", () => cached([this.changes, board.reach], () => [this.handles(), this.targets()]));
    session.on("position", () => this.hold({}));
    document.addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && this.narrowed && !document.querySelector("dialog")) this.hold({});
    });
  }

  get narrowed(): boolean {
    return this.item !== undefined || this.piece !== undefined || this.rivals !== undefined;
  }

  get legal(): Choice[] {
    const { choices = [], error } = (this.turns.isOurs && this.session.position) || {};
    return choices.filter((choice) => !error || choice.verb !== "keep");
  }

  /** The legal actions that use what is held, or no item if none is. */
  get offered(): Choice[] {
    return this.legal.filter(
      (choice) => choice.item === this.item && (this.piece === undefined || choice.piece === this.piece),
    );
  }

  /** The offered actions that have no cell to tap, and so need a button. */
  get loose(): Choice[] {
    const offered = this.offered;
    const exit = offered.find((choice) => choice.leaves);
    return offered.filter((choice) => choice === exit || !(onBoard.includes(choice.verb) || choice.verb === "broom"));
  }

  private get tappable(): Choice[] {
    return this.offered.filter((choice) => onBoard.includes(choice.verb) && !choice.leaves);
  }

  /** The cells that can be tapped. */
  get cells(): string[] {
    return this.sweeping?.cells() ?? [...this.byCell().keys()];
  }

  /** The cells of the ways that are being chosen from. */
  get ways(): string[] {
    const shown = this.rivals ?? this.tappable.filter((choice) => ways.includes(choice.verb));
    return shown.flatMap((choice) => choice.cells ?? []);
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  hold({ item, piece }: { item?: string; piece?: string }): void {
    [this.item, this.piece, this.rivals] = [item, piece, undefined];
    this.faces.clear();
    const sweeps = this.offered.filter((choice) => choice.verb === "broom");
    this.sweeping = sweeps.length > 0 ? new Sweeping(sweeps, this.session.position?.tokens ?? []) : undefined;
    this.changed();
  }

  /** Makes a button play a choice, and show its ghost first. */
  propsFor(choice: Choice): Props {
    const [on, off] = [() => this.hover([choice]), () => this.hover([])];
    const onclick = () => commit(this.session, choice);
    return {
      key: choice.action,
      type: "button",
      onclick,
      onpointerenter: on,
      onfocus: on,
      onpointerleave: off,
      onblur: off,
    };
  }

  private hover(choices: Choice[]): void {
    this.hovered = choices;
  }

  private changed(): void {
    this.hover([]);
    this.changes++;
    redraw();
    for (const listener of this.listeners) listener();
  }

  private ghosts(): View {
    const { board, sweeping } = this;
    if (sweeping) {
      return [
        sweeping.sweeps().map((sweep) => board.trail(sweep, "ghost")),
        sweeping.held && board.ring(sweeping.held, "held"),
      ];
    }
    const look = this.session.position?.sides ? "ghost dotted" : "ghost";
    const isFew = this.narrowed || this.session.position?.sides;
    return (this.rivals ?? (isFew ? this.tappable : [])).map(
      (choice, index) =>
        ways.includes(choice.verb) &&
        board.trail(choice.cells ?? [], this.rivals ? `ghost strong ${tintOf(index)}` : look),
    );
  }

  private byCell(): Map<string, Choice[]> {
    const byCell = new Map<string, Choice[]>();
    for (const choice of this.rivals ?? this.tappable) {
      const cell = choice.cells?.at(-1) ?? "";
      byCell.set(cell, [...(byCell.get(cell) ?? []), choice]);
    }
    return byCell;
  }

  /** A child taps the animal that she wants to move, rather than where it goes. */
  private handles(): View {
    const { sides, seat = 0 } = this.session.position ?? {};
    if (!sides) return undefined;
    const originOf = ({ verb, cells = [] }: Choice) => (verb === "enter" ? `waiting${seat + 1}` : (cells[0] ?? ""));
    return [...new Set(this.offered.map(originOf))].map((cell) => {
      const onclick = () => this.choose(this.offered.filter((choice) => originOf(choice) === cell));
      return h("g.handle", { key: cell, "data-from": cell, onclick }, this.board.ring(cell, "reach", this.board.reach));
    });
  }

  private targets(): View {
    const { sweeping } = this;
    if (sweeping) return sweeping.cells().map((cell) => this.sweepTarget(sweeping, cell));
    return [...this.byCell()].map(([cell, here]) => this.target(cell, here));
  }

  private choose(choices: Choice[]): unknown {
    const [only, second] = choices;
    if (only && !second) return commit(this.session, only);
    this.rivals = choices;
    return this.changed();
  }

  private target(cell: string, here: Choice[]): View {
    const choose = () => this.choose(here);
    const bag = this.session.position?.bags?.find(({ cells }) => cells.includes(cell));
    const label =
      here.map(labelOf).reduce((one, other) => t("{one}, or {other}", one, other)) + (bag ? ` (${oddsText(bag)})` : "");
    const look = !bag && here.every((choice) => choice.piece !== undefined) ? "way" : "spot";
    const hover = (on: boolean) => this.hover(on ? here.filter((choice) => ways.includes(choice.verb)) : []);
    return this.board.target({ cell, label, look, choose, hover });
  }

  private sweepTarget(sweeping: Sweeping, cell: string): View {
    const choose = () => {
      sweeping.touch(cell);
      this.changed();
    };
    const label = sweeping.held ? t("Put it on {cell}", cell) : t("Lift the token at {cell}", cell);
    return this.board.target({ cell, label, look: "spot", choose });
  }
}
