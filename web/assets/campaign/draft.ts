/** The campaign as it is being edited: every change can be undone, and is saved a moment later. */

import { History } from "../editor/model/history";
import { ApiError, api } from "../lib/api";
import type { CampaignSpec, CampaignsDesk, CampaignsSaveRequest } from "../lib/api-types";
import { storage } from "../lib/storage";
import { messageOf } from "../lib/toast";
import { redraw } from "../lib/view";

const [saveAfter, retryAfter] = [500, 3000];

export class Draft {
  /** Why the present version is not saved: another tab was faster, Coil is away, or it refused. */
  trouble?: { kind: "stale" | "offline" | "refused"; says: string; current?: number };
  readonly history: History<CampaignSpec, undefined>;

  private saved: CampaignSpec;
  private base: number;
  private writer = String(crypto.getRandomValues(new Uint32Array(2)));
  private saving?: Promise<void>;
  private timer?: number;

  /** desk is what the server said of the version that was saved last. */
  constructor(public desk: CampaignsDesk) {
    [this.saved, this.base] = [desk.campaign, desk.revision];
    this.history = new History(desk.campaign);
    const [left] = storage.entries(this.prefix);
    if (left) this.takeUp(...left);
  }

  get spec(): CampaignSpec {
    return this.history.present;
  }

  get isSaved(): boolean {
    return this.spec === this.saved;
  }

  /** Changes in a row with the same gesture, such as typing in one field, are undone as one. */
  change(edit: (spec: CampaignSpec) => void, gesture?: string): void {
    const next: CampaignSpec = JSON.parse(JSON.stringify(this.spec));
    edit(next);
    this.history.record(next, "edit", undefined, gesture);
    this.saveIn(gesture ? saveAfter : 0);
  }

  travel(way: "undo" | "redo"): void {
    this.history[way]();
    this.saveIn(0);
  }

  /** Resolves once the present version is saved, or in trouble. */
  async save(): Promise<void> {
    clearTimeout(this.timer);
    while (this.saving) await this.saving;
    if (this.isSaved || this.trouble?.kind === "stale") return;
    this.saving = this.send();
    await this.saving;
    this.saving = undefined;
    redraw();
    if (this.trouble?.kind === "offline") this.saveIn(retryAfter);
    else if (!this.trouble) await this.save();
  }

  keepMine(): Promise<void> {
    [this.base, this.trouble] = [this.trouble?.current ?? this.base, undefined];
    return this.save();
  }

  /** Takes what another tab has saved, and hears what has become of the chapters. Work that is not saved goes first. */
  async catchUp(dropMine = false): Promise<void> {
    const before = this.spec;
    if (!this.isSaved && !dropMine) return;
    const desk = await api.get<CampaignsDesk>(`/campaigns/${this.desk.id}/revisions/current`);
    if (this.spec !== before) return;
    if (desk.revision !== this.base || dropMine) this.history.record(desk.campaign, "edit", undefined);
    [this.desk, this.saved, this.base, this.trouble] = [desk, this.spec, desk.revision, undefined];
    this.keepInBrowser();
    redraw();
  }

  /** Work that the server has not confirmed outlives a closed tab. Reports whether nothing can be lost. */
  keepInBrowser(): boolean {
    const key = this.prefix + this.writer;
    if (!this.isSaved && this.trouble?.kind !== "stale") return storage.set(key, JSON.stringify(this.request));
    storage.remove(key);
    return true;
  }

  private get prefix(): string {
    return `coil.unsaved-campaign.${this.desk.id}.`;
  }

  private get request(): CampaignsSaveRequest {
    return { base: this.base, writer: this.writer, campaign: this.spec };
  }

  private takeUp(key: string, text: string): void {
    const { base, campaign }: CampaignsSaveRequest = JSON.parse(text);
    [this.base, this.writer] = [base, key.slice(this.prefix.length)];
    this.history.record(campaign, "edit", undefined);
    this.saveIn(0);
  }

  private saveIn(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), delay);
    if (this.isSaved && this.trouble?.kind !== "stale") this.trouble = undefined;
  }

  private async send(): Promise<void> {
    const sent = this.request;
    try {
      this.desk = await api.post<CampaignsDesk>(`/campaigns/${this.desk.id}/revisions`, sent);
      [this.saved, this.base, this.trouble] = [sent.campaign, this.desk.revision, undefined];
    } catch (error) {
      const { status, body } = error instanceof ApiError ? error : { status: 0, body: undefined };
      const kind = status === 409 ? "stale" : status === 0 || status >= 500 ? "offline" : "refused";
      this.trouble = { kind, says: messageOf(error), current: Number(body?.current) };
    }
    this.keepInBrowser();
  }
}
