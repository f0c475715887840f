import "./styles/frame.css";
import "./styles/controls.css";
import "./styles/board.css";
import "./styles/panels.css";
import { query } from "../lib/api";
import { find } from "../lib/dom";
import { showError, toast } from "../lib/toast";
import { currentPanel, editor } from "./editor";
import { textAt } from "./model/json";
import { Autosave } from "./session/autosave";
import { checkNow, checkSoon } from "./session/check";
import { draft } from "./session/draft";
import { guardLeaving } from "./session/leaving";
import { page } from "./session/page";
import { goTo, place } from "./session/place";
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

/** An address may spell a variant's key in any letter case, or name one that is gone. */
function openVariant(): void {
  const wanted = place.variant;
  const variant = draft.variants.find((key) => key.toLowerCase() === wanted.toLowerCase());
  if (wanted === "" || !draft.version.document) return;
  if (!variant) toast(`This scenario has no variant “${wanted}”. You are editing the standard game.`, { tone: "bad" });
  goTo({ variant: variant ?? "" });
}

/** The page's head stands outside the editor, and follows its title and variant. */
function updateHead(): void {
  const [heading, title] = [find("#scenario-title"), textAt(draft.document, "title").trim() || "Untitled"];
  if (draft.version.document && heading.textContent !== title) heading.textContent = title;
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".scenario-head .tabs a")) {
    const search = query({ variant: draft.variant });
    if (link.search !== search) link.search = search;
  }
}

async function start(): Promise<void> {
  const autosave = new Autosave(page.scenario);
  await autosave.open();
  openVariant();
  guardLeaving(autosave);
  draft.onChange(() => {
    clearSpotlight();
    checkSoon();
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
  mount(root, () => {
    updateHead();
    return editor(autosave);
  });
}

start().catch(showError);
