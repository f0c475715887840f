/** Stepping through a game: buttons, keys, the slider and autoplay, and the step in words. */

import { fill, find, h, icon } from "../lib/dom";
import type { Board } from "./board";
import type { Session } from "./session";
import { addressOf, lineThrough, nextTurn, previousTurn, type Stop, turnName } from "./stops";

const autoplayPause = 900;

interface Way {
  id: string;
  label: string;
  key: string;
  to: (from: Stop) => Stop | undefined;
}

const back: Way[] = [
  { id: "first", label: "To the start", key: "Home", to: (from) => from.previous && lineThrough(from)[0] },
  { id: "previous-turn", label: "Back a turn", key: "Shift+ArrowLeft", to: previousTurn },
  { id: "previous", label: "Back an action", key: "ArrowLeft", to: (from) => from.previous },
];
const forward: Way[] = [
  { id: "next", label: "On an action", key: "ArrowRight", to: (from) => from.next },
  { id: "next-turn", label: "On a turn", key: "Shift+ArrowRight", to: nextTurn },
  { id: "last", label: "To the end", key: "End", to: (from) => from.next && lineThrough(from).at(-1) },
];

function isTyping({ target }: KeyboardEvent): boolean {
  return (
    target instanceof Element &&
    target.closest("input:not([type=checkbox]), textarea, select, dialog, [role=tab], [role=slider]") !== null
  );
}

function square(id: string, label: string, picture: string, onclick: () => unknown): HTMLButtonElement {
  return h(
    "button",
    { type: "button", class: "button square", id, "aria-label": label, title: label, onclick },
    icon(picture),
  );
}

function installAutoplay(session: Session): [HTMLElement, () => void] {
  let timer: number | undefined;
  const set = (on: boolean) => {
    clearInterval(timer);
    timer = on ? setInterval(tick, autoplayPause) : undefined;
    button.setAttribute("aria-pressed", String(on));
    fill(button, icon(on ? "pause" : "play"));
  };
  const tick = () => {
    const { next } = session.stop;
    if (next) session.go(addressOf(next));
    if (!next?.next || next.step?.error) set(false);
  };
  const button = square("autoplay", "Autoplay", "play", () => {
    set(timer === undefined);
    if (timer !== undefined) session.go(addressOf(session.stop.next ?? session.stops.first));
  });
  set(false);
  session.on("game", () => set(false));
  return [button, () => set(false)];
}

export function installStepper(session: Session, board: Board): void {
  const [autoplay, pause] = installAutoplay(session);
  const visit = (stop?: Stop) => {
    pause();
    if (stop) session.go(addressOf(stop));
  };
  const button = (way: Way) => {
    const made = square(way.id, way.label, way.id, () => visit(way.to(session.stop)));
    made.title += ` (${way.key.replace("ArrowLeft", "←").replace("ArrowRight", "→")})`;
    return made;
  };
  let line: Stop[] = [];
  const slider: HTMLInputElement = h("input", {
    type: "range",
    min: 0,
    "aria-label": "Step",
    oninput: () => visit(line[slider.valueAsNumber]),
  });
  const undo = h(
    "button",
    { type: "button", class: "button", id: "undo", onclick: () => session.tryEdit({ op: "undo" }) },
    icon("undo"),
    "Undo",
  );
  const zoom = square("zoom", "Zoom in on the snake", "search", () => {
    board.zoomed = !board.zoomed;
    zoom.setAttribute("aria-pressed", String(board.zoomed));
    board.frame();
  });
  zoom.setAttribute("aria-pressed", "false");
  fill(
    find("#stepper"),
    h("div", { class: "button-group" }, back.map(button), autoplay, forward.map(button)),
    slider,
    zoom,
    undo,
  );

  document.addEventListener("keydown", (event) => {
    if (isTyping(event) || event.altKey) return;
    const command = event.ctrlKey || event.metaKey;
    const way = [...back, ...forward].find(({ key }) => key === (event.shiftKey ? "Shift+" : "") + event.key);
    if (command && event.key === "z") undo.click();
    else if (way && !command) visit(way.to(session.stop));
    else return;
    event.preventDefault();
  });

  session.on("position", () => {
    const { stop, game, position } = session;
    line = lineThrough(stop);
    slider.max = String(line.length - 1);
    slider.value = String(line.indexOf(stop));
    slider.setAttribute("aria-valuetext", stop.turn ? turnName(stop.turn.number) : "The start");
    undo.disabled = !game.undoable;
    zoom.hidden = !position?.track;
    const comment = stop.step ? stop.step.comment : game.comment;
    fill(find("#story"), session.previewing ?? [stop.step?.story, comment && h("q", null, comment)]);
  });
}
