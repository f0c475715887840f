import "./editor.css";
import type { CampaignsDesk } from "../lib/api-types";
import { confirmDialog } from "../lib/dialog";
import { t } from "../lib/messages";
import { find, navigate, pageData } from "../lib/page";
import { mount, redraw } from "../lib/view";
import { Draft } from "./draft";
import { editorView } from "./editor";

/** The next page must show what the editor showed, or the designer must know why it does not. */
async function leave(draft: Draft, address: string): Promise<void> {
  await draft.save();
  const question = {
    title: t("This version was not saved"),
    body: t("{reason} Other pages will show the last version that was saved.", draft.trouble?.says ?? ""),
    confirm: t("Go on all the same"),
  };
  if (draft.isSaved || (await confirmDialog(question))) await navigate(address);
}

function open(draft: Draft): void {
  mount(find("#campaign-editor"), () => editorView(draft));
  mount(find("#campaign-title"), () => draft.spec.title.trim() || t("Untitled"));
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest<HTMLAnchorElement>('a[href^="/"]');
    if (!link || draft.isSaved || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    return leave(draft, link.href);
  });
  document.addEventListener("keydown", (event) => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    const isTyping = event.target instanceof Element && event.target.matches("textarea, input[type=text], dialog *");
    if ((key !== "z" && key !== "y") || isTyping) return;
    event.preventDefault();
    draft.travel(key === "y" || event.shiftKey ? "redo" : "undo");
    redraw();
  });
  const synchronise = () => (document.hidden ? draft.save() : draft.catchUp().catch(() => {}));
  document.addEventListener("visibilitychange", synchronise);
  addEventListener("pageshow", synchronise);
  addEventListener("pagehide", () => draft.keepInBrowser());
  addEventListener("beforeunload", (event) => {
    if (!draft.keepInBrowser()) event.preventDefault();
  });
}

if (document.querySelector("#campaign-editor")) open(new Draft(pageData<CampaignsDesk>("desk")));
