import "./layout.css";
import "./board.css";
import "./cards.css";
import "./moves.css";
import { installAnalysis } from "../analysis/install";
import { pageData } from "../lib/dom";
import { Board } from "./board";
import { Chooser } from "./chooser";
import { installControls } from "./controls";
import { installFocus } from "./focus";
import { installHeader } from "./header";
import { installMarks } from "./marks";
import { MoveList } from "./moves";
import { Session } from "./session";
import { installStepper } from "./stepper";
import { installTable } from "./table";
import { Tabs } from "./tabs";
import { TextPane } from "./text";
import type { Game } from "./types";

const session = new Session(pageData<Game>("game-data"));
const board = new Board();
installMarks(session, board);
const chooser = new Chooser(session, board);
const tabs = new Tabs();
installControls(session, chooser, tabs);
installTable(session, chooser);
installFocus(chooser);
installStepper(session, board);

const [moves, text] = [new MoveList(session), new TextPane(session)];
tabs.add("Moves", moves.element, (shown) => shown && moves.draw());
tabs.add("Text", text.element, (shown) => text.show(shown));
installHeader(session, tabs);
installAnalysis(session, board, moves, tabs);

session.go(session.at).then(() => text.hasUnsaved && tabs.select("Text"));
