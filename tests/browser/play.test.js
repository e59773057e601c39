// Playing and watching at a desktop's size, by keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";
import { see, startDaemon, visit } from "./support.js";

test("a guest plays, and a link leads a watcher to the game", async (t) => {
    const daemon = await startDaemon(t);
    const player = await visit(t, daemon.url);
    await see(player, "Welcome, guest.");
    await player.keyboard.press("p");
    await see(player, "Choose a world");
    await player.keyboard.press("Enter");
    await see(player, "HP 30/30");

    await see(await visit(t, `${daemon.url}watch/guest`), /Watching/);
    await see(await visit(t, `${daemon.url}watch/nobody`), "no game to watch");
    assert.equal((await fetch(`${daemon.url}watch/nobody`)).status, 404);
});

test("the page connects again after a restart, but not after quitting", async (t) => {
    const first = await startDaemon(t);
    const page = await visit(t, first.url);
    await see(page, "Welcome, guest.");
    await first.stop();
    await page.getByText("The server is stopping. Connecting again").waitFor();
    const settings = [`web.listen=127.0.0.1:${first.webPort}`, "server.name=Second"];
    await startDaemon(t, settings, first.folder);
    await see(page, "Second");

    await page.keyboard.press("q");
    await page.getByText("Goodbye.").waitFor();
    await page.getByRole("button", { name: "Connect again" }).click();
    await page.locator("#notice").waitFor({ state: "hidden" });
});
