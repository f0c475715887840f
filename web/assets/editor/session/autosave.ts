// Autosave. The server refuses a save that does not build on its newest revision, but keeps it in the history.

import { ApiError, api } from "../../lib/api";
import type { HistorySourceReply, Revision } from "../../lib/api-types";
import { t } from "../../lib/messages";
import { toast } from "../../lib/toast";
import { redraw } from "../../lib/view";
import { fromWire, toWire, type Version } from "../model/version";
import { isPassing } from "./check";
import { draft } from "./draft";
import { inspect, sourceOf } from "./inspection";
import { page } from "./page";
import { forgetUnsaved, keepUnsaved, leftUnsaved, type Unsaved } from "./unsaved";

export type SaveState = "saved" | "saving" | "offline" | "refused" | "stale";

const pause = 700;
const longestWait = 5000;
const retryAfter = 2000;

class Autosave {
  /** Why the last save was refused. */
  refusal = "";

  private trouble: "offline" | "refused" | undefined;
  private stale = false;
  private keptInBrowser = true;
  private base = 0;
  private sent: Version | undefined;
  private writer = crypto.getRandomValues(new Uint32Array(2)).join("-");
  private timer: number | undefined;
  private waitingSince: number | undefined;
  private queue: Promise<void> = Promise.resolve();

  constructor(private readonly scenario: string) {}

  get state(): SaveState {
    if (this.pending) return this.trouble ?? "saving";
    return this.stale ? "stale" : "saved";
  }

  get isStale(): boolean {
    return this.stale;
  }

  get offlineAdvice(): string {
    return this.keptInBrowser
      ? t("Coil does not answer. Carry on: this browser keeps your changes, and saves them when Coil is back.")
      : t("Coil does not answer. Carry on, but keep this tab open: your changes are saved when Coil is back.");
  }

  get pending(): boolean {
    return draft.version !== this.sent;
  }

  /** Hands in what closed tabs left unsaved, then opens the newest revision. */
  async open(): Promise<void> {
    const refused: Unsaved[] = [];
    for (const work of leftUnsaved(this.scenario)) {
      if (!(await this.handIn(work))) refused.push(work);
    }
    draft.open(await this.fetchNewest());
    draft.onChange(() => this.saveSoon());
    for (const work of refused) {
      draft.replace(t("recovering unsaved work"), fromWire(work));
      if (this.keepInBrowser()) forgetUnsaved(this.scenario, work.writer);
    }
  }

  /** Resolves once the server has answered for the present version, or failed to. */
  saveNow(): Promise<void> {
    clearTimeout(this.timer);
    this.waitingSince = undefined;
    this.keptInBrowser = this.keepInBrowser();
    this.queue = this.queue.then(() => this.save()).finally(redraw);
    return this.queue;
  }

  /** Reports whether nothing would be lost if the tab closed now. */
  keepInBrowser(): boolean {
    if (!this.pending) return true;
    return keepUnsaved(this.scenario, {
      ...toWire(draft.version),
      base: this.base,
      writer: this.writer,
      at: Date.now(),
    });
  }

  /** Saves, and finds out whether the server's current version is this tab's, even if nothing was changed here. */
  async synchronise(): Promise<SaveState> {
    do await this.saveNow();
    while (this.state === "saving");
    if (this.state !== "saved") return this.state;
    try {
      const { revision } = await api.get<HistorySourceReply>(`/scenarios/${this.scenario}/revisions/current`);
      // A save of this tab may have overtaken the question.
      if (!this.pending) this.stale ||= revision > this.base;
    } catch (error) {
      if (isPassing(error)) return "offline";
      throw error;
    }
    redraw();
    return this.pending ? this.synchronise() : this.state;
  }

  /** Settles a clash by saving this tab's version on top of the other. */
  async keepMine(): Promise<void> {
    await this.queue;
    await this.fetchNewest();
    this.sent = undefined;
    await this.saveNow();
  }

  /** Settles a clash by carrying on from the other version. */
  async takeTheirs(): Promise<void> {
    await this.saveNow();
    draft.replace(t("loading the other version"), await this.fetchNewest());
  }

  private saveSoon(): void {
    this.waitingSince ??= Date.now();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.saveNow(), Math.min(pause, this.waitingSince + longestWait - Date.now()));
  }

  private async save(): Promise<void> {
    const { version } = draft;
    try {
      if (this.pending) await this.send(version);
      this.trouble = undefined;
      if (!this.pending) forgetUnsaved(this.scenario, this.writer);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.trouble = isPassing(error) ? "offline" : "refused";
      this.refusal = error.message;
      // The server may have stored it all the same, so even a return to the last version must be sent.
      this.sent = undefined;
      if (isPassing(error)) this.timer = setTimeout(() => this.saveNow(), retryAfter);
    }
  }

  private async send(version: Version): Promise<void> {
    const revision = await this.post(version, this.base, this.writer);
    this.stale = revision === undefined;
    this.base = revision ?? this.base;
    this.sent = version;
  }

  /** Returns the new revision, or nothing if the save was stale and only went into the history. */
  private async post(version: Version, base: number, writer: string): Promise<number | undefined> {
    const save = { base, writer, source: await sourceOf(version) };
    try {
      return (await api.post<Revision>(`/scenarios/${this.scenario}/revisions`, save)).revision;
    } catch (error) {
      if (error instanceof ApiError && "kept" in error.body) return undefined;
      throw error;
    }
  }

  private async handIn(work: Unsaved): Promise<boolean> {
    try {
      const revision = await this.post(fromWire(work), work.base, work.writer);
      forgetUnsaved(this.scenario, work.writer);
      if (revision !== undefined) toast(t("Your last changes had not reached Coil. They are saved now."));
      else toast(t("A closed tab had changes to an older version. They are kept under History."), { tone: "bad" });
      return true;
    } catch (error) {
      if (error instanceof ApiError && !isPassing(error)) return false;
      throw error;
    }
  }

  private async fetchNewest(): Promise<Version> {
    const { revision, source } = await api.get<HistorySourceReply>(`/scenarios/${this.scenario}/revisions/current`);
    const version = { source, edited: false };
    await inspect(version);
    this.base = revision;
    this.sent = version;
    this.stale = false;
    return version;
  }
}

export const autosave = new Autosave(page.scenario);
