/** Whose turn it is, as this screen sees it: its own, a bot's or another device's. It also lets the bots play. */

import { ApiError } from "../lib/api";
import { showError } from "../lib/toast";
import { afterRedraw } from "../lib/view";
import type { Board } from "./board";
import { paced } from "./pace";
import type { Session } from "./session";
import type { Position } from "./types";

/** How long a bot waits once the board is still, so that a child can follow it. */
const botPause = 1100;

export class Turns {
  /** The version of the game at which a pass was tapped away. */
  private seen?: number;
  /** The turn that the host plays for somebody with a device of her own. */
  private stoodIn?: number;
  private timer?: number;

  constructor(
    private readonly session: Session,
    private readonly board: Board,
  ) {
    session.on("position", () => afterRedraw(() => this.schedule(board.moving + paced(botPause))));
  }

  /** The position, if the game goes on from it. */
  private get open(): Position | undefined {
    const { playing, position } = this.session;
    return playing && position?.result === "open" && !position.error ? position : undefined;
  }

  /** The bot that acts next by itself. The people throw real sticks for it, and choose where a side line begins. */
  get bot(): string | undefined {
    const { open, session } = this;
    if (!open || session.stop.next || (session.atTable && open.choices.some((choice) => choice.dice))) return undefined;
    return session.game.places[open.place]?.bot;
  }

  /** A person's throw that left no move. Every screen holds the bot back until somebody has tapped it away. */
  get unseen(): Position["last"] {
    const { game, stop, position, atTable } = this.session;
    const last = position?.last;
    const hasPassed = last && !game.places[last.place]?.bot && stop.step?.action.endsWith(" pass");
    return hasPassed && this.bot && !atTable && this.seen !== game.version ? last : undefined;
  }

  get isBotBusy(): boolean {
    return Boolean(this.bot) && !this.unseen;
  }

  /** Whether the controls are on. */
  get isOurs(): boolean {
    const { open, session } = this;
    if (!open) return session.playing && !session.game.guest;
    if (session.game.places[open.place]?.bot) return !this.bot;
    return open.mine || session.branching || session.stop.isSide || this.stoodIn === open.turn;
  }

  see(): void {
    this.seen = this.session.game.version;
    this.schedule(0);
  }

  standIn(): void {
    this.stoodIn = this.session.position?.turn;
  }

  private schedule(pause: number): void {
    clearTimeout(this.timer);
    if (this.isBotBusy) this.timer = setTimeout(() => this.playBot(), pause);
  }

  /** Every open page asks for the bot's step. The first gets it, and the others are refused and catch up. */
  private async playBot(): Promise<void> {
    if (!this.isBotBusy) return;
    try {
      if (await this.session.edit({ op: "bot", at: this.open?.resume })) return;
    } catch (error) {
      if (!(error instanceof ApiError && [0, 409].includes(error.status))) return showError(error);
    }
    this.schedule(this.board.moving + paced(botPause));
  }
}
