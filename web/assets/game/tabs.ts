import { find, h } from "../lib/dom";

interface Tab {
  button: HTMLElement;
  panel: HTMLElement;
  shown?: (isShown: boolean) => unknown;
}

/** The tabs beside the board. */
export class Tabs {
  private readonly tabs = new Map<string, Tab>();

  add(label: string, content: HTMLElement, shown?: Tab["shown"]): void {
    const id = `tab-${label.toLowerCase()}`;
    const onkeydown = ({ key }: KeyboardEvent) => {
      const labels = [...this.tabs.keys()];
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const next = step && labels.at((labels.indexOf(label) + step) % labels.length);
      if (next) this.select(next)?.focus();
    };
    const button = h(
      "button",
      { type: "button", role: "tab", id, onclick: () => this.select(label), onkeydown },
      label,
    );
    const panel = h("div", { role: "tabpanel", "aria-labelledby": id }, content);
    find("#tabs").append(button);
    find(".game-notes").append(panel);
    this.tabs.set(label, { button, panel, shown });
    this.mark({ button, panel }, this.tabs.size === 1);
  }

  select(label: string): HTMLElement | undefined {
    for (const [name, tab] of this.tabs) {
      if (tab.panel.hidden !== (name === label)) continue;
      this.mark(tab, name === label);
      tab.shown?.(name === label);
    }
    return this.tabs.get(label)?.button;
  }

  private mark({ button, panel }: Tab, selected: boolean): void {
    button.setAttribute("aria-selected", String(selected));
    button.tabIndex = selected ? 0 : -1;
    panel.hidden = !selected;
  }
}
