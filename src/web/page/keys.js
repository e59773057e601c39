// Turns keys into the bytes that a terminal would send, which term/keyboard.c reads.

/** By the names of term/key.h. @type {Record<string, number>} */
const NUMBERED = {
    Home: 1, Insert: 2, Delete: 3, End: 4, PgUp: 5, PgDn: 6, F1: 11, F2: 12, F3: 13, F4: 14,
    F5: 15, F6: 17, F7: 18, F8: 19, F9: 20, F10: 21, F11: 23, F12: 24,
};
/** @type {Record<string, string>} */
const LETTERED = { Up: "A", Down: "B", Right: "C", Left: "D", Centre: "E" };
/** @type {Record<string, string>} */
const OTHERS = {
    Esc: "\x1b[27u", Enter: "\r", Tab: "\t", Backspace: "\x7f", Space: " ", Comma: ",",
};
/** Where the browser has another name. @type {Record<string, string>} */
const RENAMED = {
    ArrowUp: "Up", ArrowDown: "Down", ArrowRight: "Right", ArrowLeft: "Left", Clear: "Centre",
    PageUp: "PgUp", PageDown: "PgDn", Escape: "Esc",
};

/** The bytes of a key such as "x", "Shift-Up" or "Ctrl-P"; "" for none. @param {string} name */
export function keyBytes(name) {
    if ([...name].length === 1) return name;
    if (name.startsWith("Ctrl-")) return String.fromCharCode(name.charCodeAt(5) % 32);
    const plain = name.replace("Shift-", "");
    const modifiers = plain === name ? 1 : 2;
    if (plain in NUMBERED) return `\x1b[${NUMBERED[plain]};${modifiers}~`;
    if (plain in LETTERED) return `\x1b[1;${modifiers}${LETTERED[plain]}`;
    return OTHERS[plain] ?? "";
}

/**
 * The bytes of a key press, or "" for one that is left to the browser: all with Ctrl, Alt or Meta,
 * the function keys but F1, and Shift-Tab, by which the focus can leave the game.
 * @param {KeyboardEvent} event
 */
export function eventBytes(event) {
    // AltGr, and Option on a Mac, make characters.
    const option = event.altKey && !event.metaKey && /^Mac/.test(navigator.platform);
    const composed = event.getModifierState("AltGraph") || (option && event.key.length === 1);
    const modified = event.ctrlKey || event.altKey || event.metaKey;
    if (event.isComposing || (modified && !composed) || /^F([2-9]|1\d)$/.test(event.key) ||
        (event.shiftKey && (event.key === "Tab" || event.key === "Insert")))
        return "";
    const name = RENAMED[event.key] ?? event.key;
    return keyBytes(event.shiftKey && /^\w\w/.test(name) ? `Shift-${name}` : name);
}

/** Text as a paste, which only a form takes. @param {string} text */
export function pasteBytes(text) {
    return `\x1b[200~${[...text.replace(/\p{Cc}/gu, "")].slice(0, 256).join("")}\x1b[201~`;
}
