// The web port in public: bad requests and frames, limits, and the nginx recipe of gloamd(8).
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import { test } from "node:test";
import { see, start, startDaemon, TOP, until, visit, which } from "./support.js";

/** @typedef {import("node:test").TestContext} Test */

const SOCKET = "GET /socket?protocol=1 HTTP/1.1\r\nHost: game.test\r\nConnection: Upgrade\r\n" +
    "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n" +
    "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n";
const [TEXT, BINARY, PING] = [0x81, 0x82, 0x89];

/** A frame with a mask of zeros. @param {number} first @param {string} text */
function frame(first, text) {
    const length = text.length < 126
        ? [0x80 | text.length] : [0x80 | 126, text.length >> 8, text.length & 255];
    return Buffer.from([first, ...length, 0, 0, 0, 0, ...Buffer.from(text, "latin1")]);
}

/** Sends bytes, and collects the answer. @param {Test} t @param {number} port */
function connect(t, port, request = `${SOCKET}\r\n`) {
    const socket = net.connect(port, "127.0.0.1").on("error", () => {});
    const peer = {
        socket,
        heard: "",
        hear: (/** @type {string} */ text) =>
            until(() => peer.heard.includes(text), () => `no ${text} in ${peer.heard}`),
        closed: (cause = "") => until(() => socket.closed, () => `still open ${cause}`),
    };
    socket.on("data", (data) => (peer.heard += data.toString("latin1"))).write(request);
    t.after(() => socket.destroy());
    return peer;
}

/** Connects as far as the lobby. @param {Test} t @param {number} port */
async function enter(t, port, request = `${SOCKET}\r\n`) {
    const peer = connect(t, port, request);
    await peer.hear("s3pPLMBiTxaQ9kYGzzhZRbK+xOo=");
    peer.socket.write(Buffer.concat([frame(TEXT, "size 80 24 9 18 32"), frame(TEXT, "start /")]));
    await peer.hear("inGame");
    return peer;
}

test("pages have a strict policy, and are cached by their contents", async (t) => {
    const { url } = await startDaemon(t);
    const policy = (await fetch(url)).headers.get("Content-Security-Policy") ?? "";
    assert.match(policy, /^default-src 'none'; script-src 'self';/);
    assert.doesNotMatch(policy, /unsafe|\*/);
    const tag = (await fetch(`${url}page/main.js`)).headers.get("ETag") ?? "";
    const status = async (/** @type {string} */ path, options = {}) =>
        (await fetch(url + path, options)).status;
    assert.equal(await status("page/main.js", { headers: { "If-None-Match": tag } }), 304);
    assert.equal(await status("page/map.js", { headers: { "If-None-Match": tag } }), 200);
    for (const path of ["nothing", "page/", "page/..%2fweb.c", "page/index.html", "watch/"])
        assert.equal(await status(path), 404, path);
    assert.equal(await status("socket"), 400);
    assert.equal(await status("", { method: "PUT", body: "x" }), 405);
    assert.equal(await status("", { headers: { "X-Long": "x".repeat(20000) } }), 431);
});

test("a socket is for this site's page, and for the present protocol", async (t) => {
    const { webPort } = await startDaemon(t);
    await enter(t, webPort, `${SOCKET}Origin: https://game.test\r\n\r\n`);
    for (const origin of ["https://other.test", "https://game.test.other.test", "null"])
        await connect(t, webPort, `${SOCKET}Origin: ${origin}\r\n\r\n`).hear(" 403 ");
    await connect(t, webPort, `${SOCKET.replace("=1", "=0")}\r\n`).hear("\x88\x02\x0f\xa0");
});

test("bad frames end their own connection and no other", async (t) => {
    const daemon = await startDaemon(t, ["limits.connects_per_minute=0"]);
    const bystander = await enter(t, daemon.webPort);
    const endless = [frame(0x01, "keys "), ...Array(100).fill(frame(0x00, "x".repeat(100)))];
    for (const bytes of [
        frame(TEXT, `keys ${"x".repeat(3000)}`),
        Buffer.from([TEXT, 0xff, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 65]), // a terabyte
        Buffer.concat(endless),
        Buffer.from([TEXT, 3, ...Buffer.from("ack")]), // not masked
        frame(TEXT, "keys \xff\xfe"),
        frame(0x83, ""),
        frame(BINARY, "ack"),
        frame(TEXT, "size 1 2 3"),
        frame(TEXT, "start /"),
    ]) {
        const peer = await enter(t, daemon.webPort);
        peer.socket.write(bytes);
        await peer.closed(`after ${bytes.toString("hex", 0, 20)}`);
    }
    bystander.socket.write(frame(TEXT, "keys pa"));
    await bystander.hear('"pixels"');
    for (const size of ["65535 65535 65535 65535 1", "80 24 0 0 65535", "0 0 0 0 0"]) {
        bystander.socket.write(Buffer.concat([frame(TEXT, `size ${size}`), frame(PING, size)]));
        await bystander.hear(size);
    }
});

test("a page that shows nothing is sent no more frames, and a slow request is cut", async (t) => {
    const { webPort } = await startDaemon(t);
    const slow = connect(t, webPort, "GET / HTTP/1.1\r\n");
    const drip = setInterval(() => slow.socket.write("X-More: 1\r\n"), 500);
    t.after(() => clearInterval(drip));

    const peer = await enter(t, webPort);
    for (let i = 0; i < 30; i++) {
        const keys = frame(TEXT, i % 2 ? "keys \x1b[27u" : "keys ?");
        peer.socket.write(Buffer.concat([keys, frame(PING, `ping ${i}.`)]));
        await peer.hear(`ping ${i}.`);
    }
    const frames = () => peer.heard.split("inGame").length - 1;
    assert.equal(frames(), 16);
    peer.socket.write(frame(TEXT, "ack"));
    await until(() => frames() === 17, () => `${frames()} frames`);
    await slow.closed();
    peer.heard = "";
    await peer.hear("\x82\x00"); // keeps a proxy from hanging up on a silent player
});

test("limits count sockets and not pages, by the address that a known proxy names", async (t) => {
    const from = (/** @type {string} */ list) => `${SOCKET}X-Forwarded-For: ${list}\r\n\r\n`;
    const direct = await startDaemon(t, ["limits.connects_per_minute=1"]);
    for (let i = 0; i < 5; i++) await fetch(direct.url);
    await enter(t, direct.webPort, from("192.0.2.1"));
    await connect(t, direct.webPort, from("192.0.2.2")).closed();
    await until(() => direct.log.includes("refused web 127.0.0.1"), () => direct.log);

    const proxied = await startDaemon(t, ["web.proxy_from=127.0.0.1"]);
    await enter(t, proxied.webPort, from("192.0.2.9, 192.0.2.1"));
    await enter(t, proxied.webPort, `PROXY TCP4 192.0.2.2 127.0.0.1 5 80\r\n${from("192.0.2.9")}`);
    await until(() => /192.0.2.1:0 connected web[^]*192.0.2.2:5 connected web/.test(proxied.log),
        () => proxied.log);
});

async function freePort() {
    const server = net.createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const { port } = /** @type {net.AddressInfo} */ (server.address());
    await once(server.close(), "close");
    return port;
}

for (const place of ["/", "/games/gloam/"]) {
    test(`the manual's nginx recipe serves the game with TLS at ${place}`, async (t) => {
        const { folder, webPort } = await startDaemon(t, ["web.proxy_from=127.0.0.1"]);
        const port = await freePort();
        const manual = fs.readFileSync(`${TOP}/man/gloamd.8`, "utf8");
        const recipe = (/^server \{$[^]*?^\}$/m.exec(manual)?.[0] ?? "")
            .replace("443", `127.0.0.1:${port}`).replace("8023", `${webPort}`)
            .replace("location / ", `location ${place} `).replaceAll("/etc/ssl/gloamd", folder);
        const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map((name) => `${name}_temp_path ${folder}/${name};`).join(" ");
        execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=t",
            "-keyout", `${folder}/key.pem`, "-out", `${folder}/chain.pem`], { stdio: "ignore" });
        fs.writeFileSync(`${folder}/nginx.conf`, `daemon off; master_process off; events {}
            pid ${folder}/pid; error_log stderr; http { access_log off; ${paths} ${recipe} }`);
        const nginx = start(t, which("nginx"), ["-e", "stderr", "-c", `${folder}/nginx.conf`]);
        await until(() => fs.existsSync(`${folder}/pid`), () => nginx.log);

        const url = `https://127.0.0.1:${port}${place}`;
        const player = await visit(t, url);
        await see(player, "Welcome, guest.");
        await player.keyboard.type("pa");
        await see(player, "HP ");
        const watcher = await visit(t, `${url}scores/depths`);
        await watcher.getByRole("link", { name: "Live games" }).click();
        await watcher.getByRole("link", { name: "Watch" }).click();
        await see(watcher, "Watching");

        await watcher.keyboard.type("qr");
        for (const input of [0, 1, 2])
            await watcher.locator("form input").nth(input).fill("secret");
        await watcher.keyboard.press("Enter");
        await until(async () => (await watcher.context().cookies()).length > 0, () => "no cookie");
        const [{ path, secure }] = await watcher.context().cookies();
        assert.deepEqual([path, secure], [place.replace(/(?!^)\/$/, ""), true]);
        await watcher.reload();
        await see(watcher, "Logged in as secret");
    });
}
