import { isAborted } from "../../lib/api";
import { redraw } from "../ui/view";

/**
 * Something that the server works out from the draft, such as a picture. A panel asks for it on
 * every redraw, and shows the last answer until the next one comes.
 */
export class Remote<Question, Answer> {
  /** Why the last question got no answer. */
  failure = "";

  private answer: Answer | undefined;
  private asked: string | undefined;
  private call: AbortController | undefined;

  constructor(private readonly ask: (question: Question, signal: AbortSignal) => Promise<Answer>) {}

  get(question: Question): Answer | undefined {
    const asked = JSON.stringify(question);
    if (asked !== this.asked) {
      this.asked = asked;
      this.fetch(question);
    }
    return this.answer;
  }

  private async fetch(question: Question): Promise<void> {
    this.call?.abort();
    this.call = new AbortController();
    try {
      this.answer = await this.ask(question, this.call.signal);
      this.failure = "";
    } catch (error) {
      if (isAborted(error)) return;
      this.failure = error instanceof Error ? error.message : String(error);
    }
    redraw();
  }
}
