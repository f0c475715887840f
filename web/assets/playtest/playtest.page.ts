import "./playtest.css";
import "./charts.css";
import type { Playtest, PlaytestingProposal } from "../lib/api-types";
import type { Job } from "../lib/jobs";
import { find } from "../lib/page";
import { showError } from "../lib/toast";
import { link } from "../lib/variant";
import { h, mount, redraw } from "../lib/view";
import { archive } from "./archive";
import { Comparison } from "./comparison";
import { Lab } from "./lab";
import { Report } from "./report";
import { Runner } from "./runner";
import { Strength } from "./strength";
import { Tuner } from "./tuner";

const lab = new Lab();
const strength = new Strength();
const [runner, tuner] = [new Runner(lab, strength), new Tuner(strength)];
const [report, comparison] = [new Report(lab), new Comparison(lab)];
let loaded = false;

mount(find("#playtest"), () => [
  runner.view(),
  loaded && report.view(),
  h("div.playtest-pair", {}, tuner.view(), archive(lab, comparison.view())),
]);

async function begin(): Promise<void> {
  const runAtOnce = new URLSearchParams(location.search).has("run");
  if (runAtOnce) history.replaceState(null, "", link(location.pathname));
  await lab.openLatest();
  loaded = true;
  redraw();
  const tuning = lab.listing?.tuning as Job<PlaytestingProposal> | undefined;
  const playing = lab.listing?.playing as Job<Playtest> | undefined;
  runner.adopt(playing?.result ?? lab.shown);
  if (tuning) tuner.follow(tuning).catch(showError);
  if (lab.bar.busy) return;
  if (runAtOnce) await runner.start();
  else if (playing) await lab.follow(playing);
}

begin().catch(showError);
