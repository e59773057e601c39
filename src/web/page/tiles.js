// The map plane as objects that are easy to draw from. scene/tiles.h gives the bits.

/**
 * @typedef {object} Tile
 * @property {number} x Its column in the plane,
 * @property {number} y and its row.
 * @property {number} brightness 0 if it is only remembered, and up to 3.
 * @property {import("./decode.js").Look | undefined} terrain
 * @property {import("./decode.js").Look | undefined} figure
 * @property {number} wounds In sevenths.
 * @property {string} state
 * @property {string} mark
 * @property {number} seat From 1 for a friend or a fallen hero in a party; else 0.
 * @property {number} grain From 0 to 1; always the same for one place in the level.
 */

const STATES = ["item", "awake", "asleep", "friend"];
const MARKS = ["", "cursor", "path", "blast"];

export class Tiles {
    /** Those of which something is known, row by row. @type {Tile[]} */
    all = [];
    /** @type {(Tile | undefined)[]} */
    #byIndex = [];

    /** @param {import("./decode.js").Scene} scene */
    constructor({ map, looks, view }) {
        this.width = map.width;
        this.height = map.height;
        this.floor = looks[view.floorLook];
        this.light = view.light;
        this.hero = { x: view.heroX - view.originX + 1, y: view.heroY - view.originY + 1 };
        map.cells.forEach((cell, index) => {
            if (cell === 0) return;
            const [x, y] = [index % map.width, Math.floor(index / map.width)];
            const hash = Math.sin((x + view.originX) * 12.99 + (y + view.originY) * 78.23) * 43758;
            this.all.push(this.#byIndex[index] = {
                x, y, brightness: cell & 3, terrain: looks[cell >> 2 & 511],
                figure: looks[cell >> 11 & 511], wounds: cell >> 20 & 7,
                state: STATES[cell >> 23 & 3], mark: MARKS[cell >> 25 & 3],
                seat: cell >> 27 & 7, grain: hash - Math.floor(hash),
            });
        });
    }

    /** @param {number} x @param {number} y */
    at(x, y) {
        return x >= 0 && x < this.width ? this.#byIndex[y * this.width + x] : undefined;
    }
}
