/** Help while playing: a hint, and bots that take Serpent seats. */

import type { Board } from "../game/board";
import type { Session } from "../game/session";
import { api, query } from "../lib/api";
import type { AnalysisAdvice, CoachingBotAction } from "../lib/api-types";
import { getPatiently } from "../lib/jobs";
import { t } from "../lib/messages";
import { storage } from "../lib/storage";
import { showError } from "../lib/toast";
import { h, icon, redraw, type View } from "../lib/view";
import { drawAdvice } from "./advice";

/** How long a bot waits before it acts, so that people can follow it. */
const botPause = 450;

export class Helpers {
  private hint?: AnalysisAdvice;
  private asking?: AbortController;
  private timer?: number;

  constructor(
    private readonly session: Session,
    private readonly board: Board,
  ) {
    session.on("position", () => {
      this.asking?.abort();
      this.showHint(undefined);
      this.scheduleBot();
    });
  }

  view(): View {
    const { position, previewing, playing, game } = this.session;
    if (position?.result !== "open" || position.error || previewing !== undefined) return null;
    const seats = game.seats;
    return h(
      "section.card.stack.tight.helpers",
      { "aria-label": t("Help") },
      h(
        "div.row",
        {},
        h(
          "button.button.small",
          { type: "button", id: "hint", onclick: () => this.askForHint() },
          icon("bulb"),
          t("Hint"),
        ),
        h(
          "p.hint",
          { id: "hint-words", role: "status" },
          this.hint ? t("I would {advice}.", this.hint.text) : t("What would the expert do?"),
        ),
      ),
      playing && seats.length > 1 && seats.map((name, seat) => this.seatPicker(name, seat)),
    );
  }

  private seatPicker(name: string, seat: number): View {
    const players = { "": t("A person"), casual: t("Casual bot"), expert: t("Expert bot"), random: t("Random bot") };
    const onchange = ({ target }: Event) => {
      storage.set(this.seatKey(seat), (target as HTMLSelectElement).value);
      this.scheduleBot();
    };
    const options = Object.entries(players).map(([value, player]) => h("option", { value }, player));
    return h(
      "label.row.spread.small",
      {},
      h("span.grow", {}, name),
      h("select", { id: `seat-${seat + 1}`, value: this.botIn(seat), onchange }, options),
    );
  }

  private seatKey(seat: number): string {
    return `bot/${this.session.game.id}/${seat}`;
  }

  /** The bot in a seat, or "" for a person. */
  private botIn(seat: number): string {
    return storage.get(this.seatKey(seat)) ?? this.session.game.bots[seat] ?? "";
  }

  private async askForHint(): Promise<void> {
    const { position, game } = this.session;
    this.asking?.abort();
    this.asking = new AbortController();
    const { signal } = this.asking;
    this.showHint(await api.get<AnalysisAdvice>(`/games/${game.id}/hint${query({ at: position?.at })}`, { signal }));
  }

  private showHint(hint?: AnalysisAdvice): void {
    this.hint = hint;
    drawAdvice(this.board, "hint", hint);
    redraw();
  }

  /** The bot whose move it is, if the game is being played on. */
  private get mover(): string {
    const { position, playing } = this.session;
    return playing && position?.result === "open" && !position.error ? this.botIn(position.seat) : "";
  }

  private scheduleBot(): void {
    clearTimeout(this.timer);
    if (this.mover) this.timer = setTimeout(() => this.playBot().catch(showError), botPause);
  }

  private async playBot(): Promise<void> {
    const { position, game, atTable } = this.session;
    const bot = this.mover;
    // With real sticks, the people throw for the bot.
    if (!bot || !position || (atTable && position.choices.some((choice) => choice.dice))) return;
    const { action } = await getPatiently<CoachingBotAction>(
      `/games/${game.id}/bot-action${query({ at: position.at, bot })}`,
    );
    if (position !== this.session.position || bot !== this.mover) return;
    const at = position.resume;
    const played = await this.session.edit(
      action ? { op: "play", at, text: action, draw: true } : { op: "end-turn", at },
    );
    if (!played) this.scheduleBot();
  }
}
