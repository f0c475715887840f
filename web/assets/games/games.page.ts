import "./games.css";
import type { GamesOffer } from "../lib/api-types";
import { pageData } from "../lib/page";
import { mount } from "../lib/view";
import { importGames } from "./import";
import { NewGame } from "./new-game";

const add = document.querySelector<HTMLElement>("#add-games");
add?.addEventListener("click", () => importGames(add.dataset.scenario ?? ""));

const root = document.querySelector("#new-game");
if (root) {
  const form = new NewGame(pageData<GamesOffer>("offer"));
  mount(root, () => form.view());
}
