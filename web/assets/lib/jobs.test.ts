import { ApiError } from "./api";
import { patiently } from "./jobs";
import { equal, test } from "./testing";

function failing(...errors: Error[]): () => Promise<string> {
  return async () => {
    const error = errors.shift();
    if (error) throw error;
    return "answer";
  };
}

test("a cut connection is tried again", async () => {
  let cuts = 0;
  const ask = failing(new ApiError(0, { error: "No answer." }), new SyntaxError("half an answer"));
  equal(await patiently(ask, () => cuts++), "answer");
  equal(cuts, 2);
});

test("a refusal is not", async () => {
  const ask = failing(new ApiError(404, { error: "No such job." }));
  equal(await patiently(ask).catch((error: Error) => error.message), "No such job.");
});
