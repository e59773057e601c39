// Lights the map. The server says what is in sight and roughly how bright; the rest is for the eye.
import { makeContext, mix, rgb, SIZE } from "./sprites.js";

/** @typedef {import("./tiles.js").Tile} Tile */
/** @typedef {import("./tiles.js").Tiles} Tiles */

const MEMORY = [92, 108, 168];
const BY_BRIGHTNESS = [MEMORY, [150, 128, 136], [200, 160, 124], [226, 190, 146]];
const FLAME = [255, 236, 190];
const DAYLIGHT = [245, 238, 226];
const EMBER = [70, 72, 40]; // tempers the colour of a glow
const SAMPLES = 2; // across a tile; the browser smooths between them

/** How far something's own light shows, in tiles. @param {Tile} tile */
function reachOf(tile) {
    if (tile.brightness === 0) return 0;
    return Math.max(tile.terrain?.role === "fire" ? 2 : 0, tile.terrain?.glow ?? 0,
        tile.figure?.glow ?? 0);
}

/** The colour of the light on a point of a tile. @param {Tiles} tiles @param {Tile} tile */
function lightAt(tiles, tile, x = 0, y = 0) {
    if (tile.brightness === 0) return MEMORY;
    if (tiles.light < 0) return DAYLIGHT;
    const distance = Math.hypot(tile.x + x - tiles.hero.x, tile.y + y - tiles.hero.y);
    const near = tiles.light > 0 ? Math.max(0, 1 - distance / (tiles.light + 1.5)) : 0;
    return mix(BY_BRIGHTNESS[tile.brightness], FLAME, near);
}

/**
 * Adds a round glow.
 * @param {CanvasRenderingContext2D} context @param {{x: number, y: number}} tile
 * @param {number} reach @param {number[]} color
 */
function glow(context, tile, reach, color) {
    const [x, y, radius] = [(tile.x + 0.5) * SIZE, (tile.y + 0.5) * SIZE, reach * SIZE];
    const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
    for (const share of [0, 0.25, 0.5, 0.75, 1])
        gradient.addColorStop(share, `rgb(${color},${(1 - share) ** 1.5})`);
    context.fillStyle = gradient;
    context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/**
 * A small picture of the map, to be stretched over it.
 * @param {Tiles} tiles @param {(tile: Tile, x: number, y: number) => number[]} colorAt RGBA.
 * @param {number} elsewhere How opaque the black is where nothing is known.
 */
function sample(tiles, colorAt, elsewhere = 0) {
    const context = makeContext(tiles.width * SAMPLES, tiles.height * SAMPLES);
    const image = context.createImageData(context.canvas.width, context.canvas.height);
    for (let i = 3; i < image.data.length; i += 4) image.data[i] = elsewhere;
    for (const tile of tiles.all) {
        for (let i = 0; i < SAMPLES * SAMPLES; i++) {
            const [x, y] = [i % SAMPLES, Math.floor(i / SAMPLES)];
            image.data.set(colorAt(tile, (x + 0.5) / SAMPLES - 0.5, (y + 0.5) / SAMPLES - 0.5),
                4 * ((tile.y * SAMPLES + y) * image.width + tile.x * SAMPLES + x));
        }
    }
    context.putImageData(image, 0, 0);
    return context.canvas;
}

/** Lights what has been painted. @param {CanvasRenderingContext2D} context @param {Tiles} tiles */
export function applyLight(context, tiles) {
    const { width, height } = context.canvas;
    context.save();
    context.globalCompositeOperation = "saturation"; // memory loses most of its colour
    context.drawImage(sample(tiles, (tile) => [0, 0, 0, tile.brightness ? 0 : 120]),
        0, 0, width, height);
    context.globalCompositeOperation = "multiply";
    context.drawImage(sample(tiles, (tile, x, y) => [...lightAt(tiles, tile, x, y), 255], 255),
        0, 0, width, height);

    // Glows fall only on what is in sight, and little on walls, whose tops must stay dark.
    const shareOf = (/** @type {Tile} */ tile) => tile.terrain?.role === "wall" ? 120 : 255;
    const glows = makeContext(width, height);
    const sources = tiles.all.filter(reachOf);
    if (tiles.light > 0) glow(glows, tiles.hero, tiles.light + 2, [140, 112, 56]);
    for (const tile of sources) {
        const look = tile.figure?.glow ? tile.figure : tile.terrain;
        glow(glows, tile, Math.min(reachOf(tile), 4) + 1, mix(rgb(look?.color ?? 0), EMBER, 0.6));
    }
    glows.globalCompositeOperation = "destination-in";
    glows.drawImage(sample(tiles, (tile) => [0, 0, 0, tile.brightness ? shareOf(tile) : 0]),
        0, 0, width, height);
    context.globalCompositeOperation = "color-dodge"; // brightens, and keeps dark things dark
    context.drawImage(glows.canvas, 0, 0);
    context.globalCompositeOperation = "lighter";
    context.globalAlpha = 0.12;
    context.drawImage(glows.canvas, 0, 0);
    context.globalCompositeOperation = "lighten"; // the darkest is the page's own ground
    context.globalAlpha = 1;
    context.fillStyle = "#0b0a10";
    context.fillRect(0, 0, width, height);
    context.restore();
}
