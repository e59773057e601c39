// Tiles, the mouse, thumbs, and what a screen reader is told.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
    DESKTOP, PHONE, PHONE_SIDEWAYS, see, seeNo, startDaemon, until, visit, writeWorld,
} from "./support.js";

/** @typedef {import("./support.js").Page} Page */

const YARD = `
#########
#@..!...#
#.......#
#&......#
#########`;

/** Enters a game whose view is centred. @param {import("node:test").TestContext} t */
async function enterYard(t, device = DESKTOP) {
    const maps = writeWorld(YARD, "[legend]\n! = item dart\n& = terrain fire\n");
    const daemon = await startDaemon(t, [`server.maps_dir=${maps}`, "game.viewport=centre"]);
    const page = await visit(t, daemon.url, device);
    await page.getByRole("button", { name: /p\s*play/ })[device.hasTouch ? "tap" : "click"]();
    await see(page, "HP ");
    return page;
}

/** The middle of the tile that is so far from the hero's. @param {Page} page */
function tile(page, right = 0, down = 0) {
    return page.locator("#map canvas").evaluate((element, by) => {
        const canvas = /** @type {HTMLCanvasElement} */ (element);
        const { x, y, width } = canvas.getBoundingClientRect();
        const side = width / canvas.width * 16;
        const middle = (/** @type {number} */ pixels) => Math.floor(pixels / 32) + 0.5;
        return /** @type {[number, number]} */ ([
            x + (middle(canvas.width) + by.right) * side,
            y + (middle(canvas.height) + by.down) * side,
        ]);
    }, { right, down });
}

/** @param {Page} page */
const picture = (page) => page.locator("#map canvas")
    .evaluate((canvas) => /** @type {HTMLCanvasElement} */ (canvas).toDataURL());

test("the mouse looks, travels and takes; a screen reader is told; F2 gives letters", async (t) => {
    const page = await enterYard(t);
    await page.mouse.move(...await tile(page, 3));
    await see(page, "You see: a dart");
    await page.mouse.click(...await tile(page, 0, 2), { button: "right" });
    await see(page, "It sets alight");
    await page.getByRole("log").getByText("It sets alight").waitFor({ state: "attached" });
    await page.getByRole("button", { name: /Esc\s*back/ }).click();
    await seeNo(page, "alight");
    await page.mouse.click(...await tile(page, 3));
    await page.getByRole("log").getByText(/You (take|see) .*dart/).waitFor({ state: "attached" });

    await page.keyboard.press("F2");
    await see(page, /\.\.\.@\.\.\./);
    await page.locator("#map").waitFor({ state: "hidden" });
    await page.keyboard.press("F2");
    await page.locator("#map").waitFor();
});

test("tiles are whole pixels at any density, and fire is still if motion is reduced", async (t) => {
    const page = await enterYard(t, { ...DESKTOP, deviceScaleFactor: 1.25 });
    const scale = await page.locator("#map canvas").evaluate((canvas) =>
        canvas.getBoundingClientRect().width * devicePixelRatio /
            /** @type {HTMLCanvasElement} */ (canvas).width);
    assert.ok(Math.abs(scale - Math.round(scale)) < 0.001, `scaled by ${scale}`);

    const first = await picture(page);
    await until(async () => await picture(page) !== first, () => "the fire does not move");
    await page.emulateMedia({ reducedMotion: "reduce" });
    const pictures = new Set();
    for (const key of "?@m") { // each opens a screen, so time passes and the map is drawn anew
        await page.keyboard.press(key);
        await see(page, /Esc back/);
        await page.keyboard.press("Escape");
        await seeNo(page, "Esc back");
        pictures.add(await picture(page));
    }
    assert.equal(pictures.size, 1);
});

for (const [name, device] of Object.entries({ upright: PHONE, sideways: PHONE_SIDEWAYS })) {
    test(`thumbs play on a phone held ${name}`, async (t) => {
        const page = await enterYard(t, device);
        const tap = (/** @type {string | RegExp} */ label) =>
            page.getByRole("button", { name: label, exact: true }).tap();
        for (const button of await page.locator("#pad button").all()) {
            const box = await button.boundingBox();
            assert.ok(box && box.width >= 40 && box.height >= 40, await button.innerText());
            assert.ok(box.x + box.width <= (device.viewport?.width ?? 0));
        }

        const touches = await page.context().newCDPSession(page);
        const [x, y] = await tile(page, 0, 2);
        const touchPoints = [{ x, y }];
        await touches.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
        await see(page, "It sets alight");
        await touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
        await tap("Esc");
        await tap("Right");
        await seeNo(page, "alight");
        await page.touchscreen.tap(...await tile(page, 2));
        await see(page, /You (take|see) .*dart/);

        await tap("More");
        await tap("leave or abandon the game");
        await tap(/^y\s*leave/);
        await tap(/^y\s*register/);
        await see(page, "Name:");
    });
}

test("a phone's keyboard, which names no keys, types and corrects text", async (t) => {
    const page = await visit(t, (await startDaemon(t, ["chat.talk=everyone"])).url, PHONE);
    await page.getByRole("button", { name: /t\s*talk/ }).tap();
    await page.locator("#typing:focus").waitFor();
    const keyboard = await page.context().newCDPSession(page);
    await keyboard.send("Input.imeSetComposition",
        { text: "helo", selectionStart: 4, selectionEnd: 4 });
    await see(page, "helo");
    await keyboard.send("Input.insertText", { text: "hello <b>x</b>" });
    await see(page, "hello <b>x</b>");
    await page.getByRole("button", { name: "Enter", exact: true }).tap();
    await see(page, /<guest> hello <b>x<\/b>/);
    assert.equal(await page.locator("b").count(), 0);
});
