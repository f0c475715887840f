/** The card that says whose turn it is and what is owed, with a control for whatever has no cell to tap. */

import { query } from "../lib/api";
import { t } from "../lib/messages";
import { find } from "../lib/page";
import { afterRedraw, h, icon, mount, type View } from "../lib/view";
import { button } from "./button";
import type { Chooser } from "./chooser";
import { coilRolls, commit, commitText, isGap } from "./commit";
import { dice, diceInPlay, facePicker } from "./dice";
import { mending } from "./mend";
import { portrait } from "./players";
import type { Session } from "./session";
import { sketch, tintOf } from "./sketch";
import { turnName } from "./stops";
import type { Tabs } from "./tabs";
import { capital, picture } from "./things";
import type { Turns } from "./turns";
import type { Choice, Position } from "./types";
import { labelOf, rollLabel, whereToTap } from "./words";

const icons: Record<string, string> = { keep: "dice", shrink: "minus", reverse: "rotate", star: "star" };

function offer(chooser: Chooser, choice: Choice, tint?: string): View {
  const { action, thing, verb } = choice;
  const way = tint && sketch(choice, tint);
  return h(
    "button.button",
    {
      class: verb === "show" ? "primary" : way && "sketched",
      "data-action": action,
      title: thing?.note,
      ...chooser.propsFor(choice),
    },
    way || (thing ? picture(thing.picture) : icons[verb] && icon(icons[verb])),
    h("span", {}, labelOf(choice)),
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
          "div.actions",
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
        "p.guide",
        {},
        h("strong", {}, `${capital(item.name)}. `),
        item.note,
        item.note && !usable && [" ", t("That cannot be done just now.")],
      ),
    sweeping && [
      h("p.guide", {}, sweeping.held ? t("Now tap where it goes.") : t("Tap a token to move it.")),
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
      h("p.guide", { key: "which", id: "which" }, t("Which one?")),
      h(
        "div.actions",
        { key: "rivals" },
        chooser.rivals.map((choice, index) => offer(chooser, choice, tintOf(index))),
        back,
      ),
    ];

  const isRoll = (choice: Choice) => choice.dice !== undefined || choice.verb === "orb";
  // A side has few moves, and its squares are small on a phone.
  const plain = position.sides ? chooser.offered : chooser.loose;
  const spent = !chooser.legal.some((choice) => !choice.item);
  const end = () => session.edit({ op: "end-turn", at: position.resume });
  const mayEnd = position.can_end && position.result === "open" && !position.error;
  const [only, ...others] = chooser.offered;
  const slide = !position.can_end && !position.error && only?.verb === "grow" && others.length === 0 && only;
  const guide = !position.sides && !slide && whereToTap(chooser.offered);
  return [
    holding(session, chooser, position),
    guide && h("p.guide", { id: "guide" }, guide),
    slide &&
      button("slide", "primary", () => commit(session, slide), t("Slide on to {cell}", slide.cells?.at(-1) ?? ""), {
        "data-action": "slide",
      }),
    rolls(session, chooser, position, chooser.loose.filter(isRoll)),
    h(
      "div.actions",
      { class: position.sides && "moves-of-a-side" },
      plain.filter((choice) => !isRoll(choice)).map(offered),
      chooser.narrowed
        ? back
        : mayEnd &&
            button("end", spent ? "primary" : "", end, [icon("check"), t("End the turn")], { "data-action": "end" }),
    ),
  ];
}

function heading(session: Session, turns: Turns, position: Position): View {
  const { error, result } = position;
  const { unseen } = turns;
  const [place, turn] = unseen ? [unseen.place, session.stop.turn?.number ?? 0] : [position.place, position.turn];
  const player = unseen ? session.game.places[place]?.name : position.player;
  const title = result === "open" ? [turnName(turn), player].filter(Boolean).join(" · ") : t("The end");
  const isAsking = !error || (session.playing && isGap(error));
  const prompt = unseen ? t("No animal can move with this throw.") : position.prompt;
  return h(
    "div.turn-head",
    {},
    result === "open" && portrait(session, place),
    h("h2", {}, title),
    isAsking && h("p.prompt", {}, prompt),
    !unseen && dice(diceInPlay(position), turn),
  );
}

/** What there is to do when a game is over. */
function afterwards({ game }: Session, tabs: Tabs): View {
  const analyse = () => {
    tabs.select("analysis", true);
    afterRedraw(() => find(".game-notes").scrollIntoView({ block: "nearest" }));
  };
  return (
    !game.guest &&
    h(
      "div.actions",
      {},
      button("analyse", "primary", analyse, [icon("chart"), t("See where it turned")]),
      h(
        "a.button",
        { href: `/scenarios/${game.scenario}/play${query({ variant: game.variant })}` },
        icon("dice"),
        t("Play again"),
      ),
    )
  );
}

/** What there is to do at a step that has others after it. */
function looking(session: Session, position: Position): View {
  const { game, stop, stops } = session;
  const isUnderWay = game.result === "open" && session.changeable && !game.error;
  const action = (id: string, look: string, run: () => unknown, sign: string, label: string) =>
    button(id, look, run, [icon(sign), label], { id });
  return h(
    "div.actions",
    {},
    stop === stops.first && action("watch", "primary", () => find("#autoplay").click(), "play", t("Watch the game")),
    isUnderWay && action("resume", "primary", () => session.go(game.last), "last", t("Back to the game")),
    session.editable &&
      action("branch", "", () => session.go(position.resume, true), "branch", t("Try something else here")),
  );
}

/** What stands in for the controls while the turn is not this screen's. */
function waiting(session: Session, chooser: Chooser, turns: Turns, position: Position): View {
  const { unseen, bot } = turns;
  const name = position.player ?? "";
  const face = portrait(session, position.place);
  if (unseen) {
    const next = button("seen", "primary roll", () => turns.see(), [face, t("Now {name}", name)], { id: "seen" });
    return h("div.passed", {}, dice(unseen.dice, position.turn), next);
  }
  const standIn = () => {
    turns.standIn();
    chooser.hold({});
  };
  return h(
    "div.waiting",
    { id: "waiting" },
    face,
    h("p", {}, bot ? t("{name} is playing.", name) : t("{name} is playing on another device.", name)),
    !bot && !session.game.guest && button("stand-in", "quiet small", standIn, t("Play this turn here")),
  );
}

function controls(session: Session, chooser: Chooser, turns: Turns, tabs: Tabs, position: Position): View {
  const { error, result, ending } = position;
  if (session.previewing !== undefined) return undefined;
  if (error) {
    const isFilling = session.playing && isGap(error);
    return [mending(session, chooser, error), (isFilling || !position.sides) && play(session, chooser, position)];
  }
  const isOpen = result === "open";
  return [
    ending &&
      h("p.row.ending", { id: "ending" }, picture(ending.picture), h("strong", {}, capital(ending.name)), ending.note),
    turns.isOurs && play(session, chooser, position),
    isOpen &&
      !turns.isOurs &&
      (session.playing ? waiting(session, chooser, turns, position) : looking(session, position)),
    !isOpen && afterwards(session, tabs),
  ];
}

export function installControls(session: Session, chooser: Chooser, turns: Turns, tabs: Tabs): void {
  session.on("position", () => {
    find(".game").dataset.result = session.position?.result;
  });
  mount(find("#controls"), () => {
    const { position } = session;
    return position && [heading(session, turns, position), controls(session, chooser, turns, tabs, position)];
  });
}
