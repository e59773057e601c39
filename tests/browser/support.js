// For the browser tests: a real daemon, Chromium, and a telnet client. All end with their test.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("node:test").TestContext} Test */
/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Device */

export const TOP = fileURLToPath(new URL("../..", import.meta.url));
const PATIENCE = 1000 * Number(process.env.GLOAMD_TEST_PATIENCE ?? 30);

/** @type {Device} */
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
/** @type {Device} */
export const PHONE = {
    viewport: { width: 360, height: 640 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true,
};
/** @type {Device} */
export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };

/**
 * Waits until `condition` holds.
 * @param {() => unknown} condition
 * @param {() => string | Promise<string>} explain Says what was there instead.
 */
export async function until(condition, explain) {
    for (const end = Date.now() + PATIENCE; !(await condition()); await sleep(20))
        if (Date.now() > end) throw new Error(await explain());
}

/** A folder that is removed when the tests end. */
export function scratch() {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "gloamd-browser-"));
    process.once("exit", () => fs.rmSync(folder, { recursive: true, force: true }));
    return folder;
}

/**
 * Starts a program that is stopped after the test, and collects its standard error.
 * @param {Test} test @param {string} program @param {string[]} words
 */
export function start(test, program, words) {
    const child = spawn(program, words, { stdio: ["ignore", "ignore", "pipe"] });
    const ended = once(child, "close");
    const running = {
        log: "",
        async stop() {
            child.kill();
            await ended;
        },
    };
    child.stderr.on("data", (data) => (running.log += data));
    test.after(running.stop);
    return running;
}

/**
 * Starts $GLOAMD with the shipped worlds, on free ports of 127.0.0.1.
 * @param {Test} test @param {string[]} settings Each as for -o.
 */
export async function startDaemon(test, settings = [], folder = scratch()) {
    const config = path.join(folder, "gloamd.conf");
    fs.writeFileSync(config, "");
    const all = [
        `server.state_dir=${folder}/state`, `server.maps_dir=${TOP}/maps`, "game.seed=1",
        "telnet.listen=127.0.0.1:0", "web.listen=127.0.0.1:0", "ssh.listen=off", ...settings,
    ];
    const running = start(test, process.env.GLOAMD ?? `${TOP}/build/gloamd`,
        ["-c", config, ...all.flatMap((setting) => ["-o", setting])]);
    await until(() => running.log.includes("Z ready"), () => running.log);
    const port = (/** @type {string} */ name) =>
        Number(running.log.match(`listening ${name} .*:(\\d+)`)?.[1]);
    return Object.assign(running, {
        folder, telnetPort: port("telnet"), webPort: port("web"),
        url: `http://127.0.0.1:${port("web")}/`,
    });
}

/** The full path of a program on PATH. @param {string} name */
export function which(name) {
    const found = `${process.env.PATH}:/usr/sbin`.split(":")
        .map((folder) => path.join(folder, name)).find((file) => fs.existsSync(file));
    if (!found) throw new Error(`${name} is not installed`);
    return found;
}

/** @type {WeakMap<Test, import("playwright-core").Browser>} */
const browsers = new WeakMap();

/**
 * Opens a page as a new visitor. A script error, or a breach of the page's policy, fails the test.
 * @param {Test} test @param {string} url
 */
export async function visit(test, url, device = DESKTOP) {
    const browser = browsers.get(test) ?? await chromium.launch({
        executablePath: which("chromium"), args: ["--disable-gpu", "--disable-quic"],
    });
    /** @type {string[]} */
    const errors = [];
    browsers.set(test, browser);
    const page = await browser.newPage({ ignoreHTTPSErrors: true, ...device });
    test.after(async () => {
        await browser.close();
        if (errors.length > 0) throw new Error(errors.join("\n"));
    });
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    page.on("console", (line) => /Content.Security/.test(line.text()) && errors.push(line.text()));
    await page.goto(url);
    return page;
}

/** The rows of text that the page shows. @param {Page} page */
export async function screenText(page) {
    return (await page.locator("#text > div").allTextContents()).join("\n");
}

/** @param {Page} page @param {string | RegExp} wanted */
export async function see(page, wanted) {
    const shows = (/** @type {string} */ text) =>
        typeof wanted === "string" ? text.includes(wanted) : wanted.test(text);
    await until(async () => shows(await screenText(page)),
        async () => `no ${wanted} in:\n${await screenText(page)}`);
}

/** @param {Page} page @param {string} text */
export async function seeNo(page, text) {
    await until(async () => !(await screenText(page)).includes(text), () => screenText(page));
}

/** A telnet client that negotiates nothing. @param {Test} test @param {number} port */
export function telnet(test, port) {
    const socket = net.connect(port, "127.0.0.1").on("error", () => {});
    const client = {
        output: "",
        /** Types, and waits for a reply. @param {string} keys @param {RegExp} reply */
        async type(keys, reply) {
            client.output = "";
            socket.write(keys);
            await until(() => reply.test(client.output), () => `no ${reply} in ${client.output}`);
        },
    };
    socket.on("data", (data) => (client.output += data));
    test.after(() => socket.destroy());
    return client;
}

/**
 * Makes a folder of worlds that has only "Yard", of one lit level and the shipped things.
 * @param {string} map @param {string} sections More of its world.ini.
 */
export function writeWorld(map, sections) {
    const maps = scratch();
    fs.cpSync(`${TOP}/maps/common`, `${maps}/common`, { recursive: true });
    fs.mkdirSync(`${maps}/yard`);
    fs.writeFileSync(`${maps}/yard/yard.map`, `${map.trim()}\n`);
    fs.writeFileSync(`${maps}/yard/world.ini`,
        "[world]\nname = Yard\nformat = 2\nstart = yard\ninclude = common\n" +
        `[level yard]\nname = Outside\nmap = yard.map\nlit = yes\n${sections}`);
    return maps;
}
