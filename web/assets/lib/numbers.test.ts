import { percent, signed } from "./numbers";
import { equal, test } from "./testing";

test("a share is never rounded to none or all when it is not", () => {
  equal([0, 0.004, 0.571, 0.996, 1].map(percent), ["0%", "<1%", "57%", ">99%", "100%"]);
});

test("a change too small to show has no sign", () => {
  equal([-0.004, 0.12, -0.12].map(signed), ["0", "+12", "−12"]);
});
