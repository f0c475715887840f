/** The record as text, with the board following the cursor. */

import { ApiError, api, isAborted } from "../lib/api";
import type { GamesPreview } from "../lib/api-types";
import { confirmDialog } from "../lib/dialog";
import { t } from "../lib/messages";
import { once } from "../lib/once";
import { find } from "../lib/page";
import { messageOf, showError, toast } from "../lib/toast";
import { afterRedraw, h, redraw, type View } from "../lib/view";
import { button } from "./button";
import type { Session } from "./session";
import type { Tabs } from "./tabs";
import type { Fault } from "./types";
import { placeOf, Typing, wordAt } from "./typing";

const pause = 120;

/** What the server made of the text. Without a line, the fault is that it could not say. */
interface Verdict {
  fault?: Pick<Fault, "line" | "column" | "message">;
  warnings?: string[];
}

const field = () => find<HTMLTextAreaElement>("#record-text");

export class TextPane {
  readonly typing: Typing;
  private verdict?: Verdict;
  private isOpen = false;
  private loading = Promise.resolve();
  private timer?: number;
  private asking?: AbortController;
  private previewed?: string;

  constructor(
    private readonly session: Session,
    private readonly tabs: Tabs,
  ) {
    this.typing = new Typing(`typing/${session.game.id}`);
    tabs.add({ id: "text", label: t("Text"), content: () => this.view(), shown: (isOpen) => this.show(isOpen) });
    session.on("game", () => this.isOpen && this.load());
  }

  /** Shows the text with the word at fault selected. */
  async openAt(place: { line: number; column: number }): Promise<void> {
    this.tabs.select("text");
    await this.loading;
    afterRedraw(() => {
      field().setSelectionRange(...wordAt(this.typing.text, place));
      field().focus();
      this.follow();
    });
  }

  private show(isOpen: boolean): void {
    this.isOpen = isOpen;
    this.stopFollowing();
    if (isOpen) this.load();
    else if (this.session.previewing !== undefined) this.session.go(this.session.at);
  }

  private load(): void {
    const { id, version, error } = this.session.game;
    const take = (text: string) => {
      if (version !== this.session.game.version) return;
      this.typing.load({ version, text });
      this.verdict = this.typing.isUnsaved ? undefined : { fault: error };
      if (this.typing.isUnsaved) this.follow();
    };
    this.loading = api.text(`/games/${id}/export`).then(take, showError).finally(redraw);
  }

  private stopFollowing(): void {
    clearTimeout(this.timer);
    this.asking?.abort();
  }

  private follow(): void {
    clearTimeout(this.timer);
    if (this.isOpen && this.typing.isLoaded) this.timer = setTimeout(() => this.preview().finally(redraw), pause);
  }

  private async preview(): Promise<void> {
    const { session } = this;
    const { text } = this.typing;
    this.asking?.abort();
    this.asking = new AbortController();
    try {
      const [path, typed] = [
        `/games/${session.game.id}/preview${session.viewQuery}`,
        { text, ...placeOf(text, field().selectionStart) },
      ];
      const { position, story, error, warnings } = await api.post<GamesPreview>(path, typed, {
        signal: this.asking.signal,
      });
      [session.position, session.previewing, this.previewed] = [position, story, position.at];
      this.verdict = {
        fault: error,
        warnings: warnings?.filter((warning) => !session.game.warnings?.includes(warning)),
      };
      session.tell("position");
    } catch (error) {
      const fault = error instanceof ApiError ? (error.body.fault as Fault | undefined) : undefined;
      if (!isAborted(error)) this.verdict = { fault: fault ?? { line: 0, column: 0, message: messageOf(error) } };
    }
  }

  private discard(): void {
    this.typing.discard();
    this.verdict = { fault: this.session.game.error };
    this.follow();
  }

  private async save(): Promise<void> {
    const { session, typing } = this;
    const overwrite = {
      title: t("Replace the newer record?"),
      body: t("All that was played or changed since you began typing will be gone. Undo can bring it back."),
      confirm: t("Replace it"),
      danger: true,
    };
    const { version } = session.game;
    if (typing.isBehind(version) && !(await confirmDialog(overwrite))) return;
    this.stopFollowing();
    const { text } = typing;
    await session.save({ op: "text", text, at: this.previewed, version });
    await this.loading;
    // What was typed while the request was under way builds on what has just been saved.
    const latest = typing.isUnsaved ? typing.text : text;
    typing.discard();
    if (latest !== text) typing.type(latest);
    this.stopFollowing();
    this.verdict = { fault: session.game.error };
    toast(t("The record is saved."));
  }

  private verdictView(): View {
    const { fault, warnings = [] } = this.verdict ?? {};
    if (this.typing.isBehind(this.session.game.version)) {
      return h(
        "p.notice.warn.small",
        { id: "outdated" },
        t("The game has changed since you began typing here, and this text lacks those changes."),
      );
    }
    return [
      fault &&
        h(
          "p.notice.bad.small",
          {},
          fault.line > 0 && [button("fault", "small", () => this.openAt(fault), t("Line {line}", fault.line)), " "],
          fault.message,
        ),
      this.verdict && !fault && h("p.muted.small", {}, t("Every action is legal. The board follows the cursor.")),
      warnings.map((warning) => h("p.notice.warn.small", {}, warning)),
    ];
  }

  private view(): View {
    const { typing, session } = this;
    const follow = () => this.follow();
    const oninput = () => {
      typing.type(field().value);
      follow();
    };
    const isBehind = typing.isBehind(session.game.version);
    const [save, discard] = [once(() => this.save()), () => this.discard()];
    return h(
      "div.text-pane",
      {},
      h("textarea", {
        id: "record-text",
        "aria-label": t("The record"),
        spellcheck: "false",
        autocapitalize: "off",
        readonly: !typing.isLoaded || !session.editable,
        value: typing.text,
        oninput,
        onkeyup: follow,
        onclick: follow,
      }),
      h("div.stack.tight", { id: "text-verdict", role: "status" }, this.verdictView()),
      h(
        "div.row",
        {},
        button("save", isBehind ? "" : "primary", save, isBehind ? t("Save it anyway") : t("Save"), {
          id: "save-text",
          disabled: !typing.isUnsaved || !session.editable,
        }),
        button("discard", isBehind ? "primary" : "quiet", discard, t("Discard my typing"), {
          disabled: !typing.isUnsaved,
        }),
      ),
    );
  }
}
