import "./playtest.css";
import "./charts.css";
import { find } from "../lib/dom";
import { showError } from "../lib/toast";
import { Archive } from "./archive";
import { ReportView } from "./report";
import { Runner } from "./runner";
import { Tuner } from "./tuner";
import type { Playtest } from "./types";

const report = new ReportView(find("#report"));
const show = (playtest: Playtest) => report.show(playtest);
const archive: Archive = new Archive(find("#archive"), report, () => runner);
const runner = new Runner(find("#runner"), show, () => archive.load());
const tunerCard = document.querySelector<HTMLElement>("#tuner");
const tuner = tunerCard && new Tuner(tunerCard);

async function begin(): Promise<void> {
  const { items, playing, tuning } = await archive.load();
  if (tuning) tuner?.follow(tuning).catch(showError);
  // A comparison may have played an older revision last.
  const newest = items.find((item) => items.every((other) => other.revision <= item.revision));
  if (newest) runner.adopt(await archive.open(newest.id));
  else report.showNone();

  const wanted = new URLSearchParams(location.search).has("run");
  if (wanted) history.replaceState(null, "", location.pathname);
  if (playing) await runner.follow(playing, show);
  else if (wanted) find("#run").click();
}

begin().catch(showError);
