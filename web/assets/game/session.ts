import { ApiError, api, isAborted, query } from "../lib/api";
import type { GamesEdit, GamesEdited, GamesSetting } from "../lib/api-types";
import { find } from "../lib/page";
import { showError, toast } from "../lib/toast";
import { redraw } from "../lib/view";
import { phone } from "./screen";
import { type Stop, Stops, wayTo } from "./stops";
import type { Game, Position } from "./types";

export type Edit = Partial<GamesEdit> & Pick<GamesEdit, "op">;

/** "game" follows every change of the record, and "position" every change of what the board shows. */
type Topic = "game" | "position";

interface Showing {
  branching: boolean;
  isNews?: boolean;
  /** Takes over a changed game. */
  adopt?: () => void;
  /** Makes a failure the caller's, who tries again. */
  mustShow?: boolean;
}

/** On a phone the witch's track is one row, of which the part around him shows. */
const trackColumns = () => (phone.matches ? 1000 : 26);

/** The game on the page and the step that is showing. All that the page does goes through here. */
export class Session {
  stops: Stops;
  /** The step that is showing. */
  at: string;
  position?: Position;
  /** The story of a position that is not in the record: the one at the text pane's cursor. */
  previewing?: string;
  hindsight: boolean;
  /** The stops that were passed on the way forward to this one, with itself. */
  passed: Stop[] = [];
  /** True if the step that is showing has just been played, here or on another device. */
  isNews = false;
  /** False while Coil cannot be reached. */
  isLinked = true;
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
    // Another layout needs another track, once the window has come to rest.
    let columns = trackColumns();
    const refit = () => {
      if (columns === trackColumns() || this.previewing !== undefined) return;
      columns = trackColumns();
      this.go(this.loading?.at ?? this.at, this.branching);
    };
    phone.addEventListener("change", () => setTimeout(refit, 300));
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

  /** Whether the record may be rewritten here, and not only played on. */
  get editable(): boolean {
    return this.changeable && !this.game.guest && !this.game.veiled;
  }

  /** True when the players enter what real dice and tokens showed. */
  get atTable(): boolean {
    return this.game.dice === "table";
  }

  /** Whether the game goes on from here: at the end of a line, at a mistake, or on request. */
  get playing(): boolean {
    if (!this.changeable || this.previewing !== undefined || this.position?.at !== this.at) return false;
    if (!this.editable) return !this.stop.next && !this.stop.isSide && !this.position.error;
    return this.branching || !this.stop.next || this.position.error?.at === this.at;
  }

  get viewQuery(): string {
    return query({ hindsight: this.hindsight || undefined, columns: trackColumns() });
  }

  on(topic: Topic, listener: () => void): void {
    this.listeners[topic].push(listener);
  }

  tell(topic: Topic): void {
    for (const listener of this.listeners[topic]) listener();
    redraw();
  }

  /** Changes who rolls or who sits where, for every screen. */
  async arrange(change: GamesSetting): Promise<void> {
    await api.patch(`/games/${this.game.id}/table`, change);
    await this.catchUp();
  }

  async showHindsight(shown = true): Promise<void> {
    if (shown === this.hindsight) return;
    this.hindsight = shown;
    await this.go(this.loading?.at ?? this.at, this.branching);
  }

  /** Shows a step. A later call overtakes an earlier one, and after a failure the page stays where it was. */
  go(at: string, branching = false): Promise<void> {
    return this.show(at, { branching });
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

  /** Fetches the game as it is now, unless it has a stamp that is known. An edit under way comes first. */
  async catchUp(stamp?: string): Promise<void> {
    while (this.editing) await this.editing;
    if (stamp !== this.game.stamp) await this.refresh();
  }

  /** Whoever was at the game's end is taken along, and whoever looks at an earlier step stays there. */
  private async refresh(): Promise<void> {
    const known = this.game;
    const game = await api.get<Game>(`/games/${known.id}`);
    // An edit of our own has come in between, and may be the newer.
    if (known !== this.game) return this.refresh();
    if (game.stamp === known.stamp) return;
    const [stops, { wanted }] = [new Stops(game.moves), this];
    const stays = (wanted.next || wanted.isSide) && stops.has(wanted.at);
    const adopt = () => {
      [this.game, this.stops] = [game, stops];
    };
    const at = stays ? (this.loading?.at ?? this.at) : game.last;
    const isNews = !stays && game.version > this.game.version;
    await this.show(at, { branching: Boolean(stays) && this.branching, isNews, adopt, mustShow: true });
  }

  link(withStep = true): string {
    return location.pathname + query({ at: withStep ? this.at : undefined, hindsight: this.hindsight || undefined });
  }

  private async send(edit: Edit): Promise<void> {
    const body: GamesEdit = { version: this.game.version, at: this.at, changes_only: true, ...edit };
    const answer = await api.post<GamesEdited>(`/games/${this.game.id}/edits`, body).catch(async (error: unknown) => {
      if (error instanceof ApiError && error.status === 409) await this.refresh();
      throw error;
    });
    const { game, changed = { from: 0, total: game.moves.length } } = answer;
    const isPlay = edit.op === "play" || edit.op === "end-turn" || edit.op === "bot";
    const adopt = () => {
      this.stops.update(changed, game.moves);
      this.game = { ...game, moves: this.stops.moves };
    };
    await this.show(answer.at, { branching: isPlay && this.branching, isNews: isPlay, adopt });
    for (const warning of answer.warnings ?? []) toast(warning, { tone: "bad" });
  }

  /** A changed game is adopted together with its position, so that no view sees one without the other. */
  private async show(at: string, { branching, isNews = false, adopt, mustShow }: Showing): Promise<void> {
    this.loading?.request.abort();
    const loading = { at, request: new AbortController() };
    this.loading = loading;
    this.showBusy();
    const path = `/games/${this.game.id}/positions/${at}${this.viewQuery}`;
    const position = await api.get<Position>(path, { signal: loading.request.signal }).catch((error: unknown) => {
      if (!mustShow || isAborted(error)) return showError(error);
      this.loading = undefined;
      this.showBusy();
      throw error;
    });
    if (this.loading === loading) this.loading = undefined;
    const left = this.position && this.stop.at;
    adopt?.();
    if (position) {
      [this.at, this.position, this.branching, this.previewing] = [at, position, branching, undefined];
      // The same step shown anew is told as before.
      if (isNews || left !== this.stop.at) [this.passed, this.isNews] = [wayTo(this.stop, left), isNews];
      else this.passed = this.passed.map((stop) => this.stops.get(stop.at));
    }
    if (adopt) this.tell("game");
    if (position) this.tell("position");
    this.keepLink();
    redraw();
    this.showBusy();
  }

  /** Browsers limit how often an address may change, and a held arrow key would pass that. */
  private keepLink(): void {
    clearTimeout(this.linkTimer);
    // A game in play names no step, so that a reload finds its newest move.
    const { result, error, last } = this.game;
    const isInPlay = result === "open" && !error && this.at === last;
    this.linkTimer = setTimeout(() => history.replaceState(null, "", this.link(!isInPlay)), 120);
  }

  private showBusy(): void {
    const page = find(".game");
    page.toggleAttribute("data-busy", this.editing !== undefined || this.loading !== undefined);
    if (this.position) page.dataset.at = this.position.at;
  }
}
