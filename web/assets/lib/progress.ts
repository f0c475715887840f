import { cancelJob, followJob, type Job } from "./jobs";
import { t } from "./messages";
import { h, redraw, type View } from "./view";

/** A bar with a button to cancel. It shows while it follows a job. */
export class JobBar {
  private job?: Job<unknown>;
  private words = "";

  constructor(private readonly label: string) {}

  get busy(): boolean {
    return this.job !== undefined;
  }

  view(): View {
    const { job } = this;
    return (
      job &&
      h(
        "div.row.job-bar",
        {},
        h("progress.grow", { max: 1, value: job.done / Math.max(job.total, 1), "aria-label": this.label }),
        h("span.muted.small", {}, this.words),
        h("button.button.small", { type: "button", onclick: () => cancelJob(job) }, t("Cancel")),
      )
    );
  }

  /** Resolves to the job's last state. show is given each one before a redraw, and may say how far it has come. */
  async follow<T>(job: Job<T>, show: (job: Job<T>) => string | undefined): Promise<Job<T>> {
    const say = (words: string) => {
      this.words = words;
      redraw();
    };
    const update = (latest: Job<T>) => {
      this.job = latest;
      const words = show(latest) ?? "";
      say(latest.state === "waiting" ? t("Waiting for other work to end") : words);
    };
    try {
      return await followJob(job, update, () => say(t("No answer. Trying again…")));
    } finally {
      this.job = undefined;
      redraw();
    }
  }
}
