/** The card that says whose turn it is and what is owed, with a control for whatever has no cell to tap. */

import { query } from "../lib/api";
import { promptDialog } from "../lib/dialog";
import { type Child, fill, find, h, icon } from "../lib/dom";
import { showError } from "../lib/toast";
import type { Chooser } from "./chooser";
import { coilRolls, commit, commitText } from "./commit";
import { facePicker } from "./dice";
import { keepingFocus } from "./focus";
import { mending } from "./mend";
import type { Session } from "./session";
import { turnName } from "./stops";
import type { Tabs } from "./tabs";
import { capital, picture } from "./things";
import type { Choice, Position } from "./types";
import { labelOf, rollLabel, whereToTap } from "./words";

function choiceButton(chooser: Chooser, choice: Choice): HTMLElement {
  const listeners = chooser.listenersFor(choice);
  return h("button", { type: "button", class: "button", "data-action": choice.action, ...listeners }, labelOf(choice));
}

function rolls(session: Session, position: Position, choices: Choice[]): Child {
  const names = new Set(choices.map((choice) => choice.dice ?? choice.verb));
  return [...names].map((name) => {
    if (name !== "orb" && coilRolls(session)) {
      const onclick = () => commitText(session, name).catch(showError);
      return h(
        "button",
        { type: "button", class: "button primary roll", "data-action": name, onclick },
        icon("dice"),
        rollLabel(name),
      );
    }
    const question = names.size > 1 || name.startsWith("book") ? `${rollLabel(name)}. What came up?` : "What came up?";
    const legend = name === "orb" ? "Choose the dice" : question;
    const outcomes = choices.filter((choice) => (choice.dice ?? choice.verb) === name);
    return facePicker(legend, outcomes, position.faces, (choice) => commit(session, choice));
  });
}

function holding(session: Session, chooser: Chooser, position: Position): Child {
  const item = position.hand?.find(({ key }) => key === chooser.item);
  const { sweeping } = chooser;
  const usable = chooser.offered.some((choice) => choice.verb !== "star");
  const sweep = () => sweeping && commitText(session, sweeping.action()).catch(showError);
  return [
    item &&
      h(
        "p",
        null,
        h("strong", null, `${capital(item.name)}. `),
        item.note,
        item.note && !usable && " That cannot be done just now.",
      ),
    sweeping && h("p", { class: "muted small" }, sweeping.held ? "Now tap where it goes." : "Tap a token to move it."),
    sweeping &&
      h(
        "button",
        { type: "button", class: "button primary", disabled: sweeping.sweeps().length === 0, onclick: sweep },
        "Sweep",
      ),
  ];
}

function play(session: Session, chooser: Chooser, position: Position): Child {
  const button = (choice: Choice) => choiceButton(chooser, choice);
  const back = h("button", { type: "button", class: "button quiet", onclick: () => chooser.hold({}) }, "Back");
  if (chooser.rivals) return [h("p", null, "Which one?"), h("div", { class: "row" }, chooser.rivals.map(button), back)];

  const isRoll = (choice: Choice) => choice.dice !== undefined || choice.verb === "orb";
  // A Serpent side has few moves, and its squares are small on a phone.
  const plain = position.sides ? chooser.offered : chooser.loose;
  const spent = !chooser.legal.some((choice) => !choice.item);
  // This button takes the place of "Roll", where the second half of a double click would throw the turn away.
  const end = ({ detail }: MouseEvent) => detail < 2 && session.tryEdit({ op: "end-turn", at: position.resume });
  const guide = !position.sides && whereToTap(chooser.offered);
  return [
    holding(session, chooser, position),
    guide && h("p", { class: "muted small", id: "guide" }, guide),
    rolls(session, position, chooser.loose.filter(isRoll)),
    h(
      "div",
      { class: "row" },
      plain.filter((choice) => !isRoll(choice)).map(button),
      chooser.narrowed && back,
      !chooser.narrowed &&
        position.can_end &&
        position.result === "open" &&
        !position.error &&
        h(
          "button",
          { type: "button", class: spent ? "button primary" : "button", "data-action": "end", onclick: end },
          "End the turn",
        ),
    ),
  ];
}

async function writeAction(session: Session): Promise<void> {
  const example = session.position?.sides ? "3 1-4" : "grow EEN B3=gnome";
  const text = await promptDialog({
    title: "Write an action",
    label: `As in a record, such as “${example}”`,
    confirm: "Play it",
  });
  if (text) await commitText(session, text);
}

function settings(session: Session, position: Position): Child {
  const toggle: HTMLInputElement = h("input", {
    type: "checkbox",
    id: "at-table",
    checked: session.atTable,
    onchange: () => session.useTable(toggle.checked),
  });
  const write = () => writeAction(session).catch(showError);
  return (
    position.result === "open" &&
    h(
      "div",
      { class: "row spread small" },
      h("label", { class: "check" }, toggle, "We roll real dice"),
      h("button", { type: "button", class: "button quiet small", onclick: write }, "Write an action"),
    )
  );
}

function heading(position: Position): Child {
  const over = position.result !== "open";
  const title = over ? "The end" : [turnName(position.turn), position.player].filter(Boolean).join(" · ");
  const dice = position.dice?.map((die) =>
    h("span", { role: "img", "aria-label": die.name, title: die.name }, picture(die.picture)),
  );
  return h("div", { class: "row spread" }, h("h2", null, title), h("div", { class: "row dice" }, dice));
}

/** What there is to do when a game is over. */
function afterwards({ game }: Session, tabs: Tabs): Child {
  const again = `/scenarios/${game.scenario}/play${query({ variant: game.variant || undefined })}`;
  const analyse = () => {
    tabs.select("Analysis")?.focus({ preventScroll: true });
    find(".game-side").scrollIntoView({ block: "nearest" });
  };
  return h(
    "div",
    { class: "row" },
    h("button", { type: "button", class: "button primary", onclick: analyse }, "See where it turned"),
    h("a", { class: "button", href: again }, "Play again"),
  );
}

/** What there is to do at a step that has others after it. */
function looking(session: Session, position: Position): Child {
  const button = (id: string, look: string, picture: string, label: string, onclick: () => unknown) =>
    h("button", { type: "button", class: look, id, onclick }, icon(picture), label);
  return [
    session.stop === session.stops.first &&
      button("watch", "button primary", "play", "Watch the game", () => find("#autoplay").click()),
    button("branch", "button", "branch", "Try something else here", () => session.go(position.resume, true)),
  ];
}

function render(session: Session, chooser: Chooser, tabs: Tabs): void {
  const { position } = session;
  if (!position) return;
  const card = find("#controls");
  card.dataset.result = position.result;
  const prompt = h("p", { class: "prompt" }, position.prompt);
  let body: Child;
  if (session.previewing !== undefined) body = prompt;
  else if (position.error)
    body = [mending(session, chooser, position.error), !position.sides && play(session, chooser, position)];
  else if (session.playing) body = [prompt, play(session, chooser, position), settings(session, position)];
  else body = [prompt, position.result === "open" && looking(session, position)];
  const isOver = position.result !== "open" && !position.error && session.previewing === undefined;
  keepingFocus(card, () => fill(card, heading(position), body, isOver && afterwards(session, tabs)));
}

export function installControls(session: Session, chooser: Chooser, tabs: Tabs): void {
  chooser.onChange(() => render(session, chooser, tabs));
}
