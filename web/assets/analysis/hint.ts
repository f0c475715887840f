/** What the expert would do, in words and on the board. */

import type { Board } from "../game/board";
import { button } from "../game/button";
import type { Camera } from "../game/camera";
import type { Session } from "../game/session";
import type { Turns } from "../game/turns";
import { api, query } from "../lib/api";
import type { AnalysisAdvice } from "../lib/api-types";
import { t } from "../lib/messages";
import { find } from "../lib/page";
import { icon, mount } from "../lib/view";
import { drawAdvice } from "./advice";

export function installHint(session: Session, board: Board, camera: Camera, turns: Turns): void {
  let hint: AnalysisAdvice | undefined;
  let asking: AbortController | undefined;
  const show = (advice?: AnalysisAdvice) => {
    hint = advice;
    drawAdvice(board, "hint", hint);
    if (hint) camera.show(hint.choices.flatMap((choice) => choice.cells ?? []));
  };
  const ask = async () => {
    const { position, game } = session;
    asking?.abort();
    asking = new AbortController();
    const { signal } = asking;
    show(await api.get<AnalysisAdvice>(`/games/${game.id}/hint${query({ at: position?.at })}`, { signal }));
  };
  session.on("position", () => {
    asking?.abort();
    show();
  });

  mount(find("#help"), () => {
    const { position, previewing, playing } = session;
    const isOpen = position?.result === "open" && !position.error && previewing === undefined;
    return button("hint", "", ask, [icon("bulb"), t("Hint")], {
      id: "hint",
      title: t("What would the expert do?"),
      disabled: !isOpen || (playing && !turns.isOurs),
    });
  });
  mount(find("#hint-words"), () => hint && t("I would {advice}.", hint.text));
}
