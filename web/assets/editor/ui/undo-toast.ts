import { t } from "../../lib/messages";
import { toast } from "../../lib/toast";
import { draft } from "../session/draft";

/** Tells of the edit that was just made, and offers to undo it until the next one. */
export function toastWithUndo(message: string): void {
  const { version } = draft;
  toast(message, { action: { label: t("Undo"), run: () => draft.undo(), offered: () => draft.version === version } });
}
