// Paints the terrain, unlit. A wall is one plain texture, and takes its shape from its neighbours.
import { drawLook, fillsCell, mix, rgb, SIZE } from "./sprites.js";

/** @typedef {import("./tiles.js").Tile} Tile */
/** @typedef {import("./tiles.js").Tiles} Tiles */
/** @typedef {CanvasRenderingContext2D} Context */

const FACE_HEIGHT = 11;

/** @param {Tile | undefined} tile */
const isWall = (tile) => tile?.terrain?.role === "wall";
/** @param {Tile | undefined} tile */
const isOpen = (tile) => tile?.terrain !== undefined && !isWall(tile);

/** Returns a function that fills a part of the tile. @param {Context} context @param {Tile} tile */
function filler(context, tile) {
    return (/** @type {string} */ color, x = 0, y = 0, width = SIZE, height = SIZE) => {
        context.fillStyle = color;
        context.fillRect(tile.x * SIZE + x, tile.y * SIZE + y, width, height);
    };
}

/**
 * Seen from above and a little from the south: a dark top with a pale rim wherever there is open
 * ground beside it, and a face of the wall's texture above open ground.
 * @param {Context} context @param {Tiles} tiles @param {Tile} tile
 * @param {import("./decode.js").Look} look
 */
function paintWall(context, tiles, tile, look) {
    const fill = filler(context, tile);
    const open = (/** @type {number} */ x, /** @type {number} */ y) =>
        isOpen(tiles.at(tile.x + x, tile.y + y));
    const rim = `rgb(${mix(rgb(look.color), [255, 250, 230], 0.2)})`;
    const top = open(0, 1) ? SIZE - FACE_HEIGHT : SIZE;

    drawLook(context, look, tile.x * SIZE, tile.y * SIZE);
    fill(`rgb(${mix(rgb(look.color), [16, 13, 28], 0.88)},0.92)`, 0, 0, SIZE, top);
    if (open(0, -1)) fill(rim, 0, 0, SIZE, 1);
    if (open(0, 1)) {
        fill(rim, 0, top - 1, SIZE, 1);
        fill("#0b0a1070", 0, top, SIZE, 1);
        fill("#0b0a1030", 0, SIZE - 4, SIZE, 4);
    }
    for (const [side, x] of [[-1, 0], [1, SIZE - 1]]) {
        if (open(side, 0)) {
            fill(rim, x, 0, 1, top);
            fill("#0b0a1070", x, top, 1, SIZE - top);
        } else if (open(side, 1) && !open(0, 1)) {
            fill(rim, x, SIZE - FACE_HEIGHT - 1, 1, FACE_HEIGHT + 1); // beside a neighbour's face
        }
        if (open(side, -1)) fill(rim, x, 0, 1, 1);
    }
}

/** @param {Context} context @param {Tiles} tiles @param {Tile} tile */
function paintFloor(context, tiles, tile) {
    const fill = filler(context, tile);
    const look = /** @type {import("./decode.js").Look} */ (tile.terrain);
    const [x, y] = [tile.x * SIZE, tile.y * SIZE];
    const north = tiles.at(tile.x, tile.y - 1);

    // The floor is dimmed, so that things stand out, and unevenly, so that it looks worn.
    if (look === tiles.floor || !fillsCell(look)) {
        if (tiles.floor?.pixels || look === tiles.floor)
            drawLook(context, tiles.floor, x, y, tile.grain * 8 % 1 < 0.5);
        fill(`rgb(16,13,28,${0.14 + 0.14 * tile.grain})`);
    }
    if (look !== tiles.floor && look.role !== "fire" && look.role !== "cloud")
        drawLook(context, look, x, y, look.role === "water" && tile.grain < 0.5);
    if (look.role === "water" && isOpen(north) && north?.terrain?.role !== "water")
        fill("#0b0a1060", 0, 0, SIZE, 2);
    if (look.role === "door") return;
    for (const depth of isWall(north) ? [2, 5] : []) fill("#0b0a1040", 0, 0, SIZE, depth);
    if (isWall(tiles.at(tile.x - 1, tile.y))) fill("#0b0a1048", 0, 0, 2, SIZE);
}

/** @param {Context} context @param {Tiles} tiles */
export function paintGround(context, tiles) {
    for (const tile of tiles.all) {
        if (tile.terrain?.role === "wall") paintWall(context, tiles, tile, tile.terrain);
        else if (tile.terrain) paintFloor(context, tiles, tile);
    }
}
