// Draws the map in tiles, on a canvas under the text. The canvas has one pixel for each of a
// sprite's, and is enlarged by a whole number of the device's pixels, so that it stays crisp.
import { paintGround } from "./ground.js";
import { applyLight } from "./light.js";
import { drawLook, makeContext, SIZE } from "./sprites.js";
import { Tiles } from "./tiles.js";

/** @typedef {import("./tiles.js").Tile} Tile */

const BEAT = 180; // milliseconds between the frames of fire and gas
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Only fire and gas that are in sight move. @param {Tile} tile */
function isStill(tile) {
    return tile.brightness === 0 || !["fire", "cloud"].includes(tile.terrain?.role ?? "");
}

export class MapView {
    /** The device's pixels for one of a sprite's. */
    scale = 1;
    /** @type {Tiles | undefined} */
    #tiles;
    #lit = makeContext(1, 1);
    #context;
    #timer = 0;
    #heroX = 0;
    #facesLeft = false;

    /** @param {HTMLCanvasElement} canvas Its parent covers the map's cells, and clips it. */
    constructor(canvas) {
        this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    }

    /**
     * Picks a scale for the room there is, and returns the device's pixels for a tile.
     * @param {HTMLElement} room @param {number} zoom Steps from the usual scale.
     */
    fit(room, zoom) {
        const shortest = Math.min(room.clientWidth, room.clientHeight);
        const wanted = Math.max(shortest / 19, 28) * devicePixelRatio;
        this.scale = Math.max(1, Math.round(wanted / SIZE) + zoom);
        return this.scale * SIZE;
    }

    /** The map's square under a point of the window. @param {number} x @param {number} y */
    squareAt(x, y) {
        const { left, top, width } = this.#context.canvas.getBoundingClientRect();
        const side = width / (this.#tiles?.width ?? 1);
        const [column, row] = [x - left, y - top].map((pixels) => Math.floor(pixels / side) - 1);
        // The ring around the area shows in part, and counts as its edge.
        return {
            x: Math.max(0, Math.min(column, (this.#tiles?.width ?? 0) - 3)),
            y: Math.max(0, Math.min(row, (this.#tiles?.height ?? 0) - 3)),
        };
    }

    /** @param {import("./decode.js").Scene} scene @param {{width: number, height: number}} cell */
    draw(scene, cell) {
        const canvas = this.#context.canvas;
        const frame = /** @type {HTMLElement} */ (canvas.parentElement);
        clearTimeout(this.#timer);
        frame.hidden = scene.map.width === 0;
        if (frame.hidden) return;

        const { view } = scene;
        const tiles = this.#tiles = new Tiles(scene);
        const size = { width: tiles.width * SIZE, height: tiles.height * SIZE };
        const box = { width: view.columns * cell.width, height: view.rows * cell.height };
        const ratio = devicePixelRatio;
        const centred = (/** @type {number} */ room, /** @type {number} */ pixels) =>
            `${Math.round((room * ratio - pixels * this.scale) / 2) / ratio}px`;
        Object.assign(frame.style, {
            left: `${view.column * cell.width}px`, top: `${view.row * cell.height}px`,
            width: `${box.width}px`, height: `${box.height}px`,
        });
        Object.assign(canvas.style, {
            left: centred(box.width, size.width), top: centred(box.height, size.height),
            width: `${size.width * this.scale / ratio}px`,
            height: `${size.height * this.scale / ratio}px`,
        });
        Object.assign(canvas, size);
        Object.assign(this.#lit.canvas, size);
        if (view.heroX !== this.#heroX) this.#facesLeft = view.heroX < this.#heroX;
        this.#heroX = view.heroX;

        this.#paintStill(tiles);
        this.#paintMoving(tiles);
    }

    /** @param {Tiles} tiles */
    #paintStill(tiles) {
        const context = this.#lit;
        context.fillStyle = "#0b0a10";
        context.fillRect(0, 0, context.canvas.width, context.canvas.height);
        paintGround(context, tiles);
        for (const tile of tiles.all) {
            if (tile.brightness === 0) paintCover(context, tile, 0);
            if (tile.state === "item" && tile.figure)
                drawLook(context, tile.figure, tile.x * SIZE, tile.y * SIZE);
        }
        applyLight(context, tiles);
    }

    /** Bodies are drawn in full light, since it matters most to see them. @param {Tiles} tiles */
    #paintMoving(tiles) {
        const context = this.#context;
        const beat = reducedMotion.matches ? 0 : Math.floor(performance.now() / BEAT);
        context.drawImage(this.#lit.canvas, 0, 0);
        for (const tile of tiles.all) {
            const isHero = tile.x === tiles.hero.x && tile.y === tiles.hero.y;
            if (tile.brightness > 0) paintCover(context, tile, beat);
            if (tile.state !== "item") paintBody(context, tile, isHero && this.#facesLeft);
            if (tile.mark) paintMark(context, tile);
        }
        if (!reducedMotion.matches && !document.hidden && !tiles.all.every(isStill))
            this.#timer = window.setTimeout(() => this.#paintMoving(tiles), BEAT);
    }
}

/** Fire flickers, and gas drifts. @param {CanvasRenderingContext2D} context @param {Tile} tile */
function paintCover(context, tile, beat = 0) {
    const phase = beat + Math.floor(tile.grain * 16);
    const [x, y] = [tile.x * SIZE, tile.y * SIZE];
    if (tile.terrain?.role === "fire") {
        drawLook(context, tile.terrain, x, y - (phase % 3 === 0 ? 1 : 0), phase % 2 === 0);
    } else if (tile.terrain?.glow && tile.terrain.role === "ground" && tile.brightness > 0) {
        if (!tile.figure) drawLook(context, tile.terrain, x, y); // a lamp is not dimmed or tinted
    } else if (tile.terrain?.role === "cloud") {
        context.fillStyle = `#${tile.terrain.color.toString(16).padStart(6, "0")}40`;
        context.fillRect(x, y, SIZE, SIZE);
        context.globalAlpha = 0.8;
        drawLook(context, tile.terrain, x + Math.round(Math.sin(phase / 3)), y, tile.grain < 0.5);
        context.globalAlpha = 1;
    }
}

/** By seat from 1, as draw/map.c colours the friends. Before them comes a plain shadow. */
const FOOTINGS = ["#0b0a1060", "#40e0e0", "#60e060", "#f070f0", "#f0e040"];

/** @param {CanvasRenderingContext2D} context @param {Tile} tile @param {boolean} mirrored */
function paintBody(context, tile, mirrored) {
    const [x, y] = [tile.x * SIZE, tile.y * SIZE];
    const margin = tile.seat ? 0 : 2;
    context.fillStyle = FOOTINGS[tile.seat];
    context.fillRect(x + margin, y + SIZE - 3, SIZE - 2 * margin, 3);
    if (tile.figure && tile.seat && tile.state === "asleep") {
        // A fallen hero lies on one side.
        context.setTransform(0, -1, 1, 0, x, y + SIZE + 2);
        drawLook(context, tile.figure, 0, 0);
        context.resetTransform();
        return;
    }
    if (tile.figure) drawLook(context, tile.figure, x, y - 1, mirrored);
    if (tile.wounds > 0) {
        context.fillStyle = "#0b0a10";
        context.fillRect(x, y + SIZE - 2, SIZE, 3);
        context.fillStyle = tile.wounds > 4 ? "#ff5f5f" : tile.wounds > 2 ? "#ffd75f" : "#87d787";
        context.fillRect(x + 1, y + SIZE - 1, 15 - 2 * tile.wounds, 1);
    }
    if (tile.state === "asleep") {
        context.fillStyle = "#bcd4ff";
        for (const [dx, dy, width] of [[0, 0, 4], [2, 1, 1], [1, 2, 1], [0, 3, 4]])
            context.fillRect(x + 12 + dx, y - 2 + dy, width, 1);
    }
}

/** @param {CanvasRenderingContext2D} context @param {Tile} tile */
function paintMark(context, tile) {
    const [x, y] = [tile.x * SIZE, tile.y * SIZE];
    context.fillStyle = tile.mark === "blast" ? "#ff404060" : "#ffd75f";
    context.strokeStyle = "#ffffff";
    if (tile.mark === "cursor") {
        context.strokeRect(x + 0.5, y + 0.5, SIZE - 1, SIZE - 1);
    } else if (tile.mark === "path") {
        context.strokeStyle = "#0b0a10";
        context.strokeRect(x + 5.5, y + 5.5, 5, 5);
        context.fillRect(x + 6, y + 6, 4, 4);
    } else {
        context.fillRect(x, y, SIZE, SIZE);
    }
}
