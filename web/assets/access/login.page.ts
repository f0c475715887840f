import { api } from "../lib/api";
import { once } from "../lib/once";
import { find, navigate } from "../lib/page";
import { h, mount, redraw } from "../lib/view";
import { destination } from "./destination";

const field = find<HTMLInputElement>("[name=password]");
let refusal = "";

async function signIn(): Promise<void> {
  try {
    await api.post("/session", { password: field.value });
  } catch (error) {
    refusal = (error as Error).message;
    redraw();
    return field.select();
  }
  await navigate(destination(location.href));
}

find("#login").addEventListener("submit", once(signIn));
mount(find("#login-error"), () => refusal !== "" && h("p.notice.bad", { role: "alert" }, refusal));
