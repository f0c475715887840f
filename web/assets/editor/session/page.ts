import type { EditingScriptData } from "../../lib/api-types";
import { pageData } from "../../lib/page";

/** What the server wrote into the page. */
export const page = pageData<EditingScriptData>("editor-data");
