// The WebSocket to the daemon, which comes back by itself when it is lost. net/web_link.h lists the
// messages that go up.
import { decode, emptyScene } from "./decode.js";
import { remember, startingPlace } from "./memory.js";

const PROTOCOL = 1; // SCENE_PROTOCOL
const ACK_EVERY = 4; // WEB_LINK_ACK_EVERY
const CLOSED_AS_OUTDATED = 4000;
const SILENCE_MAX = 60_000; // the server says something every 25 seconds
const SILENCE_AFTER_SLEEP = 30_000;
const RETRY_FIRST = 500;
const RETRY_MAX = 15_000;

/**
 * @typedef {object} Handlers
 * @property {() => void} opened Should send the size.
 * @property {() => void} changed The scene has.
 * @property {(text: string, final: boolean) => void} closed If final, only `open` connects again.
 */

export class Connection {
    scene = emptyScene();
    /** @type {WebSocket | null} */
    #socket = null;
    #unacknowledged = 0;
    #retryDelay = RETRY_FIRST;
    #timer = 0; // for silence while there is a socket, and else for the next try
    #ended = false;
    #heardAt = 0;
    #handlers;

    /** @param {Handlers} handlers */
    constructor(handlers) {
        this.#handlers = handlers;
        const hurry = () => {
            if (this.#ended || document.hidden) return;
            // Timers stand still while a phone sleeps, and its socket dies without a word.
            if (this.#socket && Date.now() - this.#heardAt > SILENCE_AFTER_SLEEP) this.#lose();
            if (!this.#socket) this.open();
        };
        addEventListener("online", hurry);
        document.addEventListener("visibilitychange", hurry);
    }

    open() {
        const address = new URL(`socket?protocol=${PROTOCOL}`, document.baseURI);
        address.protocol = address.protocol.replace("http", "ws");
        const socket = new WebSocket(address);
        this.#socket = socket;
        this.#ended = false;
        this.#unacknowledged = 0;
        this.scene = emptyScene();
        this.#awaitMessage();
        socket.binaryType = "arraybuffer";
        socket.onopen = () => {
            this.#handlers.opened();
            this.send(`start ${startingPlace()}`);
        };
        socket.onmessage = (event) => this.#receive(event.data);
        socket.onclose = (event) =>
            event.code === CLOSED_AS_OUTDATED ? location.reload() : this.#lose();
    }

    get live() {
        return this.#socket?.readyState === WebSocket.OPEN;
    }

    /** Does nothing while the connection is down: a late key could do harm. @param {string} text */
    send(text) {
        if (this.live) this.#socket?.send(text);
    }

    /** Call after drawing the scene. The server holds frames back until then. */
    acknowledge() {
        for (; this.#unacknowledged >= ACK_EVERY; this.#unacknowledged -= ACK_EVERY)
            this.send("ack");
    }

    /** @param {ArrayBuffer | string} data */
    #receive(data) {
        this.#awaitMessage();
        if (typeof data === "string") {
            // A refusal. After a loss it may only mean that too many are coming back at once.
            this.scene.state.farewell = { text: data, reconnect: this.#retryDelay > RETRY_FIRST };
        } else if (data.byteLength > 0) {
            this.#retryDelay = RETRY_FIRST;
            this.#unacknowledged++;
            decode(this.scene, new Uint8Array(data));
            remember(this.scene.state, () => {
                this.#lose();
                this.open();
            });
            this.#handlers.changed();
        }
    }

    #awaitMessage() {
        this.#heardAt = Date.now();
        clearTimeout(this.#timer);
        this.#timer = window.setTimeout(() => this.#lose(), SILENCE_MAX);
    }

    #lose() {
        if (this.#socket) {
            this.#socket.onclose = this.#socket.onmessage = this.#socket.onopen = null;
            this.#socket.close();
        }
        this.#socket = null;
        clearTimeout(this.#timer);
        const { text, reconnect } =
            this.scene.state.farewell ?? { text: "The connection was lost.", reconnect: true };
        this.#ended = !reconnect;
        this.#handlers.closed(reconnect ? `${text} Connecting again…` : text, !reconnect);
        if (!reconnect) return;
        // At random, so that a crowd does not come back all at once.
        const delay = this.#retryDelay * (0.5 + Math.random());
        this.#timer = window.setTimeout(() => this.open(), delay);
        this.#retryDelay = Math.min(this.#retryDelay * 2, RETRY_MAX);
    }
}
