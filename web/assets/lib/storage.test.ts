import { storage } from "./storage";
import { equal, test } from "./testing";

test("what is stored outlives the page", () => {
  equal(storage.set("kept/a", "1"), true);
  equal(localStorage.getItem("kept/a"), "1");
  storage.remove("kept/a");
  equal(storage.get("kept/a"), undefined);
});

test("with site data blocked, it lasts as long as the page", () => {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Access is denied", "SecurityError");
    },
  });
  equal(storage.set("dice/a", "table"), false);
  equal(storage.get("dice/a"), "table");
  equal(storage.entries("dice/"), [["dice/a", "table"]]);
  storage.remove("dice/a");
  equal(storage.entries("dice/"), []);
});
