// Playing and watching at a desktop's size, by keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";
import { see, startDaemon, telnet, until, visit } from "./support.js";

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

test("a link brings a browser into the party of a telnet player", async (t) => {
    const daemon = await startDaemon(t, ["game.world=depths"]);
    const host = telnet(t, daemon.telnetPort);
    await host.type("", /Welcome/);
    await host.type("g", /Choose a world/);
    await host.type("a", /Party code/);
    const code = /\b[A-Z0-9]{6}\b/.exec(host.output.replace(/\[[\d;]*[A-Za-z]/g, " "))?.[0];

    const page = await visit(t, `${daemon.url}join/${code}`);
    await see(page, "HP ");
    await page.locator("#map").waitFor();
    await host.type("\x7f'", /Say/);
    await host.type("greetings\r", /greetings/);
    await page.keyboard.press("Escape");
    await see(page, "greetings");
    await page.keyboard.type("'likewise\n", { delay: 30 });
    await until(() => host.output.includes("likewise"), () => host.output);
});

test("web.passwords = no keeps the page for guests", async (t) => {
    const page = await visit(t, (await startDaemon(t, ["web.passwords=no"])).url);
    await see(page, "Welcome, guest.");
    await page.keyboard.press("l");
    await see(page, "no passwords in a browser");
});
