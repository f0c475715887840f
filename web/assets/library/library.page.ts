import "./library.css";
import { once } from "../lib/once";
import { importFile } from "./import";
import { startCampaign, startNew } from "./new";
import { trashScenario } from "./trash";

const picker = document.querySelector<HTMLInputElement>("#scenario-file");
document.querySelector("#new-scenario")?.addEventListener("click", once(startNew));
document.querySelector("#new-campaign")?.addEventListener("click", once(startCampaign));
document.querySelector("#trash")?.addEventListener("click", once(trashScenario));
document.querySelector("#import-scenario")?.addEventListener("click", () => picker?.click());
picker?.addEventListener("change", async () => {
  const [file] = picker.files ?? [];
  picker.value = "";
  if (file) await importFile(file);
});
