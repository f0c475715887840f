// Links for other devices. The address in this browser's bar often means "this computer" on each of them.

import { api } from "../lib/api";
import type { SiteSharedAddress } from "../lib/api-types";
import { type Choice, openDialog, promptDialog } from "../lib/dialog";
import { t } from "../lib/messages";
import { navigate } from "../lib/page";
import { toast } from "../lib/toast";

async function copy(link: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    toast(done);
  } catch {
    // Browsers keep the clipboard from pages on a home network, which have no HTTPS.
    await promptDialog({ title: t("Copy the link"), label: t("Link"), value: link, confirm: t("Done") });
  }
}

/** Copies a link to one of Coil's pages that another device can open, or says why there is none. */
export async function copyLink(path: string): Promise<void> {
  const here = new URL(path, location.href);
  const { address, why, settings } = await api.get<SiteSharedAddress>("/address");
  if (address) return copy(address + here.pathname + here.search + here.hash, t("The link is copied."));

  const choices: Choice<"settings" | "here">[] = [{ label: t("Copy it for this computer"), value: "here" }];
  if (settings) choices.unshift({ label: t("Open Settings"), tone: "primary", value: "settings" });
  const chosen = await openDialog({ title: t("No link for other devices yet"), body: why, choices });
  if (chosen === "settings") await navigate("/settings");
  if (chosen === "here") await copy(here.href, t("The link is copied. It opens only on this computer."));
}
