/** One chapter in the editor: its scenario, its story, and what follows each way that it can end. */

import type { CampaignChapterSpec, CampaignSpec, CampaignWay } from "../lib/api-types";
import { t } from "../lib/messages";
import { once } from "../lib/once";
import { toast } from "../lib/toast";
import { h, icon, type View } from "../lib/view";
import { changeEnding, moveChapter, removeChapter } from "./chapters";
import type { Draft } from "./draft";
import { type Option, selectField, textField } from "./fields";
import { pickScenario, thumbnail } from "./pick-scenario";

interface Outcome {
  name: string;
  label: string;
  /** What follows unless the designer chooses. */
  usual: string;
  way: CampaignWay | undefined;
  change: (chapter: CampaignChapterSpec, change: CampaignWay) => void;
}

export class ChapterCard {
  constructor(
    private readonly draft: Draft,
    private readonly chapter: CampaignChapterSpec,
    private readonly index: number,
  ) {}

  view(): View {
    const { chapter, draft, index } = this;
    const { scenario = "", playable = false, variants = [] } = draft.desk.chapters[chapter.key ?? ""] ?? {};
    const title = this.titleOf(chapter);
    return h(
      "li.card.stack",
      { key: chapter.key, id: `chapter-${index}` },
      h(
        "div.chapter-card",
        {},
        h("div.mat", { key: scenario }, thumbnail(scenario, playable)),
        h(
          "div.stack.tight",
          {},
          h(
            "div",
            {},
            h("p.kicker", {}, t("Chapter {number}", index + 1)),
            h("h3", {}, scenario ? h("a", { href: `/scenarios/${scenario}` }, title) : title),
          ),
          this.tools(),
        ),
      ),
      this.problems(),
      (variants.length > 0 || chapter.variant) &&
        selectField(draft, this.field("variant", t("Variant")), [
          ["", t("As the players choose")],
          ...variants.map(({ key, name }): Option => [key, name]),
        ]),
      textField(draft, this.field("story", t("Read aloud before it")), 2),
      this.outcomes().map((outcome) => this.outcome(outcome)),
    );
  }

  private titleOf({ key = "" }: CampaignChapterSpec): string {
    return this.draft.desk.chapters[key]?.title ?? key;
  }

  private edit(spec: CampaignSpec, change: (chapter: CampaignChapterSpec) => void): void {
    const chapter = spec.chapters[this.index];
    if (chapter) change(chapter);
  }

  private field(key: "variant" | "story", label: string) {
    const set = (spec: CampaignSpec, value: string) =>
      this.edit(spec, (chapter) => Object.assign(chapter, { [key]: value }));
    return { name: `chapters.${this.index}.${key}`, label, value: this.chapter[key], set };
  }

  private problems(): View {
    return this.draft.desk.problems
      .filter(({ path }) => path?.[0] === "chapters" && path[1] === String(this.index))
      .map(({ severity, message }) => h("p.notice.small", { class: severity === "error" ? "bad" : "warn" }, message));
  }

  private tools(): View {
    const { draft, index } = this;
    const tool = (picture: string, label: string, onclick: (event: MouseEvent) => unknown, disabled = false) =>
      h(
        "button.button.small.square",
        { type: "button", "aria-label": label, title: label, "data-tool": picture, disabled, onclick },
        icon(picture),
      );
    const move = (by: number) => () => draft.change((spec) => moveChapter(spec, index, by));
    const swap = async () => {
      const other = await pickScenario();
      if (other) draft.change((spec) => this.edit(spec, (c) => Object.assign(c, { scenario: other.id, variant: "" })));
    };
    const remove = () => {
      const undo = { label: t("Undo"), run: () => draft.travel("undo") };
      toast(t("“{title}” is no longer a chapter.", this.titleOf(this.chapter)), { action: undo });
      draft.change((spec) => removeChapter(spec, index));
    };
    return h(
      "div.row",
      {},
      tool("up", t("Earlier##in a campaign"), move(-1), index === 0),
      tool("down", t("Later##in a campaign"), move(1), index === draft.spec.chapters.length - 1),
      tool("rotate", t("Choose another scenario"), once(swap)),
      tool("trash", t("Take it out of the campaign"), once(remove)),
    );
  }

  private outcomes(): Outcome[] {
    const { chapter, draft, index } = this;
    const offered = draft.desk.chapters[chapter.key ?? ""]?.endings ?? [];
    // A way after an ending that the scenario has lost stays until it is emptied.
    const stray = (chapter.endings ?? []).filter(({ ending }) => !offered.some(({ key }) => key === ending));
    const endings = [...offered, ...stray.map(({ ending }) => ({ key: ending, name: ending }))];
    const plain = (name: "won" | "lost", label: string, usual: string): Outcome => ({
      name,
      label,
      usual,
      way: chapter[name],
      change: (edited, change) => Object.assign(edited, { [name]: { ...edited[name], ...change } }),
    });
    const isLast = index === draft.spec.chapters.length - 1;
    return [
      plain(
        "won",
        t("After a win"),
        isLast ? t("The story ends (no chapter is left)") : t("The next chapter in the list"),
      ),
      ...endings.map(
        ({ key, name }): Outcome => ({
          name: `endings.${key}`,
          label: t("After the ending “{name}”", name),
          usual: t("As after any win"),
          way: chapter.endings?.find(({ ending }) => ending === key),
          change: (edited, change) => changeEnding(edited, key, change),
        }),
      ),
      plain("lost", t("After a loss"), t("This chapter again")),
    ];
  }

  private outcome({ name, label, usual, way, change }: Outcome): View {
    const { draft, index } = this;
    const field = (key: keyof CampaignWay, text: string) => ({
      name: `chapters.${index}.${name}.${key}`,
      label: text,
      value: name === "lost" && key === "next" && way?.next === "again" ? "" : way?.[key],
      set: (spec: CampaignSpec, value: string) => this.edit(spec, (chapter) => change(chapter, { [key]: value })),
    });
    const chapters = draft.spec.chapters
      .map((other, i): Option => [other.key ?? "", t("Chapter {number}: {title}", i + 1, this.titleOf(other))])
      .filter(([key], i) => i !== index || key === way?.next);
    const again: Option[] = name === "lost" ? [] : [["again", t("This chapter again")]];
    return h(
      "fieldset.outcome",
      { key: name, "data-outcome": name },
      h("legend", {}, label),
      textField(draft, field("story", t("Read aloud")), 2),
      selectField(draft, field("next", t("Then")), [["", usual], ...chapters, ...again, ["end", t("The story ends")]]),
    );
  }
}
