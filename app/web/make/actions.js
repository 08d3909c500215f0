// What becomes of a finished draft: a game, a sheet of paper or a file.

import { ask, askForFile, oneAtATime } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { showPicture, uploadOf } from "../shared/files.js";
import { startGame } from "../shared/games.js";
import { offerDownloads } from "./download.js";
import { fileOf } from "./exchange.js";
import { plainly } from "./words.js";

/** @import { Editor } from "./editor.js" */

/** @type {typeof startGame} The server would also start a game that nobody can win */
async function play(maze, kind) {
  const { ok } = await ask("/api/check", maze);
  if (!ok) throw new Error("Nobody could finish this maze yet.");
  await startGame(maze, kind);
}

/**
 * Prints the server's drawing of the maze, in place of the page.
 * @param {object} maze
 */
async function printMaze(maze) {
  const paper = /** @type {HTMLImageElement} */ (byId("paper"));
  const { file } = await askForFile("/api/draw", { ...maze, as: "svg" });
  await showPicture(paper, file);
  document.body.classList.add("printable");
  print();
}

/**
 * @param {Editor} editor
 * @param {(problem: string) => void} tell
 */
export function setUpActions(editor, tell) {
  /** @typedef {(maze: Awaited<ReturnType<typeof uploadOf>>) => unknown} Action */
  const run = oneAtATime(async (/** @type {Action} */ action) => {
    try {
      await action(await uploadOf(fileOf(editor.draft)));
    } catch (error) {
      tell(plainly(/** @type {Error} */ (error).message));
    }
  });
  byId("play").onclick = () => run((maze) => play(maze, "solo"));
  byId("host").onclick = () => run((maze) => play(maze, "hosted"));
  byId("print").onclick = () => run(printMaze);
  byId("download").onclick = () => run((maze) => void offerDownloads(maze));
}
