// Reads the server's messages into a scene. scene/scene.h and scene/plane.h give the format.

/**
 * @typedef {object} Plane
 * @property {number} width
 * @property {number} height
 * @property {Uint32Array} cells
 */

/**
 * @typedef {object} State
 * @property {number} screen The id of the top screen.
 * @property {number} cursor The index of the cell that has the cursor, or -1.
 * @property {boolean} form The top screen takes text.
 * @property {boolean} inGame
 * @property {boolean} onMap No dialog or question is open, so the keys of commands are safe.
 * @property {string | null} [place] Where to come back to: see memory.js, which takes it away.
 * @property {string} [ticket] Likewise, for the cookie of a log-in.
 * @property {import("./credentials.js").Credentials | null} [credentials]
 * @property {number[][]} buttons The column, row and width of each.
 * @property {Record<string, string[]>} commands By name: its key, and a few words on it.
 * @property {{text: string, reconnect: boolean}} [farewell] The server is closing the connection.
 */

/**
 * @typedef {object} Look
 * @property {string} pixels The sprite, in the codes of world/sprite.h; or "" to show the glyph.
 * @property {number} color
 * @property {number} glyph
 * @property {"ground" | "wall" | "door" | "water" | "fire" | "cloud" | "figure"} role
 * @property {number} glow
 */

/**
 * The cells of text that the map lies under; the level positions of its first square, and of the
 * hero; how far the hero's light reaches, or -1 on a lit level; and the look of bare floor.
 */
const VIEW = /** @type {const} */ ([
    "column", "row", "columns", "rows", "originX", "originY", "heroX", "heroY", "light",
    "floorLook",
]);
/** @typedef {Record<typeof VIEW[number], number>} View */

/** @typedef {{text: Plane, map: Plane, view: View, looks: Look[], state: State}} Scene */

/** @returns {Plane} */
function emptyPlane() {
    return { width: 0, height: 0, cells: new Uint32Array(0) };
}

/** @returns {Scene} */
export function emptyScene() {
    return {
        text: emptyPlane(),
        map: emptyPlane(),
        view: /** @type {View} */ (Object.fromEntries(VIEW.map((name) => [name, 0]))),
        looks: [],
        state: {
            screen: 0, cursor: -1, form: false, inGame: false, onMap: false,
            buttons: [], commands: {},
        },
    };
}

class Reader {
    /** @param {Uint8Array} bytes */
    constructor(bytes) {
        this.bytes = bytes;
        this.at = 0;
    }

    number() {
        for (let value = 0, scale = 1; ; scale *= 128) {
            if (this.at >= this.bytes.length) throw new Error("a message ends too soon");
            const byte = this.bytes[this.at++];
            value += (byte & 127) * scale;
            if (byte < 128) return value;
        }
    }

    signed() {
        const number = this.number();
        return number % 2 ? ~(number >>> 1) : number / 2;
    }

    json() {
        const length = this.number();
        this.at += length;
        return JSON.parse(new TextDecoder().decode(this.bytes.subarray(this.at - length, this.at)));
    }
}

/** @param {Reader} reader @param {Plane} plane */
function readShift(reader, plane) {
    const [top, height, width] = [reader.number(), reader.number(), reader.number()];
    const [byX, byY] = [reader.signed(), reader.signed()];
    const before = plane.cells.slice();
    for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
            const [fromX, fromY] = [x - byX, y - byY];
            const inside = fromX >= 0 && fromX < width && fromY >= 0 && fromY < height;
            plane.cells[(top + y) * plane.width + x] =
                inside ? before[(top + fromY) * plane.width + fromX] : 0;
        }
    }
}

/** @param {Reader} reader @param {Plane} plane */
function readPlane(reader, plane) {
    const [width, height] = [reader.number(), reader.number()];
    if (width !== plane.width || height !== plane.height)
        Object.assign(plane, { width, height, cells: new Uint32Array(width * height) });
    readShift(reader, plane);
    for (let at = 0, last = 0; at < plane.cells.length; ) {
        const step = reader.number();
        if (step % 2) {
            last ^= (step - 1) / 2;
            plane.cells[at++] = last;
        } else {
            const end = at + (step >>> 2);
            if (step & 2) plane.cells.fill(last, at, end);
            at = end;
        }
    }
}

/** @param {Reader} reader @param {Look[]} looks */
function readLook(reader, looks) {
    const look = reader.json();
    looks[look.number] = look;
}

/** Brings the scene up to date. @param {Scene} scene @param {Uint8Array} message */
export function decode(scene, message) {
    const reader = new Reader(message);
    while (reader.at < message.length) {
        const kind = String.fromCharCode(reader.number());
        if (kind === "T") readPlane(reader, scene.text);
        else if (kind === "M") readPlane(reader, scene.map);
        else if (kind === "V") VIEW.forEach((name) => (scene.view[name] = reader.signed()));
        else if (kind === "L") readLook(reader, scene.looks);
        else if (kind === "J") Object.assign(scene.state, reader.json());
        else throw new Error(`a record of the unknown kind ${kind}`);
    }
}
