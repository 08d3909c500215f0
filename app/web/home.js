import { enter } from "./connection.js";
import { byId, fieldOf, formById, setText, showScreen } from "./dom.js";
import { recall, remember } from "./memory.js";

const largestFile = 1 << 20;

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
async function inBase64(file) {
  if (file.size > largestFile) throw new Error("A maze file may have at most 1 MiB.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {HTMLFormElement} form */
async function orderFrom(form) {
  const field = (/** @type {string} */ name) => fieldOf(form, name);
  const people = Number(field("people").value);
  const bots = Array(Number(field("bots").value)).fill(field("bot").value);
  const file = field("file").files?.[0];
  remember("name", field("name").value);
  return {
    name: field("name").value,
    host_plays: !field("watch").checked,
    start: people === 1 && !field("watch").checked,
    game: field("game").value,
    level: Number(field("level").value),
    seats: people + bots.length,
    bots,
    fog: field("fog").checked,
    live: field("pace").value === "live",
    id: field("id").value,
    ...(file && { file: await inBase64(file), file_name: file.name }),
  };
}

/**
 * A file may be dropped anywhere on the page.
 * @param {HTMLInputElement} input
 */
function acceptDrops(input) {
  const home = byId("home");
  home.ondragover = (event) => {
    event.preventDefault();
    byId("drop").classList.add("over");
  };
  home.ondragleave = () => byId("drop").classList.remove("over");
  home.ondrop = (event) => {
    event.preventDefault();
    byId("drop").classList.remove("over");
    input.files = event.dataTransfer?.files ?? null;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  };
}

/** @param {(code: string) => void} onCreated */
export function showHome(onCreated) {
  const form = formById("host-form");
  let isBusy = false;

  /** @param {() => Promise<object>} order */
  async function create(order) {
    if (isBusy) return;
    isBusy = true;
    try {
      onCreated(await enter("/api/games", await order()));
    } catch (error) {
      setText("home-error", /** @type {Error} */ (error).message);
      byId("home-error").scrollIntoView({ block: "nearest" });
    }
    isBusy = false;
  }

  showScreen("home");
  fieldOf(form, "name").value = recall("name") ?? "";
  acceptDrops(fieldOf(form, "file"));
  byId("solo").onclick = () => create(async () => ({ name: recall("name") ?? "", start: true }));
  form.onsubmit = (event) => {
    event.preventDefault();
    create(() => orderFrom(form));
  };
  form.oninput = () => {
    const hasFile = Boolean(fieldOf(form, "file").files?.length);
    const hasMaze = hasFile || fieldOf(form, "id").value !== "";
    fieldOf(form, "game").disabled = fieldOf(form, "level").disabled = hasMaze;
    fieldOf(form, "id").disabled = hasFile;
    byId("no-file").hidden = !hasFile;
    setText("home-error", "");
  };
  byId("no-file").onclick = () => {
    fieldOf(form, "file").value = "";
    form.dispatchEvent(new Event("input"));
  };
}
