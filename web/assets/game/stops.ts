import type { Game, Step, Turn } from "./types";

export const start = "start";

/** A place to stop at when stepping: the start, or an entry of the move list. */
export interface Stop {
  at: string;
  step?: Step;
  turn?: Turn;
  previous?: Stop;
  /** The next one in the same line. */
  next?: Stop;
  /** Its place in the move list, which has a turn's side lines right after it. */
  order: number;
  /** The index of the main line's turn that it belongs to or branches from. */
  trunk: number;
  isSide: boolean;
}

/** The stops of a game by their addresses. A turn's silent end shares the stop of its last action. */
export class Stops {
  readonly first: Stop = { at: start, order: 0, trunk: 0, isSide: false };
  private readonly byAddress = new Map<string, Stop>([[start, this.first]]);

  constructor(game: Game) {
    this.addLine(game.moves, this.first);
  }

  private addLine(turns: Turn[], from: Stop, trunk?: number): void {
    const isSide = trunk !== undefined;
    let previous = from;
    for (const [index, turn] of turns.entries()) {
      const before = previous;
      for (const step of turn.steps) {
        const stop: Stop = {
          at: step.at,
          step,
          turn,
          previous,
          order: this.byAddress.size,
          trunk: trunk ?? index,
          isSide,
        };
        if (!isSide || previous !== from) previous.next = stop;
        this.byAddress.set(step.at, stop);
        previous = stop;
      }
      if (turn.end) this.byAddress.set(turn.end, previous);
      for (const side of turn.sides ?? []) this.addLine(side, before, trunk ?? index);
    }
  }

  has(at: string): boolean {
    return this.byAddress.has(at);
  }

  get(at: string): Stop {
    return this.byAddress.get(at) ?? this.first;
  }
}

/** Where to go for a stop. A line's last one stands for the end of its turn, so that play goes on from there. */
export function addressOf(stop: Stop): string {
  return (!stop.next && !stop.step?.unplayed && stop.turn?.end) || stop.at;
}

/** Every stop from the start, through this one, to the end of its line. */
export function lineThrough(stop: Stop): Stop[] {
  const line: Stop[] = [];
  for (let at: Stop | undefined = stop; at; at = at.previous) line.push(at);
  line.reverse();
  for (let at = stop.next; at; at = at.next) line.push(at);
  return line;
}

/** The last stop of this turn or, from there, of the next. */
export function nextTurn(stop: Stop): Stop | undefined {
  let at = stop.next;
  while (at?.next && at.next.turn === at.turn) at = at.next;
  return at;
}

/** The last stop of the turn before. */
export function previousTurn(stop: Stop): Stop | undefined {
  let at = stop.previous;
  while (at?.turn && at.turn === stop.turn) at = at.previous;
  return at;
}

export function turnName(number: number): string {
  return number === 0 ? "Set-up" : `Turn ${number}`;
}
