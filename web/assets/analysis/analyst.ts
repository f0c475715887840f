/** The analysis that goes with what the page shows, and the job that makes one. */

import type { Session } from "../game/session";
import { lineThrough } from "../game/stops";
import { api, query } from "../lib/api";
import type { Analysis, AnalysisMistake, CoachingStanding } from "../lib/api-types";
import { getPatiently, type Job } from "../lib/jobs";
import { t } from "../lib/messages";
import { JobBar } from "../lib/progress";
import { showError } from "../lib/toast";
import { redraw } from "../lib/view";

export class Analyst {
  readonly bar = new JobBar(t("Analysing"));
  /** The mistake whose better line is being looked at. */
  studied?: AnalysisMistake;
  private analysis?: Analysis;
  /** The last step of the line that the analysis is of, and of the one that was last looked up. */
  private line = "start";
  private asked?: string;
  private indexes = new Map<string, number>();
  private readonly listeners: (() => void)[] = [];

  constructor(private readonly session: Session) {
    session.on("game", () => {
      this.asked = undefined;
      if (this.analysis) this.lookUp(session.stops.has(this.line) ? this.line : "start", true).catch(showError);
    });
    session.on("position", () => {
      if (this.index === undefined && this.asked !== this.lineOnBoard)
        this.lookUp(this.lineOnBoard, false).catch(showError);
      this.changed();
    });
  }

  /** An analysis gives away how a game goes on, so in Salamamba it waits for hindsight. */
  get veiled(): boolean {
    return this.analysis !== undefined && this.session.hasSecrets && !this.session.hindsight;
  }

  get shown(): Analysis | undefined {
    return this.veiled ? undefined : this.analysis;
  }

  /** The point of the step on the board, if that is in the analysed line. */
  get index(): number | undefined {
    return this.indexes.get(this.session.at);
  }

  /** The query that names the analysed line. */
  get lineQuery(): string {
    return query({ at: this.line });
  }

  private get lineOnBoard(): string {
    return lineThrough(this.session.stop).at(-1)?.at ?? "start";
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  unveil(): void {
    this.session.showHindsight();
  }

  /** Shows the position before a mistake, with the better line on it. */
  study(mistake: AnalysisMistake): void {
    this.studied = mistake;
    this.session.go(mistake.from);
  }

  /** Analyses the line on the board, or the analysed one again if the board is on that. */
  async run(effort: number, strength: number): Promise<void> {
    const line = this.index === undefined ? this.lineOnBoard : this.line;
    this.unveil();
    await this.follow(await api.post<Job<Analysis>>(`${this.path}${query({ at: line })}`, { effort, strength }), line);
  }

  get path(): string {
    return `/games/${this.session.game.id}/analysis`;
  }

  private async follow(job: Job<Analysis>, line: string): Promise<void> {
    const { version } = this.session.game;
    try {
      await this.bar.follow(job, ({ result }) => {
        // A noise of 1 says that nothing has been measured yet.
        if (result && result.points[0]?.noise !== 1 && version === this.session.game.version) this.adopt(result, line);
        else this.changed();
        return undefined;
      });
    } finally {
      // What is kept has the last word: the job may have been cancelled, or the game changed meanwhile.
      await this.lookUp(this.session.stops.has(line) ? line : "start", true);
    }
  }

  /** Fetches a line's analysis. If it has none, the one that shows stays, unless it is to be replaced. */
  private async lookUp(line: string, replace: boolean): Promise<void> {
    if (this.session.game.veiled) return;
    if (!replace) this.asked = line;
    const { version } = this.session.game;
    const { analysis, job } = await getPatiently<CoachingStanding>(`${this.path}${query({ at: line })}`);
    if (version !== this.session.game.version) return;
    if (analysis || replace) this.adopt(analysis, line);
    if (job && !this.bar.busy) await this.follow(job as Job<Analysis>, line);
  }

  private adopt(analysis: Analysis | undefined, line: string): void {
    [this.analysis, this.line] = [analysis, line];
    this.indexes = new Map(analysis?.points.map((point, index) => [point.at, index]));
    if (analysis) this.asked = undefined;
    this.studied = analysis?.mistakes.find((mistake) => mistake.at === this.studied?.at);
    this.changed();
  }

  private changed(): void {
    for (const listener of this.listeners) listener();
    redraw();
  }
}
