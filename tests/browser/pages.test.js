// The plain pages, with scripts switched off.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, startDaemon, telnet, visit } from "./support.js";

test("the plain pages lead to each other, and fit a desktop and a phone", async (t) => {
    const daemon = await startDaemon(t, ["server.name=<i>Inn"]);
    const alice = telnet(t, daemon.telnetPort);
    await alice.type("ralice\rcorrect horse\rcorrect horse\r", /Logged in as/);
    await alice.type("p", /Choose a world/);
    await alice.type("\r", /HP/);
    for (const key of ["\x1b[27u", "l", "Q"]) await alice.type(key, /./);
    await alice.type("!", /Score/);

    for (const device of [DESKTOP, PHONE]) {
        const page = await visit(t, daemon.url, { ...device, javaScriptEnabled: false });
        for (const [link, heading] of /** @type {const} */ ([
            ["#links a[href=games]", /Live games/], ["a[href=scores]", /Scores/],
            ["h2 a", /fixed seed/], ["td a[href^=player]", /^alice$/], ["dd a", /^alice: /],
        ])) {
            await page.locator(link).first().click();
            assert.match(await page.locator("h1").innerText(), heading);
            assert.equal(await page.locator("header b").innerText(), "<i>Inn");
            assert.equal(await page.evaluate("document.documentElement.scrollWidth"),
                device.viewport?.width, `${page.url()} is too wide`);
        }
        assert.match(await page.locator("pre").innerText(), /alice/);
    }
});
