import { ApiError, api } from "../lib/api";
import type {
  InventingCandidate,
  InventingChoices,
  InventingRequest,
  InventingResult,
  InventWish,
  Scenario,
} from "../lib/api-types";
import { cancelJob, getPatiently, type Job } from "../lib/jobs";
import { t } from "../lib/messages";
import { navigate } from "../lib/page";
import { JobBar } from "../lib/progress";
import { storage } from "../lib/storage";
import { afterRedraw, redraw } from "../lib/view";
import { type Form, usualForm, wishOf } from "./wish";

export type Part = "board" | "rules" | "story";

/** One of the places on the page. Its request gives the same chapter again, in any language. */
export interface Card {
  wish: InventWish;
  number: number;
  chapter?: InventingCandidate;
  /** What it was asked for in. */
  language: string;
  locks: Part[];
  /** The scenario that it was kept as. */
  keptAs?: string;
}

interface Saved {
  form: Form;
  cards: Card[];
  /** The job that fills the cards, from the one at an index on. */
  job?: { id: string; from: number };
}

const storageKey = "coil.invent";
const cardsAtOnce = 3;
const language = document.documentElement.lang;

function load(): Saved {
  try {
    const { form, cards = [], job } = JSON.parse(storage.get(storageKey) ?? "{}") as Partial<Saved>;
    return { form: { ...usualForm(), ...form }, cards, ...(job && { job }) };
  } catch {
    return { form: usualForm(), cards: [] };
  }
}

/** The wish and its chapters, which outlive a reload. */
export class Session {
  private readonly saved = load();
  readonly bar = new JobBar(t("Inventing"));
  /** A board that the bots are trying. */
  sketch = "";
  /** Whether the empty cards are still to be filled. */
  working = false;
  private following: Promise<unknown> = Promise.resolve();

  constructor(private readonly choices: InventingChoices) {}

  get form(): Form {
    return this.saved.form;
  }

  get cards(): Card[] {
    return this.saved.cards.filter((card) => card.chapter || this.working);
  }

  save(): void {
    storage.set(storageKey, JSON.stringify(this.saved));
  }

  change(changes: Partial<Form>): void {
    Object.assign(this.form, changes);
    this.save();
  }

  invent(): Promise<void> {
    const [seed = 1] = crypto.getRandomValues(new Uint32Array(1));
    return this.begin([], wishOf(this.form, this.choices, seed), 0);
  }

  /** Leaves a chapter in the first place, and fills the others with its like. The form's length and difficulty count. */
  takeAfter(card: Card, keep: Part[]): Promise<void> {
    const { minutes, win, game } = this.form;
    const now = game === card.wish.game && { minutes, ...(game !== "serpent" && { win }) };
    const wish = { ...card.wish, ...now, keep, ...(card.chapter && { like: card.chapter.recipe }) };
    return this.begin([card], wish, 1 + Math.max(...this.saved.cards.map(({ number }) => number)));
  }

  async keep(card: Card): Promise<void> {
    const added = await api.upload<Scenario>("/scenarios", card.chapter?.source ?? "", "application/yaml");
    card.keptAs = added.id;
    this.save();
    await this.stop();
    await navigate(`/scenarios/${added.id}`);
  }

  /** Follows the job that was under way, and then has the chapters told anew if the reader's language has changed. */
  async resume(): Promise<void> {
    const { job, cards } = this.saved;
    if (job) {
      this.working = true;
      redraw();
      await this.follow(getPatiently(`/jobs/${job.id}`), job.from);
    }
    for (const [index, card] of cards.entries()) {
      if (this.saved.cards !== cards || !card.chapter || card.language === language || card.keptAs) continue;
      if (!(await this.follow(this.ask({ wish: card.wish, first: card.number, count: 1 }), index))) return;
    }
  }

  private async begin(staying: Card[], wish: InventWish, first: number): Promise<void> {
    await this.stop();
    const count = cardsAtOnce - staying.length;
    const started = await this.ask({ wish, first, count });
    const empty = Array.from({ length: count }, (_, i): Card => ({ wish, number: first + i, language, locks: [] }));
    this.saved.cards = [...staying, ...empty];
    this.working = true;
    afterRedraw(() => document.querySelector<HTMLElement>("#candidates h2")?.focus({ preventScroll: true }));
    afterRedraw(() => document.querySelector("#candidates")?.scrollIntoView({ behavior: "smooth" }));
    await this.follow(Promise.resolve(started), staying.length);
  }

  private async stop(): Promise<void> {
    if (this.saved.job) await cancelJob(this.saved.job).catch(() => {}); // it may be long gone
    await this.following;
  }

  private ask(request: InventingRequest): Promise<Job<InventingResult>> {
    return api.post("/inventions", request);
  }

  /** Resolves to whether the job came to its end. */
  private follow(started: Promise<Job<InventingResult>>, from: number): Promise<boolean> {
    const run = async () => {
      try {
        const job = await started;
        this.saved.job = { id: job.id, from };
        this.save();
        return (await this.bar.follow(job, (latest) => this.show(latest, from))).state === "finished";
      } catch (error) {
        // After a restart the server has forgotten the job, and the chapters so far remain.
        if (error instanceof ApiError && error.status === 404) return false;
        throw error;
      } finally {
        delete this.saved.job;
        this.working = false;
        this.sketch = "";
        this.save();
        redraw();
      }
    };
    const running = run();
    this.following = running.catch(() => {});
    return running;
  }

  private show({ result }: Job<InventingResult>, from: number): string {
    this.sketch = result?.sketch ?? "";
    for (const [i, chapter] of result?.candidates.entries() ?? []) {
      const card = this.saved.cards[from + i];
      if (card && card.chapter?.source !== chapter.source) {
        Object.assign(card, { chapter }, card.chapter && { language });
        this.save();
      }
    }
    return t("The bots are playing");
  }
}
