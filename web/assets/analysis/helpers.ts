/** Help while playing: a hint, and bots that take Serpent seats. */

import type { Board } from "../game/board";
import type { Session } from "../game/session";
import { api, query } from "../lib/api";
import { h, icon } from "../lib/dom";
import { showError } from "../lib/toast";
import { drawAdvice } from "./advice";
import type { Advice } from "./types";

/** How long a bot waits before it acts, so that people can follow it. */
const botPause = 450;

const players = { "": "A person", casual: "Casual bot", expert: "Expert bot", random: "Random bot" };

export class Helpers {
  readonly element: HTMLElement;
  private readonly hint: HTMLButtonElement;
  private readonly words = h("p", { class: "hint", id: "hint-words", role: "status" });
  private readonly seats: HTMLSelectElement[];
  private timer?: number;

  constructor(
    private readonly session: Session,
    private readonly board: Board,
  ) {
    const { id, game, seats } = session.game;
    this.hint = h(
      "button",
      { type: "button", class: "button small", id: "hint", onclick: () => this.advise().catch(showError) },
      icon("bulb"),
      "Hint",
    );
    this.seats = (game === "serpent" ? seats : []).map((_, seat) => {
      const key = `bot/${id}/${seat}`;
      const onchange = () => {
        localStorage.setItem(key, select.value);
        this.wake();
      };
      const options = Object.entries(players).map(([value, name]) => h("option", { value }, name));
      const select: HTMLSelectElement = h(
        "select",
        { id: `seat-${seat + 1}`, value: localStorage.getItem(key) ?? "", onchange },
        options,
      );
      return select;
    });
    const fields = this.seats.map((select, seat) =>
      h("label", { class: "row spread small" }, h("span", { class: "grow" }, seats[seat]), select),
    );
    this.element = h(
      "section",
      { class: "card stack tight helpers", "aria-label": "Help" },
      h("div", { class: "row" }, this.hint, this.words),
      fields,
    );
    session.on("position", () => {
      this.element.hidden =
        session.position?.result !== "open" || session.position.error !== undefined || session.previewing !== undefined;
      this.words.textContent = "What would the expert do?";
      for (const field of fields) field.hidden = !session.playing;
      drawAdvice(board, "hint");
      this.wake();
    });
  }

  private async advise(): Promise<void> {
    const { position, game } = this.session;
    const advice = await api.get<Advice>(`/games/${game.id}/hint${query({ at: position?.at })}`);
    if (position !== this.session.position) return;
    this.words.textContent = `I would ${advice.text}.`;
    drawAdvice(this.board, "hint", advice);
  }

  /** The bot whose move it is, if the game is being played on. */
  private get mover(): string | undefined {
    const { position, playing } = this.session;
    return playing && position?.result === "open" && !position.error ? this.seats[position.seat]?.value : undefined;
  }

  private wake(): void {
    clearTimeout(this.timer);
    if (this.mover) this.timer = setTimeout(() => this.act().catch(showError), botPause);
  }

  private async act(): Promise<void> {
    const { position, game, atTable } = this.session;
    const bot = this.mover;
    // With real sticks, the people throw for the bot.
    if (!bot || !position || (atTable && position.choices.some((choice) => choice.dice))) return;
    const { action } = await api.get<{ action: string }>(
      `/games/${game.id}/bot-action${query({ at: position.at, bot })}`,
    );
    if (position !== this.session.position || bot !== this.mover) return;
    const at = position.resume;
    if (!(await this.session.edit(action ? { op: "play", at, text: action, draw: true } : { op: "end-turn", at })))
      this.wake();
  }
}
