// Coming back after a reload, a sleep or a restart; and remembered log-ins.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PHONE, screenText, see, startDaemon, TOP, until, visit, writeWorld } from "./support.js";

/** @typedef {import("./support.js").Page} Page */
/** @typedef {import("./support.js").Test} Test */
/** @typedef {Awaited<ReturnType<typeof startDaemon>>} Daemon */

const PASSWORD = "correct horse";
const maps = writeWorld("###########\n#@........#\n###########", "");
const world = `${maps}/yard/world.ini`;
fs.writeFileSync(world, fs.readFileSync(world, "utf8").replace("\n", "\nparty = yes\n"));
const settings = [`server.maps_dir=${maps}`];

/** @param {Test} t @param {Daemon} daemon */
async function restart(t, daemon) {
    await daemon.stop();
    return startDaemon(t, [...settings, `web.listen=127.0.0.1:${daemon.webPort}`], daemon.folder);
}

/** @param {Daemon} daemon @param {string[]} words */
function control(daemon, words, input = "") {
    const program = path.join(process.env.GLOAMD ?? `${TOP}/build/gloamd`, "../gloamctl");
    execFileSync(program, ["-s", `${daemon.folder}/state/control`, ...words], { input });
}

/** Waits until the page's present connection has drawn a frame. @param {Page} page */
async function connected(page) {
    await page.locator("#notice").waitFor({ state: "hidden" });
}

/** A new visitor, whose map is in letters. @param {Test} t @param {string} url */
async function visitInLetters(t, url) {
    const page = await visit(t, url);
    await page.keyboard.press("F2");
    return page;
}

/** The first hero stands that many steps along the corridor. @param {Page} page */
async function seeAt(page, steps = 0) {
    await connected(page);
    await see(page, new RegExp(` \\.{${steps}}@`));
}

/** @param {Page} page @param {number} steps */
async function stepTo(page, steps) {
    await seeAt(page, steps - 1);
    await page.keyboard.press("l");
    await seeAt(page, steps);
}

/** @param {Page} page */
async function begin(page, key = "p") {
    await see(page, "gather a party");
    await page.keyboard.press(key);
    await seeAt(page);
}

/** Opens a form by its key, fills it in as a password manager does, and sends it.
 * @param {Page} page @param {string} key @param {string[]} texts */
async function fill(page, key, texts) {
    if (key) await page.keyboard.press(key);
    for (const [index, text] of texts.entries())
        await page.locator("#credentials label input").nth(index).fill(text);
    await page.locator("#credentials button").first().click();
}

/** @param {Page} page */
async function cookie(page) {
    return (await page.context().cookies())[0];
}

/** Logs in or registers as alice, and waits for a new cookie. @param {Page} page */
async function enter(page, key = "l", password = PASSWORD) {
    const before = (await cookie(page))?.value;
    await see(page, "Welcome, guest.");
    await fill(page, key, ["alice", password, password].slice(0, key === "l" ? 2 : 3));
    await see(page, "Logged in as alice");
    await until(async () => (await cookie(page))?.value !== before, () => "no new cookie");
}

test("a guest and a watcher come back after a reload, a restart and an upgrade", async (t) => {
    let daemon = await startDaemon(t, settings);
    // Another guest, whose game is not the one watched. With one seed, the second tells them apart.
    await begin(await visitInLetters(t, daemon.url));
    await new Promise((resolve) => setTimeout(resolve, 1000 - Date.now() % 1000));
    const player = await visitInLetters(t, daemon.url);
    await begin(player);
    await stepTo(player, 1);
    const watcher = await visit(t, `${daemon.url}games`);
    await watcher.getByRole("link", { name: "Watch" }).last().click();
    await see(watcher, "Watching");
    await watcher.keyboard.press("F2");
    await seeAt(watcher, 1);

    let turn = 1;
    for (const upset of [
        () => player.reload(), () => watcher.reload(),
        async () => (daemon = await restart(t, daemon)), () => control(daemon, ["upgrade"]),
    ]) {
        const [before, resumed] = [daemon, daemon.log.split("watching name").length];
        await upset();
        const least = daemon === before ? resumed : 1;
        await until(() => daemon.log.split("watching name").length > least, () => daemon.log);
        await stepTo(player, ++turn);
        await seeAt(watcher, turn);
    }

    await player.goto("about:blank");
    await player.goto(daemon.url);
    await seeAt(player, turn);
});

test("a phone that wakes takes its game from its own dead connection", async (t) => {
    const daemon = await startDaemon(t, settings);
    const page = await visit(t, daemon.url, PHONE);
    await see(page, "Welcome, guest.");
    await page.keyboard.press("p");
    await see(page, "HP ");
    await page.evaluate(() => {
        const now = Date.now();
        WebSocket.prototype.close = () => {}; // the server hears nothing of it
        Date.now = () => now + 600_000;
        document.dispatchEvent(new Event("visibilitychange"));
    });
    await see(page, "Welcome back");
    assert.match(daemon.log, /closed: taken over/);
});

for (const leader of ["a guest", "an account"]) {
    test(`a party that ${leader} leads comes back, each to their own seat`, async (t) => {
        const daemon = await startDaemon(t, settings);
        const first = await visitInLetters(t, daemon.url);
        if (leader === "an account") await enter(first, "r");
        await begin(first, "g");
        const code = (await screenText(first)).match(/code ([A-Z0-9]{6})/)?.[1];
        const second = await visitInLetters(t, `${daemon.url}join/${code}`);
        await seeAt(second, 0);
        await second.keyboard.press("l");
        await see(first, /@[.·]@/);
        await stepTo(first, 1);
        await second.reload();
        await see(second, "Welcome back");

        // The second seat comes back first.
        await first.goto("about:blank");
        const next = await restart(t, daemon);
        await until(() => next.log.includes("resumed"), () => next.log);
        await first.goto(daemon.url);
        await see(first, "guest2");
        await see(second, leader === "a guest" ? "guest1" : "alice");
        assert.match(await second.evaluate(() => JSON.stringify(sessionStorage)), /\/seat\/.*\/1"/);
    });
}

test("a log-in is remembered in a cookie that scripts and the database lack", async (t) => {
    let daemon = await startDaemon(t, settings);
    const page = await visitInLetters(t, daemon.url);
    await enter(page, "r");
    const { value, httpOnly, sameSite } = await cookie(page);
    assert.deepEqual([httpOnly, sameSite], [true, "Strict"]);
    await begin(page);
    await stepTo(page, 1);
    await page.reload();
    await stepTo(page, 2);
    daemon = await restart(t, daemon);
    await until(() => daemon.log.includes("resumed"), () => daemon.log);
    await stepTo(page, 3);
    for (const file of ["gloamd.db", "gloamd.db-wal"])
        assert.ok(!fs.readFileSync(`${daemon.folder}/state/${file}`).includes(value));

    // The same cookie elsewhere, as in a second tab, leaves the game alone.
    const other = await visit(t, "about:blank");
    await other.context().addCookies([await cookie(page)]);
    await other.goto(daemon.url);
    await see(other, "Logged in as alice");
    await stepTo(page, 4);

    await other.keyboard.press("O");
    await see(other, "Welcome, guest.");
    assert.equal(await cookie(other), undefined);
    await page.getByText("You have logged out.").waitFor();
    await page.reload();
    await see(page, "Log in to go on");
});

test("a log-in ends with a change of password, a ban or the account", async (t) => {
    const daemon = await startDaemon(t, settings);
    const [page, other] = [await visit(t, daemon.url), await visit(t, daemon.url)];
    await enter(page, "r");
    await enter(other);
    const before = (await cookie(page)).value;
    await page.keyboard.press("a");
    await see(page, "change password");
    await fill(page, "P", [PASSWORD, "battery staple", "battery staple"]);
    await until(async () => (await cookie(page)).value !== before, () => screenText(page));
    await page.reload();
    await see(page, "Logged in as alice");

    for (const commands of [[], ["ban", "unban"], ["passwd"], ["deluser"]]) {
        for (const command of commands) control(daemon, [command, "alice"], "battery staple\n");
        await other.reload();
        if (commands[0] === "deluser") await see(other, "Welcome, guest.");
        else await enter(other, "l", "battery staple");
    }
});

test("passwords go into real fields, which say what is wrong", async (t) => {
    const daemon = await startDaemon(t, settings);
    const page = await visit(t, daemon.url);
    const purposes = () => page.locator("#credentials input").evaluateAll(
        (inputs) => inputs.map((input) => input.getAttribute("autocomplete")));
    await see(page, "Welcome, guest.");
    await fill(page, "r", ["alice", PASSWORD, "another"]);
    assert.deepEqual(await purposes(), ["username", "new-password", "new-password"]);
    assert.equal(await page.locator("#credentials input:invalid").count(), 1);
    await fill(page, "", ["alice", "short", "short"]);
    await page.locator("#credentials").getByText("at least 6 characters").waitFor();
    await fill(page, "", ["alice", " pâss wörd ", " pâss wörd "]);
    await see(page, "Logged in as alice");
    await page.keyboard.press("O");
    await see(page, "Welcome, guest.");

    await fill(page, "l", ["alice", "wrong"]);
    await page.locator("#credentials").getByText("Wrong name or password.").waitFor();
    assert.deepEqual(await purposes(), ["username", "current-password"]);
    await fill(page, "", ["alice", " pâss wörd "]);
    await see(page, "Logged in as alice");
});
