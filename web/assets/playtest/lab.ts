/** What the Playtest tab knows: the kept playtests, the one that shows, and the setting that is chosen in it. */

import { api, query } from "../lib/api";
import type {
  Playtest,
  PlaytestingListing,
  PlaytestingRunRequest,
  PlaytestingShown,
  PlaytestResult,
} from "../lib/api-types";
import { getPatiently, type Job } from "../lib/jobs";
import { t } from "../lib/messages";
import { JobBar } from "../lib/progress";
import { chooseVariant } from "../lib/variant";
import { redraw } from "../lib/view";
import { resultFor, variantOf } from "./choice";
import { page, scenarioPath } from "./page";

const pageSize = 6;

export function gamesPlayed({ done, total }: Job<unknown>): string | undefined {
  return total > 0
    ? t("{done, number} of {total, plural, one {# game} other {{total, number} games}}", done, total)
    : undefined;
}

export class Lab {
  listing?: PlaytestingListing;
  /** It has no id while it is being played. */
  shown?: PlaytestingShown;
  readonly bar = new JobBar(t("Games played"));
  private chosen = { variant: page.variant, stars: 1 };
  /** True from opening a kept playtest while another is being played, which then leaves it on the page. */
  private browsing = false;

  get variants() {
    return this.listing?.variants ?? [];
  }

  get chosenVariant() {
    return this.variants.find(({ key }) => key === this.chosen.variant);
  }

  /** The chosen setting's result, if the report has one. */
  get chosenResult(): PlaytestResult | undefined {
    return resultFor(this.shown?.report?.results ?? [], this.variants, this.chosen.variant, this.chosen.stars);
  }

  choose(result: PlaytestResult): void {
    const present = variantOf(result, this.variants);
    this.chosen = { variant: present?.key ?? result.variant, stars: result.stars };
    chooseVariant(present?.key ?? "");
  }

  async list(number = 1): Promise<PlaytestingListing> {
    const wanted = query({ page: number, size: pageSize, variant: this.chosen.variant });
    this.listing = await getPatiently<PlaytestingListing>(`${scenarioPath}/playtests${wanted}`);
    redraw();
    return this.listing;
  }

  async open(id: string): Promise<void> {
    this.browsing = true;
    this.shown = await getPatiently<PlaytestingShown>(`/playtests/${id}`);
    redraw();
  }

  /** Reads the kept playtest that shows again. */
  async reopen(): Promise<void> {
    if (this.shown?.id) await this.open(this.shown.id);
  }

  /** Shows the newest finished playtest of the present rules, or else the next best. */
  async openLatest(): Promise<void> {
    const { latest, items } = await this.list();
    const id = latest ?? items?.find(({ unfinished }) => !unfinished)?.id ?? items?.[0]?.id;
    if (id) await this.open(id);
    else this.shown = undefined;
  }

  /** Plays the scenario as it is now, which another tab may have changed. */
  async play(run: PlaytestingRunRequest): Promise<void> {
    const job = await api.post<Job<Playtest>>(`${scenarioPath}/playtests`, run);
    await Promise.all([this.list(), this.follow(job)]);
  }

  async follow(job: Job<Playtest>): Promise<void> {
    this.browsing = false;
    let kept = "";
    try {
      const last = await this.bar.follow(job, (latest) => {
        if (latest.result && !this.browsing) this.shown = { ...latest.result, id: "" };
        return gamesPlayed(latest);
      });
      kept = last.result?.id ?? "";
    } finally {
      // Half a report must not stay on the page when its job has failed or is gone.
      await (kept ? this.list().then(() => this.open(kept)) : this.openLatest());
      redraw();
    }
  }
}
