/** The record as text, with the board following the cursor. */

import { ApiError, api, isAborted } from "../lib/api";
import { fill, h } from "../lib/dom";
import { showError, toast } from "../lib/toast";
import type { Session } from "./session";
import type { Fault, Position } from "./types";

interface Preview {
  position: Position;
  story: string;
  error?: Fault;
}

const pause = 120;

export class TextPane {
  readonly element: HTMLElement;
  private readonly field = h("textarea", {
    id: "record-text",
    "aria-label": "The record",
    spellcheck: "false",
    autocapitalize: "off",
  });
  private readonly verdict = h("div", { id: "text-verdict", role: "status" });
  private readonly save = h(
    "button",
    { type: "button", class: "button primary", id: "save-text", onclick: () => this.store() },
    "Save",
  );
  private readonly revert = h(
    "button",
    { type: "button", class: "button quiet", onclick: () => this.load(true) },
    "Discard my typing",
  );
  private saved = "";
  private open = false;
  private timer?: number;
  private asking?: AbortController;
  private previewed?: string;

  constructor(private readonly session: Session) {
    this.element = h(
      "div",
      { class: "text-pane" },
      this.field,
      this.verdict,
      h("div", { class: "row" }, this.save, this.revert),
    );
    for (const type of ["input", "keyup", "click"]) this.field.addEventListener(type, () => this.follow());
    session.on("game", () => this.open && this.load(false));
    // Typing that is not saved yet outlives a closed tab.
    this.field.value = localStorage.getItem(this.key) ?? "";
  }

  private get key(): string {
    return `typing/${this.session.game.id}`;
  }

  get hasUnsaved(): boolean {
    return this.field.value !== this.saved;
  }

  async show(open: boolean): Promise<void> {
    this.open = open;
    clearTimeout(this.timer);
    this.asking?.abort();
    if (open) await this.load(false);
    else if (this.session.previewing !== undefined) await this.session.go(this.session.at);
  }

  private async load(discard: boolean): Promise<void> {
    const text = await api.text(`/games/${this.session.game.id}/export`).catch(showError);
    if (text === undefined) return;
    if (discard || !this.hasUnsaved) this.field.value = text;
    this.saved = text;
    this.showState();
    this.judge(this.hasUnsaved ? undefined : this.session.game.error);
    if (this.hasUnsaved || discard) this.follow();
  }

  private showState(): void {
    this.save.disabled = this.revert.disabled = !this.hasUnsaved;
    if (this.hasUnsaved) localStorage.setItem(this.key, this.field.value);
    else localStorage.removeItem(this.key);
  }

  private follow(): void {
    this.showState();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.preview(), pause);
  }

  private async preview(): Promise<void> {
    const { session, field } = this;
    const lines = field.value.slice(0, field.selectionStart).split("\n");
    const typing = { text: field.value, line: lines.length, column: [...(lines.at(-1) ?? "")].length + 1 };
    this.asking?.abort();
    this.asking = new AbortController();
    try {
      const path = `/games/${session.game.id}/preview${session.viewQuery}`;
      const { position, story, error } = await api.post<Preview>(path, typing, { signal: this.asking.signal });
      [session.position, session.previewing, this.previewed] = [position, story, position.at];
      session.tell("position");
      this.judge(error);
    } catch (error) {
      const fault = error instanceof ApiError ? (error.body.fault as Fault | undefined) : undefined;
      if (fault) this.judge(fault);
      else if (!isAborted(error)) fill(this.verdict, h("p", { class: "notice bad small" }, (error as Error).message));
    }
  }

  private judge(fault?: Fault): void {
    if (!fault) {
      fill(this.verdict, h("p", { class: "muted small" }, "Every action is legal. The board follows the cursor."));
      return;
    }
    const show = h(
      "button",
      { type: "button", class: "button small", onclick: () => this.select(fault) },
      `Line ${fault.line}`,
    );
    fill(this.verdict, h("p", { class: "notice bad small" }, show, " ", fault.message));
  }

  /** Selects the word at fault. Columns count characters, and a text field counts UTF-16 units. */
  select({ line, column }: Fault): void {
    const lines = this.field.value.split("\n");
    const before = [...lines.slice(0, line - 1), [...(lines[line - 1] ?? "")].slice(0, column - 1).join("")].join("\n");
    const word = this.field.value.slice(before.length).match(/^[^\s;,]*/)?.[0] ?? "";
    this.field.setSelectionRange(before.length, before.length + word.length);
    this.field.focus();
    this.follow();
  }

  private async store(): Promise<void> {
    clearTimeout(this.timer);
    this.asking?.abort();
    const text = this.field.value;
    if (!(await this.session.edit({ op: "text", text, at: this.previewed }).catch(showError))) return;
    await this.load(this.field.value === text);
    toast("The record is saved.");
  }
}
