import type { GamesChanged } from "../lib/api-types";
import { t } from "../lib/messages";
import type { Step, Turn } from "./types";

export const start = "start";

/** A place to stop at when stepping: the start, or an entry of the move list. */
export interface Stop {
  at: string;
  step?: Step;
  turn?: Turn;
  previous?: Stop;
  /** The next one in the same line. */
  next?: Stop;
  /** Grows along the move list, which has a turn's side lines right after it. */
  order: number;
  /** The index of the main line's turn that it belongs to or branches from. */
  trunk: number;
  isSide: boolean;
}

/** More than a turn can have, with all its side lines. */
const stopsInTurn = 2 ** 20;

/** The stops of a game by their addresses. A turn's silent end shares the stop of its last action. */
export class Stops {
  readonly first: Stop = { at: start, order: 0, trunk: 0, isSide: false };
  readonly moves: Turn[] = [];
  private readonly byAddress = new Map<string, Stop>([[start, this.first]]);
  /** For each turn of the main line, the addresses in it and the stop that the next turn follows. */
  private readonly trunks: { addresses: string[]; end: Stop }[] = [];

  constructor(moves: Turn[]) {
    this.update({ from: 0, total: moves.length }, moves);
  }

  /** Takes over the turns that an edit changed, in time that does not depend on the others. */
  update({ from, total }: GamesChanged, turns: Turn[]): void {
    for (const [i, turn] of turns.entries()) this.moves[from + i] = turn;
    this.moves.length = total;
    // One unchanged turn is linked anew too. Its stops stay the same objects, so later ones still point at them.
    let to = from + turns.length;
    while (to < total && this.moves[to++]?.steps.length === 0);
    const onward = to < total ? this.trunks[to - 1]?.end.next : undefined;
    const old = new Map<string, Stop>();
    for (const at of [...this.trunks.slice(from, to), ...this.trunks.splice(total)].flatMap((t) => t.addresses)) {
      if (this.get(at).at === at) old.set(at, this.get(at));
      this.byAddress.delete(at);
    }

    let end = this.trunks[Math.min(from, total) - 1]?.end ?? this.first;
    for (const [i, turn] of this.moves.slice(from, to).entries()) {
      const place = { trunk: from + i, addresses: [], old };
      end = this.addTurn(turn, end, place);
      this.trunks[from + i] = { addresses: place.addresses, end };
    }
    end.next = onward;
  }

  /** fork is the stop that a side line begins after. */
  private addTurn(turn: Turn, before: Stop, place: Place, fork?: Stop): Stop {
    const { trunk, addresses, old } = place;
    const add = (at: string, stop: Stop) => {
      addresses.push(at);
      this.byAddress.set(at, stop);
    };
    let previous = before;
    for (const step of turn.steps) {
      const order = trunk * stopsInTurn + addresses.length + 1;
      const fresh = { at: step.at, step, turn, previous, next: undefined, order, trunk, isSide: fork !== undefined };
      const stop: Stop = Object.assign(old.get(step.at) ?? {}, fresh);
      if (previous !== fork) previous.next = stop;
      add(step.at, stop);
      previous = stop;
    }
    if (turn.end) add(turn.end, previous);
    for (const side of turn.sides ?? []) {
      let end = before;
      for (const sideTurn of side ?? []) end = this.addTurn(sideTurn, end, place, before);
    }
    return previous;
  }

  has(at: string): boolean {
    return this.byAddress.has(at);
  }

  get(at: string): Stop {
    return this.byAddress.get(at) ?? this.first;
  }
}

interface Place {
  trunk: number;
  addresses: string[];
  old: Map<string, Stop>;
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

/** More steps than a turn or two have are a jump, whose way is not told. */
const longestWay = 16;

/** The stops that were passed on the way forward from one to another, with the second. */
export function wayTo(stop: Stop, from?: string): Stop[] {
  const way: Stop[] = [];
  for (let at: Stop | undefined = stop; at && way.length < longestWay; at = at.previous) {
    if (at !== stop && at.at === from) return way;
    way.unshift(at);
  }
  return [stop];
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
  return number === 0 ? t("Set-up") : t("Turn {turn}", number);
}
