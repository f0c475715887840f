import { isAborted } from "../../lib/api";
import { redraw } from "../../lib/view";
import { isPassing } from "./check";

const retryAfter = 2000;

/**
 * Something that the server works out from the draft, such as a picture. A panel asks for it on
 * every redraw, and shows the last answer until the next one comes.
 */
export class Remote<Answer> {
  /** Why the last question got no answer. */
  failure = "";

  private answer: Answer | undefined;
  private answered: string | undefined;
  private asked: string | undefined;
  private call: AbortController | undefined;
  private timer: number | undefined;

  /** A question is sent once it has stood unchanged for the pause, in milliseconds. */
  constructor(
    private readonly ask: (question: string, signal: AbortSignal) => Promise<Answer>,
    private readonly pause = 0,
  ) {}

  get(question: string): Answer | undefined {
    if (question !== this.asked) {
      this.fetchAfter(this.asked === undefined ? 0 : this.pause, question);
      this.asked = question;
    }
    return this.answer;
  }

  /** Like get, but never the answer to an earlier question. */
  exact(question: string): Answer | undefined {
    const answer = this.get(question);
    return this.answered === question ? answer : undefined;
  }

  stop(): void {
    this.call?.abort();
    clearTimeout(this.timer);
    this.asked = this.answered = undefined;
  }

  private fetchAfter(delay: number, question: string): void {
    this.call?.abort();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.fetch(question), delay);
  }

  private async fetch(question: string): Promise<void> {
    this.call = new AbortController();
    try {
      this.answer = await this.ask(question, this.call.signal);
      this.answered = question;
      this.failure = "";
    } catch (error) {
      if (isAborted(error)) return;
      this.failure = error instanceof Error ? error.message : String(error);
      if (isPassing(error)) this.fetchAfter(retryAfter, question);
    }
    redraw();
  }
}
