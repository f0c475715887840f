import "./styles/frame.css";
import "./styles/controls.css";
import "./styles/board.css";
import "./styles/panels.css";
import "./styles/extras.css";
import { t } from "../lib/messages";
import { find } from "../lib/page";
import { showError, toast } from "../lib/toast";
import { chooseVariant } from "../lib/variant";
import { mount, redraw } from "../lib/view";
import { currentPanel, editor } from "./editor";
import { textAt } from "./model/json";
import { learnVocabularies } from "./model/vocabulary";
import { autosave } from "./session/autosave";
import { checkNow, checkSoon } from "./session/check";
import { draft } from "./session/draft";
import { guardLeaving } from "./session/leaving";
import { page } from "./session/page";
import { goTo, place } from "./session/place";
import { clearSpotlight } from "./ui/marks";

function shortcut(event: KeyboardEvent): boolean {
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
  if (!variant)
    toast(t("This scenario has no variant “{variant}”. You are editing the standard game.", wanted), { tone: "bad" });
  goTo({ variant: variant ?? "" });
}

/** The page's heading and tabs stand outside the editor, and follow it. */
function followDraft(): void {
  find("#scenario-title").textContent = textAt(draft.document, "title").trim() || t("Untitled");
  chooseVariant(draft.variant);
}

async function start(): Promise<void> {
  learnVocabularies(page.vocabularies);
  await autosave.open();
  openVariant();
  guardLeaving();
  draft.onChange(() => {
    clearSpotlight();
    checkSoon();
    followDraft();
  });
  addEventListener("focusout", ({ target }) => {
    if (target instanceof Element && target.matches("input, textarea")) draft.endGesture();
  });
  addEventListener("keydown", (event) => {
    if (shortcut(event)) event.preventDefault();
    redraw();
  });
  await checkNow();
  mount(find("#editor"), editor);
}

start().catch(showError);
