// Shows the text plane as real text: a div for each row, and a span for each run of one style.

// The bits of a cell, as in term/cell.h.
const CHARACTER = (1 << 18) - 1;
const BOLD = 1 << 29;
const REVERSE = 1 << 30;
const WIDE_TAIL = 1;
const CLEAR = 2;

const BASIC_COLORS = [
    "#ddd6c8", "#d0564c", "#6fae62", "#c9a24a", "#6a86d8", "#b56fc0", "#58aeb0", "#c8c4bc",
    "#858093", "#ff7468", "#92dc84", "#ffd96a", "#8fa9ff", "#e392ee", "#7fe0e0", "#ffffff",
];
const BACKGROUNDS =
    ["", "#1c1c1c", "#3a3a3a", "#5f0000", "#004f00", "#5f4a00", "#1c2460", "#4a005f"];

/**
 * Lines and bars are drawn by style.css, so that they join in any font and are not read aloud.
 * @type {Record<string, string>}
 */
const SHAPES = {
    "─": "line w e", "│": "line n s", "┌": "line e s", "┐": "line w s", "└": "line n e",
    "┘": "line n w", "├": "line n s e", "┤": "line n s w", "┬": "line w e s", "┴": "line w e n",
    "┼": "line n s w e", "█": "bar", "░": "bar empty",
};

/** A colour of the 256-colour palette, for CSS. @param {number} index */
function color(index) {
    if (index < 16) return BASIC_COLORS[index];
    if (index >= 232) return `rgb(${Array(3).fill(8 + 10 * (index - 232))})`;
    const steps = [36, 6, 1].map((unit) => Math.floor((index - 16) / unit) % 6);
    return `rgb(${steps.map((step) => step && 55 + 40 * step)})`;
}

/** @param {Iterable<number>} cells */
function textOf(cells) {
    return [...cells].map((cell) => cell & CHARACTER).filter((code) => code !== WIDE_TAIL)
        .map((code) => String.fromCodePoint(Math.max(code, 32))).join("");
}

/**
 * Whether a cell can go in the span that starts with `first`. Another font may stand in for a rare
 * character, so that has a span to itself.
 * @param {number} first @param {number} cell
 */
function joins(first, cell) {
    const isPlain = (/** @type {number} */ other) => other !== CLEAR && (other & CHARACTER) < 0x250;
    if ((cell & CHARACTER) === WIDE_TAIL) return true;
    if (cell === first) return isPlain(cell) || cell === CLEAR || "─█░".includes(textOf([cell]));
    return isPlain(first) && isPlain(cell) && (cell === 0
        ? (first & (REVERSE | 7 << 26)) === 0 : (cell & ~CHARACTER) === (first & ~CHARACTER));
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

    /** Picks a font for the room there is, and returns how many cells fit: at least 40 by 12. */
    fit() {
        const { clientWidth: width, clientHeight: height, style } = this.#element;
        const whole = (/** @type {number} */ pixels) =>
            Math.max(1, Math.floor(pixels * devicePixelRatio + 0.01)) / devicePixelRatio;
        const wanted = Math.max(Math.min(width / 128, height / 60), 9);
        const cellWidth = whole(Math.min(wanted, width / 40, Math.max(height / 24, 6)));
        // Fingers get taller rows.
        const tallness = matchMedia("(pointer: coarse)").matches ? 2.5 : 2.1;
        this.cell = {
            width: cellWidth,
            height: whole(Math.min(cellWidth * tallness, Math.max(height / 18, cellWidth * 2))),
        };
        style.fontSize = `${cellWidth / 0.6}px`;
        style.letterSpacing = "0";
        const ruler = this.#element.appendChild(document.createElement("span"));
        ruler.textContent = "0".repeat(100);
        style.letterSpacing = `${cellWidth - ruler.getBoundingClientRect().width / 100}px`;
        ruler.remove();
        style.setProperty("--cell-height", `${this.cell.height}px`);
        this.#drawn = [];
        return {
            columns: Math.floor(width / cellWidth + 0.01),
            rows: Math.floor(height / this.cell.height + 0.01),
        };
    }

    /**
     * The cell that was clicked, and whether the tiles show through there.
     * @param {import("./decode.js").Scene} scene @param {MouseEvent} event
     */
    cellAt({ text, map }, event) {
        // A screen reader's click, or a finger's near miss, is on the element but not at its place.
        const button = /** @type {Element} */ (event.target).closest(".button");
        const place = button?.getBoundingClientRect() ?? { x: event.clientX, y: event.clientY };
        const corner = this.#element.getBoundingClientRect();
        const x = Math.floor((place.x - corner.x) / this.cell.width + (button ? 0.5 : 0));
        const y = Math.floor((place.y - corner.y) / this.cell.height + (button ? 0.5 : 0));
        return { x, y, onTiles: map.width > 0 && text.cells[y * text.width + x] === CLEAR };
    }

    /**
     * Returns the words of each row, and those of each row of a dialog.
     * @param {import("./decode.js").Scene} scene
     */
    draw({ text, state }) {
        const elements = this.#element.children;
        const rows = [];
        while (elements.length > text.height) elements[elements.length - 1].remove();
        while (elements.length < text.height) this.#element.append(document.createElement("div"));
        this.#drawn.length = text.height;
        for (let y = 0; y < text.height; y++) {
            const cells = text.cells.subarray(y * text.width, (y + 1) * text.width);
            const cursor = Math.floor(state.cursor / text.width) === y
                ? state.cursor % text.width : -1;
            const buttons = state.buttons.filter((button) => button[1] === y);
            const key = `${cursor} ${buttons} ${cells}`;
            rows.push(textOf(cells));
            if (key === this.#drawn[y]) continue;
            this.#drawn[y] = key;
            elements[y].replaceChildren(...this.#row(cells, cursor, buttons));
        }
        const words = (/** @type {string} */ row) => row.replace(/[\u2500-\u259f]/g, " ");
        const framed = /[│┌└](.*\p{L}{2}.*?)[│┐┘]/u;
        const dialog = rows.map((row) => words(framed.exec(row)?.[1] ?? ""));
        return { rows: rows.map(words), dialog };
    }

    /** @param {Uint32Array} cells @param {number} cursor @param {number[][]} buttons */
    *#row(cells, cursor, buttons) {
        let x = 0;
        for (const [start, , width] of [...buttons].sort((a, b) => a[0] - b[0])) {
            yield* this.#spans(cells.subarray(x, start), x, cursor - x);
            x = start + width;
            const button = this.#box(start, width);
            button.className = "button";
            button.role = "button";
            button.onclick = () => {}; // draws near misses of a finger; the click itself bubbles up
            button.append(...this.#spans(cells.subarray(start, x), 0, cursor - start));
            yield button;
        }
        yield* this.#spans(cells.subarray(x), x, cursor - x);
    }

    /** @param {number} column @param {number} width */
    #box(column, width) {
        const span = document.createElement("span");
        span.style.left = `${column * this.cell.width}px`;
        span.style.width = `${width * this.cell.width}px`;
        return span;
    }

    /** @param {Uint32Array} cells @param {number} column Of the first. @param {number} cursor */
    *#spans(cells, column, cursor) {
        for (let x = 0, end = 1; x < cells.length; x = end++) {
            const first = cells[x];
            while (end < cells.length && end !== cursor && joins(first, cells[end])) end++;
            if (first === CLEAR) continue;
            const span = this.#box(column + x, end - x);
            const ink = color(first >>> 18 & 255);
            const shape = SHAPES[textOf([first])];
            span.textContent = shape ? " " : textOf(cells.subarray(x, end));
            span.className = `${shape ?? ""} ${x === cursor ? "cursor" : ""}`;
            span.style.color = first & REVERSE ? "var(--ground)" : ink;
            span.style.backgroundColor = first & REVERSE ? ink : BACKGROUNDS[first >>> 26 & 7];
            if (first & BOLD) span.style.fontWeight = "bold";
            yield span;
        }
    }
}
