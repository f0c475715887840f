import { type Attributes, fill } from "../lib/dom";
import type { Board } from "./board";
import { Sweeping } from "./broom";
import { commit } from "./commit";
import type { Session } from "./session";
import { oddsText } from "./things";
import type { Choice } from "./types";
import { labelOf } from "./words";

const ways = ["grow", "balloon", "jug", "move", "enter", "shovel"];
const onBoard = [...ways, "ascend", "peek", "reveal", "pick", "glasses", "portal"];

/** Narrows the legal actions down to one: by an item, by a piece, and by a cell on the board. */
export class Chooser {
  item?: string;
  piece?: string;
  /** The choices that end on the cell that was tapped, when there are several. */
  rivals?: Choice[];
  sweeping?: Sweeping;
  private readonly listeners: (() => void)[] = [];

  constructor(
    private readonly session: Session,
    private readonly board: Board,
  ) {
    for (const layer of ["ghosts", "hover", "targets"]) board.layer(layer);
    session.on("position", () => this.hold({}));
    document.addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && this.narrowed && !document.querySelector("dialog")) this.hold({});
    });
  }

  get narrowed(): boolean {
    return this.item !== undefined || this.piece !== undefined || this.rivals !== undefined;
  }

  get legal(): Choice[] {
    const { choices = [], error } = (this.session.playing && this.session.position) || {};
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

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  hold({ item, piece }: { item?: string; piece?: string }): void {
    [this.item, this.piece, this.rivals] = [item, piece, undefined];
    const sweeps = this.offered.filter((choice) => choice.verb === "broom");
    this.sweeping = sweeps.length > 0 ? new Sweeping(sweeps, this.session.position?.state.tokens ?? {}) : undefined;
    this.changed();
  }

  /** Makes a button play a choice, and show its ghost first. */
  listenersFor(choice: Choice): Attributes {
    const [on, off] = [() => this.hover([choice]), () => this.hover([])];
    const onclick = () => commit(this.session, choice);
    return { onclick, onpointerenter: on, onfocus: on, onpointerleave: off, onblur: off };
  }

  /** Shows where choices would lie, while the pointer or the focus is on them. */
  hover(choices: Choice[]): void {
    fill(
      this.board.layer("hover"),
      choices.map((choice) => this.board.trail(choice.cells ?? [], "ghost strong")),
    );
  }

  private changed(): void {
    this.hover([]);
    if (this.sweeping) this.drawSweeping(this.sweeping);
    else this.drawChoices();
    for (const listener of this.listeners) listener();
  }

  private drawChoices(): void {
    const choices = this.offered.filter((choice) => onBoard.includes(choice.verb) && !choice.leaves);
    const shown = this.rivals ?? (this.narrowed ? choices : []);
    const ghosts = shown.filter((choice) => ways.includes(choice.verb));
    fill(
      this.board.layer("ghosts"),
      ghosts.map((choice) => this.board.trail(choice.cells ?? [], "ghost")),
    );

    const byCell = new Map<string, Choice[]>();
    for (const choice of choices) {
      const cell = choice.cells?.at(-1) ?? "";
      byCell.set(cell, [...(byCell.get(cell) ?? []), choice]);
    }
    fill(
      this.board.layer("targets"),
      [...byCell].map(([cell, here]) => this.target(cell, here)),
    );
  }

  private target(cell: string, here: Choice[]): SVGElement {
    const choose = () => {
      const [only, second] = here;
      if (only && !second) return commit(this.session, only);
      this.rivals = here;
      this.changed();
    };
    const bag = this.session.position?.bags?.find(({ cells }) => cells.includes(cell));
    const label = here.map(labelOf).join(", or ") + (bag ? ` (${oddsText(bag)})` : "");
    const look = !bag && here.every((choice) => choice.piece !== undefined) ? "way" : "spot";
    return this.board.target(cell, label, look, choose, (on) =>
      this.hover(on ? here.filter((c) => ways.includes(c.verb)) : []),
    );
  }

  private drawSweeping(sweeping: Sweeping): void {
    const { board } = this;
    const held = sweeping.held && board.ring(sweeping.held, "held");
    fill(
      board.layer("ghosts"),
      sweeping.sweeps().map((sweep) => board.trail(sweep, "ghost")),
      held,
    );
    const target = (cell: string) =>
      board.target(cell, sweeping.held ? `Put it on ${cell}` : `Lift the token at ${cell}`, "spot", () => {
        sweeping.touch(cell);
        this.changed();
      });
    fill(board.layer("targets"), sweeping.cells().map(target));
  }
}
