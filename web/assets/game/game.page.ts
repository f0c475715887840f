import { t } from "../lib/messages";
import "./layout.css";
import "./board.css";
import "./cards.css";
import "./moves.css";
import { installAnalysis } from "../analysis/install";
import { installCampaign } from "../campaign/banner";
import { api } from "../lib/api";
import type { GamesOpening } from "../lib/api-types";
import { find, pageData } from "../lib/page";
import { mount } from "../lib/view";
import { Board } from "./board";
import { Chooser } from "./chooser";
import { installControls } from "./controls";
import { installFocus } from "./focus";
import { installHeader } from "./header";
import { installMarks } from "./marks";
import { MoveList } from "./moves";
import { Session } from "./session";
import { Stepper } from "./stepper";
import { installTable } from "./table";
import { Tabs } from "./tabs";
import { TextPane } from "./text";
import type { Game } from "./types";
import { Why } from "./why";

async function open(opening: GamesOpening): Promise<void> {
  const game = opening.has_moves ? opening.game : await api.get<Game>(`/games/${opening.game.id}`);
  const session = new Session(game, opening.has_secrets);
  const [board, tabs, moves] = [new Board(session), new Tabs(), new MoveList(session)];
  installMarks(session, board);
  const chooser = new Chooser(session, board);
  tabs.add({ id: "moves", label: t("Moves##the tab with a game's steps"), content: () => moves.view() });
  const text = new TextPane(session, tabs);

  mount(find("#board"), () => board.view());
  mount(find("#track"), () => board.trackView());
  mount(find(".game-notes"), () => tabs.view());
  new Stepper(session, board);
  if (opening.has_rules) {
    const why = new Why(session);
    mount(find("#why"), () => why.view());
  }
  installControls(session, chooser, tabs);
  installTable(session, chooser);
  installFocus(chooser);
  installHeader(session, opening, text);
  if (opening.in_campaign) installCampaign(session);
  installAnalysis(session, board, moves, tabs);

  await session.go(session.at);
  if (text.typing.isUnsaved && !text.typing.isBehind(game.version)) tabs.select("text");
}

open(pageData<GamesOpening>("game-data"));
