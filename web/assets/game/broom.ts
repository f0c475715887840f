import type { Choice } from "./types";

/** A sweep in the making. The players move or swap tokens one by one, and it is played as one action. */
export class Sweeping {
  held?: string;
  /** Where each moved token came from, by the cell that it lies on now. */
  private readonly origins = new Map<string, string>();
  private readonly moves: string[][];

  constructor(
    choices: Choice[],
    private readonly tokens: string[],
  ) {
    this.moves = choices.flatMap((choice) => (choice.cells ? [choice.cells] : []));
  }

  private originOf(cell: string): string {
    return this.origins.get(cell) ?? cell;
  }

  private hasToken(cell: string): boolean {
    return this.tokens.includes(this.originOf(cell));
  }

  /** The cells to offer: tokens to lift, or spaces for the one that is held. All lie in one section. */
  cells(): string[] {
    const [anchor] = this.held ? [this.originOf(this.held)] : (this.sweeps()[0] ?? []);
    const section = new Set(this.moves.filter((move) => !anchor || move.includes(anchor)).flat());
    return [...section].filter((cell) => this.held !== undefined || this.hasToken(cell));
  }

  touch(cell: string): void {
    if (this.held === undefined) {
      this.held = cell;
      return;
    }
    const [lifted, displaced] = [this.originOf(this.held), this.originOf(cell)];
    this.origins.set(cell, lifted).set(this.held, displaced);
    this.held = undefined;
  }

  /** Each token that would move, as its old cell and its new one. */
  sweeps(): string[][] {
    return [...this.origins]
      .filter(([to, from]) => to !== from && this.tokens.includes(from))
      .map(([to, from]) => [from, to]);
  }

  action(): string {
    return ["broom", ...this.sweeps().map((sweep) => sweep.join(">"))].join(" ");
  }
}
