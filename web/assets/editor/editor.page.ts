import "./styles/frame.css";
import "./styles/controls.css";
import "./styles/board.css";
import "./styles/panels.css";
import { find } from "../lib/dom";
import { showError } from "../lib/toast";
import { currentPanel, editor } from "./editor";
import { textAt } from "./model/json";
import { Autosave } from "./session/autosave";
import { checkNow, checkSoon } from "./session/check";
import { draft } from "./session/draft";
import { guardLeaving } from "./session/leaving";
import { page } from "./session/page";
import { clearSpotlight } from "./ui/marks";
import { mount, redraw } from "./ui/view";

function shortcut(event: KeyboardEvent, autosave: Autosave): boolean {
  const key = event.key.toLowerCase();
  if (event.altKey || document.querySelector("dialog[open]")) return false;
  if (!event.ctrlKey && !event.metaKey) {
    const typing = (event.target as Element).matches("input, textarea, select");
    return !typing && currentPanel().shortcut?.(key) === true;
  }
  if (key === "y" || (key === "z" && event.shiftKey)) draft.redo();
  else if (key === "z") draft.undo();
  else if (key === "s") autosave.saveNow();
  else return false;
  return true;
}

async function start(): Promise<void> {
  const autosave = new Autosave(page.scenario);
  await autosave.open();
  guardLeaving(autosave);
  draft.onChange(() => {
    clearSpotlight();
    checkSoon();
    find("#scenario-title").textContent = textAt(draft.document, "title") || "Untitled";
  });
  addEventListener("focusout", ({ target }) => {
    if (target instanceof Element && target.matches("input, textarea")) draft.endGesture();
  });
  addEventListener("keydown", (event) => {
    if (shortcut(event, autosave)) event.preventDefault();
    redraw();
  });
  await checkNow();
  const root = find("#editor");
  root.replaceChildren();
  mount(root, () => editor(autosave));
}

start().catch(showError);
