import { ApiError, api, query } from "../lib/api";
import type { GamesEdit, GamesEdited } from "../lib/api-types";
import { find } from "../lib/page";
import { storage } from "../lib/storage";
import { showError, toast } from "../lib/toast";
import { redraw } from "../lib/view";
import { type Stop, Stops } from "./stops";
import type { Game, Position } from "./types";

export type Edit = Partial<GamesEdit> & Pick<GamesEdit, "op">;

/** "game" follows every change of the record, and "position" every change of what the board shows. */
type Topic = "game" | "position";

const phone = matchMedia("(max-width: 40rem)");

/** The game on the page and the step that is showing. All that the page does goes through here. */
export class Session {
  stops: Stops;
  /** The step that is showing. */
  at: string;
  position?: Position;
  /** The story of a position that is not in the record: the one at the text pane's cursor. */
  previewing?: string;
  hindsight: boolean;
  /** True when the players enter what real dice and tokens showed. */
  atTable: boolean;
  /** True from "Try something else here" until the next step away. */
  branching = false;

  private readonly listeners: Record<Topic, (() => void)[]> = { game: [], position: [] };
  private loading?: { at: string; request: AbortController };
  private editing?: Promise<unknown>;
  private linkTimer?: number;

  constructor(
    public game: Game,
    /** Whether later steps give away what lies face down. */
    readonly hasSecrets: boolean,
  ) {
    const address = new URLSearchParams(location.search);
    this.stops = new Stops(game.moves);
    const linked = address.get("at") ?? "";
    const usual = game.error?.at ?? (game.result === "open" ? game.last : this.stops.first.at);
    this.at = this.stops.has(linked) ? linked : usual;
    this.hindsight = address.has("hindsight");
    this.atTable = (storage.get(`dice/${game.id}`) ?? address.get("dice")) === "table";
  }

  get stop(): Stop {
    return this.stops.get(this.at);
  }

  /** The stop that is showing or on its way, from which the next step is taken. */
  get wanted(): Stop {
    return this.stops.get(this.loading?.at ?? this.at);
  }

  get changeable(): boolean {
    return !this.game.trashed_at;
  }

  /** Whether the board takes actions: at the end of a line, at a mistake, or on request. */
  get playing(): boolean {
    if (!this.changeable || this.previewing !== undefined || this.position?.at !== this.at) return false;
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
    redraw();
  }

  useTable(atTable: boolean): void {
    this.atTable = atTable;
    storage.set(`dice/${this.game.id}`, atTable ? "table" : "coil");
    this.tell("position");
  }

  async showHindsight(shown = true): Promise<void> {
    if (shown === this.hindsight) return;
    this.hindsight = shown;
    await this.go(this.loading?.at ?? this.at, this.branching);
  }

  /** Shows a step. A later call overtakes an earlier one, and after a failure the page stays where it was. */
  go(at: string, branching = false): Promise<void> {
    return this.show(at, branching);
  }

  /** Saves a change at the current step, unless it names another, and shows the result. It is false while another is under way. */
  async edit(edit: Edit): Promise<boolean> {
    if (this.editing) return false;
    const sent = this.send(edit);
    this.editing = sent.catch(() => {});
    this.showBusy();
    try {
      await sent;
      return true;
    } finally {
      this.editing = undefined;
      this.showBusy();
    }
  }

  /** For what was typed: an edit that waits for its turn. */
  async save(edit: Edit): Promise<void> {
    while (!(await this.edit(edit))) await this.editing;
  }

  /** Fetches the game as it is now, after it was changed in another way than by an edit. */
  async catchUp(): Promise<void> {
    const game = await api.get<Game>(`/games/${this.game.id}`);
    const stops = new Stops(game.moves);
    await this.show(this.stop.next && stops.has(this.at) ? this.at : game.last, false, () => {
      [this.game, this.stops] = [game, stops];
    });
  }

  link(): string {
    return location.origin + location.pathname + query({ at: this.at, hindsight: this.hindsight || undefined });
  }

  private async send(edit: Edit): Promise<void> {
    const body: GamesEdit = { version: this.game.version, at: this.at, changes_only: true, ...edit };
    const answer = await api.post<GamesEdited>(`/games/${this.game.id}/edits`, body).catch(async (error: unknown) => {
      if (error instanceof ApiError && error.status === 409) await this.catchUp();
      throw error;
    });
    const { game, changed = { from: 0, total: game.moves.length } } = answer;
    const isPlay = edit.op === "play" || edit.op === "end-turn";
    await this.show(answer.at, isPlay && this.branching, () => {
      this.stops.update(changed, game.moves);
      this.game = { ...game, moves: this.stops.moves };
    });
    for (const warning of answer.warnings ?? []) toast(warning, { tone: "bad" });
  }

  /** A changed game is adopted together with its position, so that no view sees one without the other. */
  private async show(at: string, branching: boolean, adopt?: () => void): Promise<void> {
    this.loading?.request.abort();
    const loading = { at, request: new AbortController() };
    this.loading = loading;
    this.showBusy();
    const path = `/games/${this.game.id}/positions/${at}${this.viewQuery}`;
    const position = await api.get<Position>(path, { signal: loading.request.signal }).catch(showError);
    if (this.loading === loading) this.loading = undefined;
    if (position) [this.at, this.position, this.branching, this.previewing] = [at, position, branching, undefined];
    adopt?.();
    if (adopt) this.tell("game");
    if (position) this.tell("position");
    this.keepLink();
    redraw();
    this.showBusy();
  }

  /** Browsers limit how often an address may change, and a held arrow key would pass that. */
  private keepLink(): void {
    clearTimeout(this.linkTimer);
    this.linkTimer = setTimeout(() => history.replaceState(null, "", this.link()), 120);
  }

  private showBusy(): void {
    const page = find(".game");
    page.toggleAttribute("data-busy", this.editing !== undefined || this.loading !== undefined);
    if (this.position) page.dataset.at = this.position.at;
  }
}
