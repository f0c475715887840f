/** The last thing that happened: its words, its dice, and the tokens that it turned up. */

import { drawing } from "../lib/drawing";
import { t } from "../lib/messages";
import { h, type View } from "../lib/view";
import type { Board } from "./board";
import { dice, diceInPlay } from "./dice";
import type { Session } from "./session";
import { aloud, picture } from "./things";
import type { Turns } from "./turns";
import type { Step, Thing } from "./types";

/** One tap can play a roll, its spell and the turn's end. More is news that was missed, of which the latest will do. */
const mostTold = 3;

interface Find {
  cell: string;
  thing: Thing;
}

export class Story {
  /** Every kind of token that has lain face down, by its key. */
  private readonly kinds = new Map<string, Thing>();

  constructor(
    private readonly session: Session,
    private readonly board: Board,
    private readonly turns: Turns,
  ) {
    session.on("position", () => {
      for (const kind of session.position?.bags?.flatMap((bag) => bag.left) ?? []) this.kinds.set(kind.key, kind);
    });
    board.layer("finds", () => session.isNews && this.finds().map((find) => this.heldUp(find)));
  }

  private get told(): Step[] {
    const { passed, isNews, game } = this.session;
    return passed.slice(isNews ? -mostTold : -1).flatMap(({ step = game.opening }) => step ?? []);
  }

  private finds(): Find[] {
    const { peeked } = this.session.position ?? {};
    const named = [...(this.told.at(-1)?.action.matchAll(/([A-Z]+\d+)=(\S+)/g) ?? [])];
    const finds = named.flatMap(([, cell = "", key = ""]) => {
      const thing = this.kinds.get(key);
      return thing ? [{ cell, thing }] : [];
    });
    return peeked ?? (finds.length > mostTold ? [] : finds);
  }

  /** A token is held up large over its cell for a moment. */
  private heldUp({ cell, thing }: Find): View {
    const [at, side] = [this.board.centre(cell), this.board.geometry.cell];
    const place = at && { x: at.x - side / 2, y: at.y - side / 2, width: side, height: side };
    const css = { "transform-origin": `${at?.x}px ${at?.y}px` };
    const key = `${this.session.stop.at} ${cell}`;
    return place && h("g.find", { key, css, "aria-hidden": true }, drawing(thing.picture, place));
  }

  view(): View {
    const { previewing, stop, passed, game, position } = this.session;
    if (previewing !== undefined) return h("div", {}, previewing);
    const words = this.told.flatMap((step) => step.story ?? []).join(" ");
    // Steps follow by themselves, so all that was to be read aloud on the way is told here.
    const texts = passed.flatMap(({ step = game.opening }) => step?.aloud ?? []);
    const comment = stop.step ? stop.step.comment : game.comment;
    const finds = this.finds();
    const hasOwnDice = finds.length === 0 && position && !diceInPlay(position) && !this.turns.unseen;
    return [
      hasOwnDice && dice(position?.last?.dice, stop.turn?.number ?? 0),
      finds.map(({ thing }) => picture(thing.picture)),
      h(
        "div.grow",
        {},
        words || (position && !stop.step && t("The game begins.")),
        game.veiled && position?.peeked && h("strong", {}, " ", t("Only you have seen it.")),
      ),
      aloud(texts),
      comment && h("q", {}, comment),
    ];
  }
}
