import { ApiError, api, query } from "../lib/api";
import { find } from "../lib/dom";
import { showError } from "../lib/toast";
import { type Stop, Stops } from "./stops";
import type { Edit, Game, Position } from "./types";

/** "game" follows every change of the record, and "position" every change of what the board shows. */
type Topic = "game" | "position";

const phone = matchMedia("(max-width: 40rem)");

/** The game on the page and the step that is showing. All that the page does goes through here. */
export class Session {
  stops: Stops;
  /** The step that is showing or on its way. */
  at: string;
  position?: Position;
  /** The story of a position that is not in the record: the one at the text pane's cursor. */
  previewing?: string;
  hindsight = new URLSearchParams(location.search).has("hindsight");
  /** True when the players enter what real dice and tokens showed. */
  atTable: boolean;
  /** True from "Play from here" until the next step away. */
  branching = false;

  private readonly listeners: Record<Topic, (() => void)[]> = { game: [], position: [] };
  private loading?: AbortController;
  private editing = false;

  constructor(public game: Game) {
    this.stops = new Stops(game);
    const linked = new URLSearchParams(location.search).get("at") ?? "";
    const usual = game.error?.at ?? (game.result === "open" ? game.last : this.stops.first.at);
    this.at = this.stops.has(linked) ? linked : usual;
    this.atTable = localStorage.getItem(`dice/${game.id}`) === "table";
  }

  get stop(): Stop {
    return this.stops.get(this.at);
  }

  /** Whether the board takes actions: at the end of a line, at a mistake, or on request. */
  get playing(): boolean {
    if (this.previewing !== undefined || this.position?.at !== this.at) return false;
    return this.branching || !this.stop.next || this.position.error?.at === this.at;
  }

  get viewQuery(): string {
    return query({ hindsight: this.hindsight || undefined, columns: phone.matches ? 21 : 26 });
  }

  on(topic: Topic, listener: () => void): void {
    this.listeners[topic].push(listener);
  }

  tell(topic: Topic): void {
    for (const listener of this.listeners[topic]) listener();
  }

  useTable(atTable: boolean): void {
    this.atTable = atTable;
    localStorage.setItem(`dice/${this.game.id}`, atTable ? "table" : "coil");
    this.tell("position");
  }

  /** Shows a step. A later call overtakes an earlier one. */
  async go(at: string, branching = false): Promise<void> {
    this.loading?.abort();
    const loading = new AbortController();
    [this.loading, this.at] = [loading, at];
    this.showBusy();
    try {
      const path = `/games/${this.game.id}/positions/${at}${this.viewQuery}`;
      this.position = await api.get<Position>(path, { signal: loading.signal });
      [this.branching, this.previewing] = [branching, undefined];
      this.tell("position");
      this.keepLink();
    } catch (error) {
      showError(error);
    } finally {
      if (this.loading === loading) this.loading = undefined;
      this.showBusy();
    }
  }

  /** Saves a change at the current step, unless it names another, and shows the result. It is false while another is under way. */
  async edit(edit: Edit): Promise<boolean> {
    if (this.editing) return false;
    this.editing = true;
    this.showBusy();
    try {
      const body = { version: this.game.version, at: this.at, ...edit };
      const { game, at } = await api.post<{ game: Game; at: string }>(`/games/${this.game.id}/edits`, body);
      const isPlay = edit.op === "play" || edit.op === "end-turn";
      await this.adopt(game, at, isPlay && this.branching);
      return true;
    } catch (error) {
      if (error instanceof ApiError && error.status === 409) await this.catchUp();
      throw error;
    } finally {
      this.editing = false;
      this.showBusy();
    }
  }

  /** For buttons: an edit whose refusal is shown. */
  tryEdit(edit: Edit): void {
    this.edit(edit).catch(showError);
  }

  private async catchUp(): Promise<void> {
    const game = await api.get<Game>(`/games/${this.game.id}`);
    await this.adopt(game, this.stop.next && new Stops(game).has(this.at) ? this.at : game.last, false);
  }

  private async adopt(game: Game, at: string, branching: boolean): Promise<void> {
    [this.game, this.stops, this.at] = [game, new Stops(game), at];
    this.tell("game");
    await this.go(at, branching);
  }

  private linkTimer?: number;

  /** Browsers limit how often an address may change, and a held arrow key would pass that. */
  private keepLink(): void {
    clearTimeout(this.linkTimer);
    this.linkTimer = setTimeout(() => history.replaceState(null, "", this.link()), 120);
  }

  link(): string {
    return location.origin + location.pathname + query({ at: this.at, hindsight: this.hindsight || undefined });
  }

  private showBusy(): void {
    const page = find(".game");
    page.toggleAttribute("data-busy", this.editing || this.loading !== undefined);
    page.dataset.at = this.position?.at;
  }
}
