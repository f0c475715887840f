import { api } from "../lib/api";
import { find } from "../lib/dom";

/** Where the visitor was going, as long as that is on this site. */
function destination(): string {
  const next = URL.parse(new URLSearchParams(location.search).get("next") ?? "/", location.origin);
  return next?.origin === location.origin ? next.href : "/";
}

find("#login").addEventListener("submit", async (event) => {
  event.preventDefault();
  const field = find<HTMLInputElement>("[name=password]");
  try {
    await api.post("/session", { password: field.value });
    location.assign(destination());
  } catch (error) {
    const notice = find("#login-error");
    notice.textContent = (error as Error).message;
    notice.hidden = false;
    field.select();
  }
});
