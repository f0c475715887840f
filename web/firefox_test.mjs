// The main path in Firefox: copy a scenario, paint on it, read its sheet, and play it from two devices.
// firefox_test.go runs this with the path of Firefox and the address of a server.

import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";

const [executablePath, coil] = process.argv.slice(2);
const patience = 60_000;

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath,
  timeout: patience,
  // Firefox reaches the server by its address, and must ask nobody else for anything.
  env: { ...process.env, MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1" },
  extraPrefsFirefox: {
    "network.dns.disabled": true,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "dom.push.connection.enabled": false,
    // These only save time at the start.
    "dom.ipc.processPrelaunch.enabled": false,
    "fission.autostart": false,
  },
});

const complaints = [];
const pages = [];

async function device(context, viewport) {
  const page = await context.newPage();
  pages.push(page);
  page.setDefaultTimeout(patience);
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  await page.setViewport(viewport);
  const see = (selector, text) => page.locator(text ? `${selector}::-p-text("${text}")` : selector);
  return {
    page,
    see: (selector, text) => see(selector, text).wait(),
    click: (selector, text) => see(selector, text).click(),
    follow: (selector, text) => Promise.all([page.waitForNavigation(), see(selector, text).click()]),
    text: (selector) =>
      see(selector)
        .map((element) => element.textContent)
        .wait(),
    picture: (name) =>
      process.env.COIL_PICTURES && page.screenshot({ path: `${process.env.COIL_PICTURES}/firefox-${name}.png` }),
  };
}

const ask = async (path) => (await fetch(`${coil}/api/v1${path}`)).text();

try {
  const host = await device(browser, { width: 1280, height: 800 });
  await host.page.goto(coil);
  await host.follow("h3 a", "Hide-and-Seek");
  await host.follow("button", "Make my own copy");
  await host.see("svg.board");
  const scenario = `/scenarios/${new URL(host.page.url()).pathname.split("/")[2]}`;
  const trees = async () => (await ask(`${scenario}/export`)).split("layout:")[0].split("T").length;
  const before = await trees();
  const { x, y, width, height } = await (await host.page.$("svg.board")).boundingBox();
  const saved = host.page.waitForResponse((response) => response.url().endsWith("/revisions"));
  await host.page.mouse.click(x + width / 2, y + height * 0.78); // free ground in row 7
  await saved;
  await host.see("[data-state=saved]");
  assert.equal(await trees(), before + 1);
  await host.picture("editor");

  await host.follow(".tabs a", "Overview");
  await host.follow("#read-sheet");
  await host.see("#sheet h2", "The basic rules");

  await host.page.goto(`${coil}${scenario}/play`);
  await host.page.locator("[name=players]").fill("Ann, Bo");
  await host.click("[value=table]");
  await host.follow("button", "Start the game");
  await host.click(".game[data-at] #game-actions [data-key=dice]");
  await host.click("#seats");
  await host.click("#invite-0");
  const link = await host.text("#join-link");

  const ann = await device(await browser.createBrowserContext(), { width: 390, height: 720 });
  await ann.page.goto(link);
  await ann.follow("#join");
  await host.page.bringToFront();
  await host.see("#end-0");
  await host.page.keyboard.press("Escape");
  await ann.click('.game:not([data-busy]) [data-face="eye"]');
  await host.see("#story", "the snake starts at A12");
  await host.picture("game");
  await ann.picture("phone");
  assert.deepEqual(complaints, []);
} catch (error) {
  for (const page of pages) console.log(page.url(), await page.$eval("main", (main) => main.textContent));
  throw error;
} finally {
  await browser.close();
}
