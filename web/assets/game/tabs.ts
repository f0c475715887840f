import { find } from "../lib/page";
import { afterRedraw, h, redraw, type View } from "../lib/view";

interface Tab {
  id: string;
  label: string;
  content: () => View;
  shown?: (isShown: boolean) => unknown;
}

/** The tabs beside the board. */
export class Tabs {
  private readonly tabs: Tab[] = [];
  private selected?: Tab;

  add(tab: Tab): void {
    this.tabs.push(tab);
    this.selected ??= tab;
    redraw();
  }

  select(id: string, focus = false): void {
    const [before, tab] = [this.selected, this.tabs.find((other) => other.id === id)];
    if (focus) afterRedraw(() => find(`#tab-${id}`).focus({ preventScroll: true }));
    if (tab === before) return;
    this.selected = tab;
    before?.shown?.(false);
    tab?.shown?.(true);
    redraw();
  }

  view(): View {
    const panel = ({ id, content }: Tab) =>
      h("div", { role: "tabpanel", "aria-labelledby": `tab-${id}`, hidden: id !== this.selected?.id }, content());
    return [
      h(
        "div.tabs",
        { id: "tabs", role: "tablist" },
        this.tabs.map((tab, index) => this.button(tab, index)),
      ),
      this.tabs.map(panel),
    ];
  }

  private button({ id, label }: Tab, index: number): View {
    const onkeydown = ({ key }: KeyboardEvent) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const next = step && this.tabs.at((index + step) % this.tabs.length);
      if (next) this.select(next.id, true);
    };
    const selected = id === this.selected?.id;
    const props = {
      type: "button",
      role: "tab",
      id: `tab-${id}`,
      "aria-selected": selected,
      tabindex: selected ? 0 : -1,
    };
    return h("button", { ...props, onclick: () => this.select(id), onkeydown }, label);
  }
}
