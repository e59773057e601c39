// Joins the parts of the page: the connection, the views of its scene, and the player's input.
import { Connection } from "./connection.js";
import { eventBytes, pasteBytes } from "./keys.js";
import { TextView } from "./text.js";

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

const text = new TextView(find("#text"));
const connection = new Connection({ opened: sendSize, changed: drawSoon, closed: showNotice });
let drawing = 0;

function sendSize() {
    const { columns, rows } = text.fit();
    connection.send(`size ${columns} ${rows} 0 0 0`);
    drawSoon();
}

/** @param {string} bytes */
function sendKeys(bytes) {
    connection.send(`keys ${bytes}`);
}

function drawSoon() {
    drawing ||= requestAnimationFrame(() => {
        drawing = 0;
        if (connection.scene.text.width === 0) return;
        if (connection.live) find("#notice").hidden = true;
        text.draw(connection.scene);
        connection.acknowledge();
    });
}

/** @param {string} words @param {boolean} final */
function showNotice(words, final) {
    find("#notice").hidden = false;
    find("#notice p").textContent = words;
    find("#notice button").hidden = !final;
    if (final) find("#notice button").focus();
}

find("#notice button").onclick = () => {
    showNotice("Connecting…", false);
    find("#text").focus();
    connection.open();
};

addEventListener("keydown", (event) => {
    const bytes = eventBytes(event);
    if (!bytes || (event.target !== document.body && event.target !== find("#text"))) return;
    event.preventDefault();
    sendKeys(bytes);
});
addEventListener("paste", (event) => sendKeys(pasteBytes(event.clipboardData?.getData("text") ?? "")));

new ResizeObserver(sendSize).observe(find("#screen"));
find("#text").focus();
connection.open();
