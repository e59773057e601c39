// The page's own buttons: a pad for thumbs, the list of all commands, and a phone's keyboard.
import { keyBytes } from "./keys.js";

const REPEAT_AFTER = 400; // milliseconds
const REPEAT_EVERY = 140;
const FILLER = "  "; // kept in the hidden field, so that Backspace has something to erase

/** @param {string} selector */
export function find(selector) {
    return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @typedef {import("./decode.js").State} State */

/**
 * A button has the name of a key in data-key, or that of a command in data-command, or both: then
 * the key is for menus.
 * @param {() => State} state @param {(bytes: string) => void} send
 */
export function watchPad(state, send) {
    const list = /** @type {HTMLDialogElement} */ (find("#commands"));
    let timer = 0;
    let repeated = false;

    /** @param {Event} event */
    const buttonOf = (event) => /** @type {Element} */ (event.target).closest("button");
    /** @param {HTMLElement} button */
    const press = ({ dataset: { key, command } }) => {
        const name = command && state().onMap ? state().commands[command]?.[0] : key;
        if (name) send(keyBytes(name));
    };

    find("#pad").addEventListener("click", (event) => {
        const button = buttonOf(event);
        if (button && !repeated) press(button);
        repeated = false;
    });
    find("#directions").addEventListener("pointerdown", (event) => {
        const button = buttonOf(event);
        const repeat = () => {
            repeated = true;
            if (button) press(button);
            timer = window.setTimeout(repeat, REPEAT_EVERY);
        };
        clearTimeout(timer);
        timer = window.setTimeout(repeat, REPEAT_AFTER);
    });
    find("#pad").addEventListener("pointerdown", () => (repeated = false));
    // A press leaves the focus where it is, and so the phone's keyboard up.
    find("#pad").addEventListener("mousedown", (event) => event.preventDefault());
    find("#pad").addEventListener("contextmenu", (event) => event.preventDefault());
    for (const end of ["pointerup", "pointercancel", "pointerout", "blur"])
        addEventListener(end, () => clearTimeout(timer));

    find("#more").onclick = () => {
        const commands = Object.entries(state().onMap ? state().commands : {})
            .filter(([name]) => !/^(run-.*|up.*|down.*|left|right|redraw)$/.test(name));
        find("#commands div").replaceChildren(...commands.map(([name, [, summary]]) => {
            const button = document.createElement("button");
            button.textContent = summary;
            button.dataset.command = name;
            return button;
        }));
        list.showModal();
    };
    list.onclick = (event) => {
        const button = buttonOf(event);
        if (button) press(button);
        if (button || event.target === list) list.close();
    };
    list.onclose = () => find("#text").focus();
}

/**
 * A phone's keyboard names no keys, and rewrites whole words. So it types into a hidden field, and
 * each change there is sent as the erasures and letters that make it.
 * @param {(bytes: string) => void} send
 */
export function watchPhoneKeyboard(send) {
    const field = /** @type {HTMLInputElement} */ (find("#typing"));
    let sent = FILLER;
    const reset = () => (field.value = sent = FILLER);

    field.onfocus = reset;
    field.oninput = (event) => {
        const [before, after] = [[...sent], [...field.value]];
        let same = 0;
        while (same < before.length && before[same] === after[same]) same++;
        send("\x7f".repeat(before.length - same) + after.slice(same, same + 256).join(""));
        sent = field.value;
        if (!(/** @type {InputEvent} */ (event).isComposing)) reset();
    };
    field.addEventListener("compositionend", reset);
    find("#keyboard").onclick = () =>
        find(document.activeElement === field ? "#text" : "#typing").focus();
}
