import { pageData } from "../../lib/dom";

interface Page {
  readonly scenario: string;
  readonly pictures: readonly string[];
  readonly themes: readonly string[];
}

/** What the server wrote into the page. */
export const page = pageData<Page>("editor-data");
