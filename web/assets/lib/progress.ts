import { h } from "./dom";
import { cancelJob, followJob, type Job } from "./jobs";
import { showError } from "./toast";

/** A bar with a button to cancel. It shows while it follows a job. */
export class JobBar {
  readonly element: HTMLElement;
  private readonly bar: HTMLProgressElement;
  private readonly words = h("span", { class: "muted small" });
  private job?: Job<unknown>;

  constructor(label: string) {
    const cancel = () => this.job && cancelJob(this.job).catch(showError);
    this.bar = h("progress", { class: "grow", max: 1, "aria-label": label });
    const button = h("button", { type: "button", class: "button small", onclick: cancel }, "Cancel");
    this.element = h("div", { class: "row job-bar", hidden: true }, this.bar, this.words, button);
  }

  get busy(): boolean {
    return this.job !== undefined;
  }

  /** Resolves to the job's last state. show is given each one, and may say how far it has come. */
  async follow<T>(job: Job<T>, show: (job: Job<T>) => string | undefined): Promise<Job<T>> {
    [this.job, this.element.hidden] = [job, false];
    try {
      return await followJob(job, (latest) => {
        this.bar.value = latest.done / Math.max(latest.total, 1);
        const words = show(latest);
        this.words.textContent = latest.state === "waiting" ? "Waiting for other work to end" : (words ?? "");
      });
    } finally {
      [this.job, this.element.hidden] = [undefined, true];
    }
  }
}
