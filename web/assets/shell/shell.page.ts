/** Loaded by every page: the look, and what all pages do alike. */

import "./tokens.css";
import "./base.css";
import "./frame.css";
import "./buttons.css";
import "./forms.css";
import "./surfaces.css";
import "./overlays.css";
import "./utilities.css";
import { ApiError, isAborted } from "../lib/api";
import { showError } from "../lib/toast";
import { chooseVariant, passVariantOn } from "../lib/variant";
import { installButtons } from "./buttons";
import { installLanguageSwitch } from "./language";
import { installUnlocking } from "./unlock";

installButtons();
installLanguageSwitch();
installUnlocking();
if (document.body.dataset.scenario) passVariantOn();

// No handler fails in silence. A refusal is no fault of the page's, and stays out of the console.
addEventListener("unhandledrejection", (event) => {
  showError(event.reason);
  if (event.reason instanceof ApiError || isAborted(event.reason)) event.preventDefault();
});

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement)) return;
  // A filter form with data-submit-on-change follows its drop-downs at once.
  if (target.form?.hasAttribute("data-submit-on-change")) target.form.requestSubmit();
  else if (target.name === "variant" && document.body.dataset.scenario) chooseVariant(target.value);
});

// On a phone the tabs scroll sideways, and the current one must be in sight.
for (const tab of document.querySelectorAll<HTMLElement>(".tabs > [aria-current]")) {
  tab.parentElement?.scrollTo({ left: tab.offsetLeft - (tab.parentElement.clientWidth - tab.clientWidth) / 2 });
}
