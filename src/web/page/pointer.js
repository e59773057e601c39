// Reports the mouse and fingers as xterm reports a mouse; term/mouse.h reads that.

const [CLICK, LOOK, HOVER, WHEEL_UP, WHEEL_DOWN, ON_TILES] = [0, 2, 35, 64, 65, 256];
const LONG_PRESS = 450; // milliseconds
const DRAG_STEP = 24; // pixels of a swipe, or of the wheel, for one row

/** @typedef {{x: number, y: number, onTiles: boolean}} Place A cell of text, or a tile. */

/**
 * @param {HTMLElement} element
 * @param {(event: MouseEvent) => Place} locate
 * @param {(bytes: string) => void} send
 */
export function watchPointer(element, locate, send) {
    let hovered = "";
    let pressTimer = 0;
    let spent = false; // the touch under way was a long press or a swipe, and is no click
    let touchY = 0;
    let wheeled = 0;

    /** @param {number} button @param {MouseEvent} event */
    const bytes = (button, event) => {
        const { x, y, onTiles } = locate(event);
        return `\x1b[<${button + (onTiles ? ON_TILES : 0)};${x + 1};${y + 1}M`;
    };

    element.addEventListener("pointerdown", (event) => {
        spent = false;
        touchY = event.clientY;
        if (event.pointerType === "mouse") return;
        clearTimeout(pressTimer);
        pressTimer = window.setTimeout(() => {
            spent = true;
            send(bytes(LOOK, event));
        }, LONG_PRESS);
    });
    for (const end of ["pointerup", "pointercancel"])
        element.addEventListener(end, () => clearTimeout(pressTimer));
    element.addEventListener("pointermove", (event) => {
        if (event.pointerType === "mouse") {
            const report = bytes(HOVER, event);
            if (report !== hovered && event.buttons === 0) send(hovered = report);
        } else if (Math.abs(event.clientY - touchY) >= DRAG_STEP) {
            clearTimeout(pressTimer);
            send(bytes(event.clientY > touchY ? WHEEL_UP : WHEEL_DOWN, event));
            touchY = event.clientY;
            spent = true;
        }
    });
    element.addEventListener("click", (event) => {
        const selecting = getSelection()?.isCollapsed === false && event.detail === 1;
        if (!spent && !selecting) send(bytes(CLICK, event));
    });
    element.addEventListener("contextmenu", (event) => {
        // Over selected text, or with Shift, the browser keeps its menu.
        if (event.shiftKey || getSelection()?.isCollapsed === false) return;
        event.preventDefault();
        clearTimeout(pressTimer);
        if (!spent) send(bytes(LOOK, event));
        spent = true;
    });
    // A double click is two moves, and selects no word.
    element.addEventListener("mousedown", (event) => event.detail > 1 && event.preventDefault());
    element.addEventListener("wheel", (event) => {
        wheeled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL
            ? event.deltaY : event.deltaY * DRAG_STEP;
        if (event.ctrlKey || Math.abs(wheeled) < DRAG_STEP) return;
        send(bytes(wheeled < 0 ? WHEEL_UP : WHEEL_DOWN, event));
        wheeled = 0;
    }, { passive: true });
}
