import { t } from "../lib/messages";
import "./layout.css";
import "./board.css";
import "./cards.css";
import "./turn.css";
import "./moves.css";
import "./phone.css";
import { installHint } from "../analysis/hint";
import { installAnalysis } from "../analysis/install";
import { installCampaign } from "../campaign/banner";
import { api } from "../lib/api";
import type { GamesOpening } from "../lib/api-types";
import { find, pageData } from "../lib/page";
import { mount, redraw } from "../lib/view";
import { follow } from "../live/follow";
import { Board } from "./board";
import { Camera } from "./camera";
import { installCheer } from "./cheer";
import { Chooser } from "./chooser";
import { installControls } from "./controls";
import { installFocus } from "./focus";
import { installHeader } from "./header";
import { installMarks } from "./marks";
import { MoveList } from "./moves";
import { installPlayers } from "./players";
import { Session } from "./session";
import { Stepper } from "./stepper";
import { installTable } from "./table";
import { Tabs } from "./tabs";
import { guardAgainstDoubleTaps } from "./taps";
import { TextPane } from "./text";
import { installTrack } from "./track";
import { installTray } from "./tray";
import { Turns } from "./turns";
import type { Game } from "./types";
import { Why } from "./why";

async function open(opening: GamesOpening): Promise<void> {
  const game = opening.has_moves ? opening.game : await api.get<Game>(`/games/${opening.game.id}`);
  const session = new Session(game, opening.has_secrets);
  const [board, tabs, moves] = [new Board(session), new Tabs(), new MoveList(session)];
  const turns = new Turns(session, board);
  installMarks(session, board, turns);
  const chooser = new Chooser(session, board, turns);
  const camera = new Camera(session, board, chooser);
  tabs.add({ id: "moves", label: t("Moves##the tab with a game's steps"), content: () => moves.view() });
  const text = game.guest ? undefined : new TextPane(session, tabs);

  mount(find("#board"), () => board.view());
  mount(find(".game-notes"), () => tabs.view());
  installTrack(session, board);
  new Stepper(session, board, camera, turns);
  if (opening.has_rules) {
    const why = new Why(session);
    mount(find("#why"), () => why.view());
  }
  installControls(session, chooser, turns, tabs);
  installPlayers(session, turns);
  installCheer(session);
  installTray(session, chooser);
  installTable(session);
  installFocus(chooser);
  installHeader(session, opening, text);
  installHint(session, board, camera, turns);
  guardAgainstDoubleTaps();
  if (opening.in_campaign) installCampaign(session);
  if (!game.guest) installAnalysis(session, board, moves, tabs);

  await session.go(session.at);
  if (text?.typing.isUnsaved && !text.typing.isBehind(game.version)) tabs.select("text");
  follow(game.id, {
    stamp: () => session.game.stamp,
    catchUp: (stamp) => session.catchUp(stamp),
    linked: (isUp) => {
      session.isLinked = isUp;
      redraw();
    },
  });
}

open(pageData<GamesOpening>("game-data"));
