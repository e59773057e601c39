// Tells a screen reader what is new, through a live region.

const MESSAGE_ROWS = 2; // LAYOUT_MESSAGE_ROWS
const LINES_KEPT = 20;

export class Speech {
    /** @type {Set<string>} */
    #spoken = new Set();
    #region;

    /** @param {HTMLElement} region */
    constructor(region) {
        this.#region = region;
    }

    /**
     * Says the lines that were not there before: in a game, those of messages and of any dialog.
     * @param {import("./decode.js").State} state @param {string[]} rows The text of each.
     * @param {string[]} dialog The text of each row that lies between a frame's sides.
     */
    update(state, rows, dialog) {
        const lines = (state.inGame ? [...rows.slice(0, MESSAGE_ROWS), ...dialog] : rows)
            .map((line) => line.replace(/\s+/g, " ").trim()).filter(Boolean);
        const fresh = [...new Set(lines)].filter((line) => !this.#spoken.has(line));
        this.#spoken = new Set(lines);
        if (fresh.length === 0) return;
        this.#region.appendChild(document.createElement("p")).textContent = fresh.join(" ");
        if (this.#region.children.length > LINES_KEPT) this.#region.children[0].remove();
    }
}
