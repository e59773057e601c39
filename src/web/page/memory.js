// What outlives a connection: the place to come back to, and the cookie of a log-in.
// session/rejoin/page_state.h lists the places.

const PLACE = "gloamd-place";
const RETRIES = 5;
const RETRY_DELAY = 1000;

// The address is about to change, and links must go on starting from the top of the site.
const top = new URL(document.baseURI);
document.querySelector("base")?.setAttribute("href", top.href);

/** Uses a storage, which a browser may forbid. @param {() => string | null | void} use */
function attempt(use) {
    try {
        return use() || "";
    } catch {
        return "";
    }
}

/** The page's address within the site, such as "/watch/bob". */
function route() {
    const path = location.pathname.slice(top.pathname.length - 1);
    return attempt(() => decodeURIComponent(path).slice(0, 100)) || "/";
}

// A tab has a place for each address. A guest's game also passes from a closed tab to the next.
const key = () => `${PLACE} ${location.pathname}`;
const leftKey = `${PLACE} ${top.pathname}`;
let place = attempt(() => sessionStorage.getItem(key()));

function takeLeftPlace() {
    const left = attempt(() => localStorage.getItem(leftKey));
    if (!place && route() === "/") place = left;
    if (place === left) attempt(() => localStorage.removeItem(leftKey));
}

takeLeftPlace();
addEventListener("pageshow", takeLeftPlace);
addEventListener("pagehide", () => {
    if (/^\/(guest|seat)\//.test(place)) attempt(() => localStorage.setItem(leftKey, place));
});

/** Where a new connection is to start. */
export function startingPlace() {
    return place || route();
}

/** Exchanges a ticket for the cookie, or with "" clears it. @param {string} ticket */
async function redeem(ticket) {
    const address = new URL(location.protocol === "https:" ? "login?secure=1" : "login", top);
    for (let tries = 0; tries < RETRIES; tries++) {
        const headers = { "Gloamd-Ticket": ticket || "none" };
        const reply = await fetch(address, { headers, keepalive: true }).catch(() => null);
        if (reply && reply.status < 500) break;
        await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY));
    }
}

/**
 * Call after each message, even while nothing is drawn.
 * @param {import("./decode.js").State} state @param {() => void} loggedOut
 */
export function remember(state, loggedOut) {
    if (state.ticket) void redeem(state.ticket);
    if (state.ticket === "") void redeem("").then(loggedOut);
    if (state.place !== undefined) {
        place = state.place ?? "";
        attempt(() => sessionStorage.setItem(key(), place));
        // The link that led here has been used up.
        if (!place && route() !== "/") history.replaceState(null, "", top);
    }
    state.ticket = state.place = undefined;
}
