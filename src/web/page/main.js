// Joins the parts of the page: the connection, the views of its scene, and the player's input.
import { Connection } from "./connection.js";
import { CredentialsView } from "./credentials.js";
import { eventBytes, pasteBytes } from "./keys.js";
import { MapView } from "./map.js";
import { find, watchPad, watchPhoneKeyboard } from "./pad.js";
import { watchPointer } from "./pointer.js";
import { Speech } from "./speech.js";
import { TextView } from "./text.js";

const ZOOM_MAX = 4;

const text = new TextView(find("#text"));
const map = new MapView(/** @type {HTMLCanvasElement} */ (find("#map canvas")));
const speech = new Speech(find("#speech"));
const credentials = new CredentialsView(find("#text"), sendKeys);
const connection = new Connection({ opened: sendSize, changed: drawSoon, closed: showNotice });
const choices = { letters: false, zoom: 0, ...storedChoices() };
let drawing = 0;

/** A browser may forbid storage. @param {object} [fresh] Stored in place of the old. */
function storedChoices(fresh) {
    try {
        if (fresh) localStorage.setItem("gloamd-view", JSON.stringify(fresh));
        return JSON.parse(localStorage.getItem("gloamd-view") ?? "{}");
    } catch {
        return {};
    }
}

/** @param {{letters?: boolean, zoom?: number}} change */
function choose(change) {
    storedChoices(Object.assign(choices, change));
    sendSize();
}

function sendSize() {
    const { columns, rows } = text.fit();
    const tile = choices.letters ? 0 : map.fit(find("#screen"), choices.zoom);
    const cell = [text.cell.width, text.cell.height].map((n) => Math.round(n * devicePixelRatio));
    connection.send(`size ${columns} ${rows} ${cell.join(" ")} ${tile}`);
    find("#letters").ariaPressed = String(choices.letters);
    drawSoon();
}

/** @param {string} bytes */
function sendKeys(bytes) {
    connection.send(`keys ${bytes}`);
}

function draw() {
    const { scene } = connection;
    drawing = 0;
    if (scene.text.width === 0) return;
    if (connection.live) find("#notice").hidden = true;
    document.body.classList.toggle("playing", scene.state.inGame);
    find("#links").hidden = scene.state.inGame || scene.state.form;
    document.body.classList.toggle("on-map", scene.state.onMap);
    map.draw(scene, text.cell);
    const { rows, dialog } = text.draw(scene);
    speech.update(scene.state, rows, dialog);
    credentials.update(scene.state);
    connection.acknowledge();

    // A phone's keyboard comes and goes with a form, where the browser allows that.
    if (scene.state.form === document.body.classList.contains("typing")) return;
    document.body.classList.toggle("typing", scene.state.form);
    if (matchMedia("(pointer: coarse)").matches && !scene.state.credentials)
        find(scene.state.form ? "#typing" : "#text").focus();
}

function drawSoon() {
    drawing ||= requestAnimationFrame(draw);
}

/** @param {string} words @param {boolean} final */
function showNotice(words, final) {
    find("#notice").hidden = false;
    find("#notice p").textContent = words;
    find("#notice button").hidden = !final;
    if (final) find("#notice button").focus();
}

/** @param {MouseEvent} event */
function locate(event) {
    const cell = text.cellAt(connection.scene, event);
    return cell.onTiles ? { ...cell, ...map.squareAt(event.clientX, event.clientY) } : cell;
}

/** The pixel density changes with the browser's zoom, and from one monitor to another. */
function watchDensity() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
        sendSize();
        watchDensity();
    }, { once: true });
}

find("#notice button").onclick = () => {
    showNotice("Connecting…", false);
    find("#text").focus();
    connection.open();
};
find("#letters").onclick = () => choose({ letters: !choices.letters });
find("#nearer").onclick = () => choose({ zoom: Math.min(choices.zoom + 1, ZOOM_MAX) });
find("#further").onclick = () => choose({ zoom: choices.zoom - (map.scale > 1 ? 1 : 0) });
find("#text").addEventListener("click", () => {
    if (connection.scene.state.form && matchMedia("(pointer: coarse)").matches)
        find("#typing").focus();
});

addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const bytes = eventBytes(event);
    if (event.key === "F2") {
        choose({ letters: !choices.letters });
    } else if (bytes && target.matches("body, #text, #typing")) {
        event.preventDefault();
        sendKeys(bytes);
    }
});
addEventListener("paste", (event) => {
    if (!(/** @type {Element} */ (event.target)).matches("input:not(#typing)")) {
        event.preventDefault();
        sendKeys(pasteBytes(event.clipboardData?.getData("text") ?? ""));
    }
});
watchPointer(find("#text"), locate, sendKeys);
watchPad(() => connection.scene.state, sendKeys);
watchPhoneKeyboard(sendKeys);
watchDensity();
new ResizeObserver(sendSize).observe(find("#screen"));

find("#text").focus();
connection.open();
