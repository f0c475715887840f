/** Stepping through a game: buttons, keys, the slider and autoplay. */

import { t } from "../lib/messages";
import { find } from "../lib/page";
import { cached, h, icon, mount, type Props, redraw, type View } from "../lib/view";
import type { Board } from "./board";
import { button } from "./button";
import type { Camera } from "./camera";
import { paced } from "./pace";
import type { Session } from "./session";
import { addressOf, lineThrough, nextTurn, previousTurn, type Stop, turnName } from "./stops";
import type { Turns } from "./turns";

/** How long autoplay rests on a step once all has arrived. */
const autoplayPause = 900;

interface Way {
  id: string;
  label: string;
  key: string;
  to: (from: Stop) => Stop | undefined;
}

const back: Way[] = [
  { id: "first", label: t("To the start"), key: "Home", to: (from) => from.previous && lineThrough(from)[0] },
  { id: "previous-turn", label: t("Back a turn"), key: "Shift+ArrowLeft", to: previousTurn },
  { id: "previous", label: t("Back an action"), key: "ArrowLeft", to: (from) => from.previous },
];
const forward: Way[] = [
  { id: "next", label: t("On an action"), key: "ArrowRight", to: (from) => from.next },
  { id: "next-turn", label: t("On a turn"), key: "Shift+ArrowRight", to: nextTurn },
  { id: "last", label: t("To the end"), key: "End", to: (from) => from.next && lineThrough(from).at(-1) },
];

const keyNames: Record<string, string> = {
  Home: t("Home##the key"),
  End: t("End##the key"),
  ArrowLeft: "←",
  ArrowRight: "→",
  "Shift+ArrowLeft": t("Shift+{key}", "←"),
  "Shift+ArrowRight": t("Shift+{key}", "→"),
};

function isTyping({ target }: KeyboardEvent): boolean {
  return (
    target instanceof Element &&
    target.closest("input:not([type=checkbox]), textarea, select, dialog, [role=tab], [role=slider]") !== null
  );
}

function square(id: string, label: string, picture: string, onclick: () => unknown, more?: Props): View {
  return button(id, "square", onclick, icon(picture), { id, "aria-label": label, title: label, ...more });
}

export class Stepper {
  private autoplay?: number;

  constructor(
    private readonly session: Session,
    private readonly board: Board,
    private readonly camera: Camera,
    private readonly turns: Turns,
  ) {
    session.on("game", () => this.pause());
    document.addEventListener("keydown", (event) => this.press(event));
    mount(find("#stepper"), () => this.view());
  }

  private get canUndo(): boolean {
    const { game, changeable } = this.session;
    return changeable && !this.turns.isBotBusy && (this.hasBots ? game.can_take_back : game.undoable);
  }

  private get hasBots(): boolean {
    return this.session.game.places.some((place) => place.bot);
  }

  /** To take back only a bot's move would have the bot play again. */
  private undo(): Promise<unknown> {
    return this.session.edit({ op: this.hasBots ? "take-back" : "undo" });
  }

  private press(event: KeyboardEvent): void {
    if (isTyping(event) || event.altKey) return;
    const command = event.ctrlKey || event.metaKey;
    const way = [...back, ...forward].find(({ key }) => key === (event.shiftKey ? "Shift+" : "") + event.key);
    if (command && event.key === "z") document.getElementById("undo")?.click();
    else if (way && !command) this.visit(way.to(this.session.wanted));
    else return;
    event.preventDefault();
  }

  private visit(stop?: Stop): void {
    this.pause();
    if (stop) this.session.go(addressOf(stop));
  }

  private pause(): void {
    if (this.autoplay === undefined) return;
    clearTimeout(this.autoplay);
    this.autoplay = undefined;
    redraw();
  }

  private play(): void {
    const { session } = this;
    const tick = async (stop: Stop) => {
      const running = this.autoplay;
      await session.go(addressOf(stop));
      const { next } = stop;
      if (running !== this.autoplay) return;
      if (!next || stop.step?.error) this.pause();
      else this.autoplay = setTimeout(() => tick(next), this.board.moving + paced(autoplayPause));
    };
    this.autoplay = setTimeout(() => tick(session.wanted.next ?? session.stops.first));
  }

  private slider(stop: Stop): View {
    const line = lineThrough(stop);
    return h("input", {
      type: "range",
      min: 0,
      max: line.length - 1,
      value: line.indexOf(stop),
      "aria-label": t("Step"),
      "aria-valuetext": stop.turn ? turnName(stop.turn.number) : t("The start##of a game"),
      oninput: ({ target }) => this.visit(line[(target as HTMLInputElement).valueAsNumber]),
    });
  }

  private view(): View {
    const { session, camera } = this;
    const { wanted, game, position } = session;
    const step = ({ id, label, key, to }: Way) => {
      const title = `${label} (${keyNames[key] ?? key})`;
      return square(id, label, id, () => this.visit(to(session.wanted)), { title });
    };
    const isOn = this.autoplay !== undefined;
    const toggle = () => (isOn ? this.pause() : this.play());
    const isPlaying = (!session.stop.next || session.branching) && position?.result === "open" && session.changeable;
    const zoomLabel = camera.isZoomed ? t("Show the whole board") : t("Look closer");
    return [
      h(
        "div.button-group",
        { class: isPlaying ? "playing" : "" },
        back.map(step),
        square("autoplay", t("Autoplay"), isOn ? "pause" : "play", toggle, { "aria-pressed": isOn }),
        forward.map(step),
      ),
      cached([wanted, game], () => this.slider(wanted)),
      square("zoom", zoomLabel, "search", () => camera.toggle(), { "aria-pressed": camera.isZoomed }),
      !game.guest &&
        button("undo", "", () => this.undo(), [icon("undo"), t("Undo")], { id: "undo", disabled: !this.canUndo }),
    ];
  }
}
