import { equal, ok, test } from "../testing";
import { inkBounds, lift } from "./lift";

test("a drawing is lifted off yellowish paper that lies half in shadow, and off the table", () => {
  const side = 200;
  const pixels = new ImageData(side, side);
  for (let i = 0; i < side * side; i++) {
    const [x, y] = [i % side, Math.floor(i / side)];
    const away = Math.hypot(x - 100, y - 100);
    const [isRing, isCrayon, isSpeck] = [away > 50 && away < 56, away < 30, x === 12 && y === 12];
    const paint = isRing || isSpeck || x > 185 ? [0.1, 0.1, 0.1] : isCrayon ? [1, 0.9, 0.3] : [1, 1, 1];
    const paper = [230, 220, 190].map((part, n) => part * (1 - x / 500) * (paint[n] ?? 1));
    pixels.data.set([...paper, 255], 4 * i);
  }
  lift(pixels, 0.2);
  const at = (x: number) => [...pixels.data.subarray(4 * (100 * side + x), 4 * (100 * side + x + 1))];
  equal(inkBounds(pixels), { left: 45, top: 45, width: 111, height: 111 });
  ok(Math.min(...at(140)) > 245, `what the ring encloses is white, not ${at(140)}`);
  const [red = 0, , blue = 0, alpha] = at(100);
  ok(red > 240 && blue < 100 && alpha === 255, `the crayon stays yellow, not ${at(100)}`);
});
