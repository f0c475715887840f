import "./games.css";
import type { Game } from "../game/types";
import { api } from "../lib/api";
import { showError } from "../lib/toast";
import { importGames } from "./import";

async function startGame(form: HTMLFormElement): Promise<void> {
  const { variant, stars, players, dice, bot } = Object.fromEntries(new FormData(form));
  const { id } = await api.post<{ id: string }>(`/scenarios/${form.dataset.scenario}/games`, {
    variant,
    players,
    stars: Number(stars ?? 1),
  });
  localStorage.setItem(`dice/${id}`, String(dice));
  if (bot) {
    const { seats } = await api.get<Game>(`/games/${id}`);
    for (let seat = 1; seat < seats.length; seat++) localStorage.setItem(`bot/${id}/${seat}`, String(bot));
  }
  location.assign(`/games/${id}`);
}

const add = document.querySelector<HTMLElement>("#add-games");
add?.addEventListener("click", () => importGames(add.dataset.scenario ?? "").catch(showError));

const form = document.querySelector<HTMLFormElement>("#start-game");
form?.addEventListener("submit", (event) => {
  event.preventDefault();
  startGame(form).catch(showError);
});
