/** The card that says whose turn it is and what is owed, with a control for whatever has no cell to tap. */

import { query } from "../lib/api";
import { promptDialog } from "../lib/dialog";
import { t } from "../lib/messages";
import { isRepeatedClick } from "../lib/once";
import { find } from "../lib/page";
import { afterRedraw, h, icon, mount, type View } from "../lib/view";
import { button } from "./button";
import type { Chooser } from "./chooser";
import { coilRolls, commit, commitText, isGap } from "./commit";
import { facePicker } from "./dice";
import { mending } from "./mend";
import type { Session } from "./session";
import { turnName } from "./stops";
import type { Tabs } from "./tabs";
import { capital, picture } from "./things";
import type { Choice, Position } from "./types";
import { labelOf, rollLabel, whereToTap } from "./words";

function offer(chooser: Chooser, choice: Choice): View {
  const { action, thing } = choice;
  return h(
    "button.button",
    {
      class: choice.verb === "show" && "primary",
      "data-action": action,
      title: thing?.note,
      ...chooser.propsFor(choice),
    },
    thing && picture(thing.picture),
    labelOf(choice),
  );
}

function rolls(session: Session, chooser: Chooser, position: Position, choices: Choice[]): View {
  const names = new Set(choices.map((choice) => choice.dice ?? choice.verb));
  return [...names].map((name) => {
    if (name !== "orb" && coilRolls(session)) {
      return button(
        name,
        name === "reroll" ? "" : "primary roll",
        () => commitText(session, name),
        [icon(name === "draw" ? "copy" : "dice"), rollLabel(name)],
        {
          "data-action": name,
        },
      );
    }
    const outcomes = choices.filter((choice) => (choice.dice ?? choice.verb) === name);
    if (outcomes[0]?.thing) {
      return h(
        "fieldset.stack.tight",
        {},
        h("legend", {}, t("Which card was it?")),
        h(
          "div.row",
          {},
          outcomes.map((choice) => offer(chooser, choice)),
        ),
      );
    }
    const question =
      names.size > 1 || name.startsWith("book") || name === "reroll"
        ? t("{roll}. What came up?", rollLabel(name))
        : t("What came up?");
    const pressed = chooser.faces.get(name) ?? [];
    chooser.faces.set(name, pressed);
    return facePicker({
      legend: name === "orb" ? t("Choose the dice") : question,
      outcomes,
      pictures: position.faces,
      names: position.face_names,
      pressed,
      choose: (choice) => commit(session, choice),
    });
  });
}

function holding(session: Session, chooser: Chooser, position: Position): View {
  const item = position.hand?.find(({ key }) => key === chooser.item);
  const { sweeping } = chooser;
  const usable = chooser.offered.some((choice) => choice.verb !== "star");
  return [
    item &&
      h(
        "p",
        {},
        h("strong", {}, `${capital(item.name)}. `),
        item.note,
        item.note && !usable && [" ", t("That cannot be done just now.")],
      ),
    sweeping && [
      h("p.muted.small", {}, sweeping.held ? t("Now tap where it goes.") : t("Tap a token to move it.")),
      button("sweep", "primary", () => commitText(session, sweeping.action()), t("Sweep"), {
        disabled: sweeping.sweeps().length === 0,
      }),
    ],
  ];
}

function play(session: Session, chooser: Chooser, position: Position): View {
  const offered = (choice: Choice) => offer(chooser, choice);
  const back = button("back", "quiet", () => chooser.hold({}), t("Back"));
  if (chooser.rivals)
    return [
      h("p", { key: "which" }, t("Which one?")),
      h("div.row", { key: "rivals" }, chooser.rivals.map(offered), back),
    ];

  const isRoll = (choice: Choice) => choice.dice !== undefined || choice.verb === "orb";
  // A side has few moves, and its squares are small on a phone.
  const plain = position.sides ? chooser.offered : chooser.loose;
  const spent = !chooser.legal.some((choice) => !choice.item);
  // This button takes the place of "Roll", where the second half of a double click would throw the turn away.
  const end = (event: MouseEvent) => !isRepeatedClick(event) && session.edit({ op: "end-turn", at: position.resume });
  const mayEnd = position.can_end && position.result === "open" && !position.error;
  const [only, ...others] = chooser.offered;
  const slide = !position.can_end && !position.error && only?.verb === "grow" && others.length === 0 && only;
  const guide = !position.sides && !slide && whereToTap(chooser.offered);
  return [
    holding(session, chooser, position),
    guide && h("p.muted.small", { id: "guide" }, guide),
    slide &&
      button("slide", "primary", () => commit(session, slide), t("Slide on to {cell}", slide.cells?.at(-1) ?? ""), {
        "data-action": "slide",
      }),
    rolls(session, chooser, position, chooser.loose.filter(isRoll)),
    h(
      "div.row",
      {},
      plain.filter((choice) => !isRoll(choice)).map(offered),
      chooser.narrowed
        ? back
        : mayEnd && button("end", spent ? "primary" : "", end, t("End the turn"), { "data-action": "end" }),
    ),
  ];
}

function writeAction(session: Session): Promise<unknown> {
  const example = session.position?.sides ? "3 1-4" : "grow EEN B3=gnome";
  return promptDialog({
    title: t("Write an action"),
    label: t("As in a record, such as “{example}”", example),
    confirm: t("Play it"),
    action: (text) => commitText(session, text, true),
  });
}

function settings(session: Session): View {
  const onchange = () => session.useTable(!session.atTable);
  return h(
    "div.row.spread.small",
    {},
    h(
      "label.check",
      {},
      h("input", { type: "checkbox", id: "at-table", checked: session.atTable, onchange }),
      t("We roll real dice"),
    ),
    button("write", "quiet small", () => writeAction(session), t("Write an action")),
  );
}

function heading(position: Position): View {
  const over = position.result !== "open";
  const title = over ? t("The end") : [turnName(position.turn), position.player].filter(Boolean).join(" · ");
  const dice = position.dice?.map((die) =>
    h("span", { role: "img", "aria-label": die.name, title: die.name }, picture(die.picture)),
  );
  return h("div.row.spread", {}, h("h2", {}, title), h("div.row.dice", {}, dice));
}

/** What there is to do when a game is over. */
function afterwards({ game }: Session, tabs: Tabs): View {
  const analyse = () => {
    tabs.select("analysis", true);
    afterRedraw(() => find(".game-side").scrollIntoView({ block: "nearest" }));
  };
  return h(
    "div.row",
    {},
    button("analyse", "primary", analyse, t("See where it turned")),
    h("a.button", { href: `/scenarios/${game.scenario}/play${query({ variant: game.variant })}` }, t("Play again")),
  );
}

/** What there is to do at a step that has others after it. */
function looking(session: Session, position: Position): View {
  return [
    session.stop === session.stops.first &&
      button("watch", "primary", () => find("#autoplay").click(), [icon("play"), t("Watch the game")], { id: "watch" }),
    session.changeable &&
      button("branch", "", () => session.go(position.resume, true), [icon("branch"), t("Try something else here")], {
        id: "branch",
      }),
  ];
}

function controls(session: Session, chooser: Chooser, tabs: Tabs, position: Position): View {
  const { error, result } = position;
  const prompt = h("p.prompt", {}, position.prompt);
  if (session.previewing !== undefined) return prompt;
  if (error) {
    const isFilling = session.playing && isGap(error);
    return [
      mending(session, chooser, error),
      isFilling && prompt,
      (isFilling || !position.sides) && play(session, chooser, position),
    ];
  }
  const isOpen = result === "open";
  const { ending } = position;
  return [
    ending &&
      h("p.row.ending", { id: "ending" }, picture(ending.picture), h("strong", {}, capital(ending.name)), ending.note),
    prompt,
    session.playing && [play(session, chooser, position), isOpen && settings(session)],
    !session.playing && isOpen && looking(session, position),
    !isOpen && afterwards(session, tabs),
  ];
}

export function installControls(session: Session, chooser: Chooser, tabs: Tabs): void {
  const card = find("#controls");
  session.on("position", () => {
    card.dataset.result = session.position?.result;
  });
  mount(
    card,
    () => session.position && [heading(session.position), controls(session, chooser, tabs, session.position)],
  );
}
