import "./invent.css";
import type { InventingChoices } from "../lib/api-types";
import { find, pageData } from "../lib/page";
import { showError } from "../lib/toast";
import { mount } from "../lib/view";
import { candidatesView } from "./candidates";
import { formView } from "./form";
import { Session } from "./session";

const choices = pageData<InventingChoices>("invent-data");
const session = new Session(choices);

mount(find("#invent"), () => [formView(session, choices), candidatesView(session)]);
session.resume().catch(showError);
