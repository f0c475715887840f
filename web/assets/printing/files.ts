import { t } from "../lib/messages";
import { toast } from "../lib/toast";

/** Puts a printed file among the downloads, and returns the warnings that came with it. */
export async function saveResponse(response: Response): Promise<string[]> {
  const disposition = response.headers.get("Content-Disposition") ?? "";
  const name = decodeURIComponent(/filename\*?=(?:utf-8'')?"?([^"]+)/.exec(disposition)?.[1] ?? "");
  const address = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
  toast(t("{file} is in your downloads.", name));
  return JSON.parse(decodeURIComponent(response.headers.get("Coil-Warnings") ?? "[]"));
}
