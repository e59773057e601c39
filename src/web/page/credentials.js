// Lays a real form over a screen that asks for a password, so that password managers can fill it in
// and learn from it. What is entered goes to that screen as keys.
import { keyBytes, pasteBytes } from "./keys.js";

/**
 * @typedef {object} Credentials
 * @property {string} title
 * @property {string | null} introduction
 * @property {string} user Who is logged in, or "".
 * @property {{label: string, purpose: string, longest: number, value: string}[]} fields
 * @property {number} current The screen has the fields before this one already.
 * @property {boolean} waiting For the answer.
 * @property {string | null} error
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {object} properties
 * @param {(Node | string)[]} children
 */
function make(tag, properties, ...children) {
    const element = document.createElement(tag);
    element.append(...children);
    Object.assign(element, properties);
    return element;
}

/** @param {Credentials["fields"][number]} field @param {number} index */
function makeInput({ purpose, value }, index) {
    const input = make("input", {
        type: purpose === "username" ? "text" : "password", name: `${purpose}-${index}`, value,
        required: true, spellcheck: false, autocapitalize: "none",
    });
    input.setAttribute("autocomplete", purpose);
    return input;
}

export class CredentialsView {
    /** @type {HTMLFormElement | null} */
    #form = null;
    /** @type {HTMLInputElement[]} */
    #inputs = [];
    #error = make("p", { role: "alert" });
    /** @type {Credentials | null} */
    #shown = null;
    #screen = 0;
    #sent = false;
    #text;
    #send;

    /** @param {HTMLElement} text The game's screen. @param {(bytes: string) => void} send */
    constructor(text, send) {
        this.#text = text;
        this.#send = send;
    }

    /** @param {import("./decode.js").State} state */
    update({ credentials = null, screen }) {
        const fresh = credentials !== this.#shown;
        this.#shown = credentials;
        // A password manager takes the form's going for success.
        if (this.#form && (!credentials || screen !== this.#screen)) {
            this.#form.remove();
            this.#form = null;
            this.#text.inert = false;
            this.#text.focus();
        }
        this.#screen = screen;
        if (!credentials || !fresh) return;
        if (!this.#form) this.#build(credentials);
        this.#error.textContent = credentials.waiting ? "One moment…" : credentials.error ?? "";
        this.#inputs.forEach((input, index) => {
            input.disabled = !this.#sent && index < credentials.current;
        });
        if (this.#sent && !credentials.waiting && credentials.error) {
            this.#sent = false;
            this.#inputs[0].focus();
            this.#inputs[0].select();
        }
    }

    /** @param {Credentials} credentials */
    #build({ title, introduction, user, fields, current }) {
        const cancel = () => this.#send(keyBytes("Esc"));
        this.#inputs = fields.map(makeInput);
        this.#sent = false;
        this.#form = make("form", { id: "credentials", method: "post", ariaLabel: title },
            make("h1", {}, title), introduction ?? "",
            ...fields.map(({ label }, index) => make("label", {}, label, this.#inputs[index])),
            this.#error,
            make("div", {}, make("button", {}, title),
                make("button", { type: "button", onclick: cancel }, "Cancel")));
        const owner = { hidden: true, autocomplete: "username", value: user };
        if (user) this.#form.prepend(make("input", owner));
        this.#form.oninput = () => this.#inputs.forEach((input) => input.setCustomValidity(""));
        this.#form.onkeydown = (event) => {
            const index = this.#inputs.indexOf(/** @type {HTMLInputElement} */ (event.target));
            const next = index >= 0 && this.#inputs[index + 1];
            if (event.key === "Escape") cancel();
            // As in a terminal, Enter leads to the next field.
            if (event.key === "Enter" && next && !next.value) {
                event.preventDefault();
                next.focus();
            }
        };
        this.#form.onsubmit = (event) => {
            event.preventDefault();
            this.#submit();
        };
        this.#text.after(this.#form);
        this.#text.inert = true;
        this.#inputs[current].focus();
    }

    /** The screen would refuse these in mid-form, and take the later keys for the wrong field. */
    #check(/** @type {Credentials["fields"]} */ fields) {
        fields.forEach(({ purpose, longest }, index) => {
            const { value } = this.#inputs[index];
            const before = fields[index - 1]?.purpose === purpose && this.#inputs[index - 1].value;
            this.#inputs[index].setCustomValidity(
                new Blob([value]).size > longest ? `That is too long: at most ${longest} bytes fit.`
                : before && before !== value ? "The two passwords do not match."
                : purpose === "username" && !value.trim() ? "Type a name." : "");
        });
        return this.#form?.reportValidity();
    }

    #submit() {
        if (!this.#shown || this.#sent || !this.#check(this.#shown.fields)) return;
        this.#sent = true;
        this.#send(this.#inputs.slice(this.#shown.current)
            .map(({ value }) => keyBytes("Ctrl-U") + pasteBytes(value) + keyBytes("Enter"))
            .join(""));
    }
}
