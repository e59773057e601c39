// Paints the looks that the server sends, each once, as small canvases.

/** @typedef {import("./decode.js").Look} Look */
/** @typedef {number[]} Rgb Red, green and blue, from 0 to 255. */

export const SIZE = 16;

/** sprite_fixed_colors, by their letters in SPRITE_CODES. @type {Record<string, number>} */
const FIXED = {
    k: 0x120f18, d: 0x4a4856, g: 0x9496a4, w: 0xf4f2ec, b: 0x6b4428, n: 0xb07c48,
    r: 0xd03838, f: 0xff8c28, y: 0xffe070, s: 0xf0c098, v: 0x4f9848, u: 0x4878d0,
};

/** @param {number} color 0xRRGGBB @returns {Rgb} */
export function rgb(color) {
    return [color >> 16, color >> 8 & 255, color & 255];
}

/** @param {Rgb} from @param {Rgb} to @param {number} share @returns {Rgb} */
export function mix(from, to, share) {
    return from.map((level, i) => level + (to[i] - level) * share);
}

/** @param {number} width @param {number} height */
export function makeContext(width, height) {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** Shadows lean to blue and lights to yellow, as a painter's do. @param {Look} look */
function paletteOf(look) {
    const base = rgb(look.color);
    /** @type {Record<string, Rgb>} */
    const palette = {
        "-": mix(base, [14, 12, 34], 0.5), "x": base, "+": mix(base, [255, 250, 225], 0.42),
    };
    for (const [code, color] of Object.entries(FIXED)) palette[code] = rgb(color);
    return palette;
}

/** A margin of one pixel all round leaves room for a figure's outline. @param {Look} look */
function paint(look) {
    const context = makeContext(SIZE + 2, SIZE + 2);
    const palette = paletteOf(look);
    const pixels = [...look.pixels].map((code, i) =>
        ({ color: palette[code], x: 1 + i % SIZE, y: 1 + Math.floor(i / SIZE) }))
        .filter((pixel) => pixel.color);
    context.fillStyle = "#0b0a10";
    for (const { x, y } of look.role === "figure" ? pixels : []) {
        context.fillRect(x - 1, y, 3, 1);
        context.fillRect(x, y - 1, 1, 3);
    }
    context.fillStyle = "#0b0a10a0"; // scenery casts a small shadow instead
    for (const { x, y } of look.role === "ground" && !fillsCell(look) ? pixels : [])
        context.fillRect(x + 1, y + 1, 1, 1);
    for (const { color, x, y } of pixels) {
        context.fillStyle = `rgb(${color})`;
        context.fillRect(x, y, 1, 1);
    }
    if (!look.pixels) {
        context.font = `bold ${SIZE}px monospace`;
        context.textAlign = "center";
        context.fillStyle = `rgb(${palette.x})`;
        context.fillText(String.fromCodePoint(look.glyph), 1 + SIZE / 2, SIZE - 2);
    }
    return context.canvas;
}

/** @type {WeakMap<Look, HTMLCanvasElement>} */
const painted = new WeakMap();

/**
 * Draws a look with its top left corner at a pixel.
 * @param {CanvasRenderingContext2D} context @param {Look} look @param {number} x @param {number} y
 */
export function drawLook(context, look, x, y, mirrored = false) {
    const image = painted.get(look) ?? paint(look);
    painted.set(look, image);
    if (mirrored) context.setTransform(-1, 0, 0, 1, 2 * x + SIZE, 0);
    context.drawImage(image, x - 1, y - 1);
    if (mirrored) context.resetTransform();
}

/** Whether it hides the floor. @param {Look} look */
export function fillsCell(look) {
    return look.pixels !== "" && !look.pixels.includes(".");
}
