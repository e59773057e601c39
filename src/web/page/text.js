// Shows the text plane as real text: a div for each row, and a span for each run of one style.

// The bits of a cell, as in term/cell.h.
const CHARACTER = (1 << 18) - 1;
const BOLD = 1 << 29;
const REVERSE = 1 << 30;
const WIDE_TAIL = 1;

const BASIC_COLORS = [
    "#ddd6c8", "#d0564c", "#6fae62", "#c9a24a", "#6a86d8", "#b56fc0", "#58aeb0", "#c8c4bc",
    "#858093", "#ff7468", "#92dc84", "#ffd96a", "#8fa9ff", "#e392ee", "#7fe0e0", "#ffffff",
];
const BACKGROUNDS = ["", "#1c1c1c", "#3a3a3a", "#5f0000", "#004f00", "#5f4a00", "#1c2460", "#4a005f"];

/** A colour of the 256-colour palette, for CSS. @param {number} index */
function color(index) {
    if (index < 16) return BASIC_COLORS[index];
    const levels = index >= 232
        ? Array(3).fill(8 + 10 * (index - 232))
        : [36, 6, 1].map((unit) => Math.floor((index - 16) / unit) % 6).map((n) => n && 55 + 40 * n);
    return `rgb(${levels})`;
}

export class TextView {
    /** The size of a cell, in CSS pixels. */
    cell = { width: 8, height: 16 };
    /** What each row was last drawn from. @type {string[]} */
    #drawn = [];
    #element;

    /** @param {HTMLElement} element */
    constructor(element) {
        this.#element = element;
    }

    /** Picks a font for the room there is, and returns how many cells fit. */
    fit() {
        const { clientWidth: width, clientHeight: height, style } = this.#element;
        const ratio = devicePixelRatio;
        // Whole device pixels keep the columns sharp, and at least 40x12 cells must fit.
        const wanted = Math.min(Math.max(width / 132, 9), width / 40, Math.max(height / 24, 6));
        const cellWidth = Math.max(1, Math.floor(wanted * ratio)) / ratio;
        this.cell = { width: cellWidth, height: cellWidth * 2 };
        style.fontSize = `${cellWidth / 0.6}px`;
        style.letterSpacing = "0";
        const ruler = this.#element.appendChild(document.createElement("span"));
        ruler.textContent = "0".repeat(100);
        style.letterSpacing = `${cellWidth - ruler.getBoundingClientRect().width / 100}px`;
        ruler.remove();
        style.setProperty("--cell-height", `${this.cell.height}px`);
        this.#drawn = [];
        return { columns: Math.floor(width / cellWidth + 0.01), rows: Math.floor(height / this.cell.height + 0.01) };
    }

    /** @param {import("./decode.js").Scene} scene */
    draw({ text, state }) {
        const rows = this.#element.children;
        while (rows.length > text.height) rows[rows.length - 1].remove();
        while (rows.length < text.height) this.#element.append(document.createElement("div"));
        this.#drawn.length = text.height;
        for (let y = 0; y < text.height; y++) {
            const cells = text.cells.subarray(y * text.width, (y + 1) * text.width);
            const cursor = Math.floor(state.cursor / text.width) === y ? state.cursor % text.width : -1;
            const key = `${cursor} ${cells}`;
            if (key === this.#drawn[y]) continue;
            this.#drawn[y] = key;
            rows[y].replaceChildren(...this.#spans(cells, cursor));
        }
    }

    /** @param {Uint32Array} cells @param {number} cursor */
    *#spans(cells, cursor) {
        for (let x = 0, end; x < cells.length; x = end) {
            const style = cells[x] & ~CHARACTER;
            // Another font may stand in for a rare character, so the run ends with it.
            for (end = x + 1; end < cells.length && end !== cursor; end++) {
                const character = cells[end] & CHARACTER;
                const alike = (cells[end] & ~CHARACTER) === style || (cells[end] === 0 && style >>> 26 === 0);
                if (character !== WIDE_TAIL && (!alike || isRare(cells[end - 1] & CHARACTER))) break;
            }
            const span = this.#span(cells.subarray(x, end), style);
            span.style.left = `${x * this.cell.width}px`;
            if (x === cursor) span.className = "cursor";
            yield span;
        }
    }

    /** @param {Uint32Array} cells @param {number} style */
    #span(cells, style) {
        const span = document.createElement("span");
        const characters = [...cells].map((cell) => cell & CHARACTER).filter((c) => c !== WIDE_TAIL);
        const ink = color(style >>> 18 & 255);
        span.textContent = String.fromCodePoint(...characters.map((c) => c || 32));
        span.style.width = `${cells.length * this.cell.width}px`;
        span.style.color = style & REVERSE ? "var(--ground)" : ink;
        span.style.backgroundColor = style & REVERSE ? ink : BACKGROUNDS[style >>> 26 & 7];
        if (style & BOLD) span.style.fontWeight = "bold";
        return span;
    }
}

/** @param {number} character */
function isRare(character) {
    return character === WIDE_TAIL || character > 0x24f;
}
