// Has the server check the draft as it changes, and puts the answer in terms of squares.

import { Refusal, ask } from "../shared/api.js";
import { uploadOf } from "../shared/files.js";
import { roomsOf } from "./draft.js";
import { fileOf, finderFor } from "./exchange.js";

/** @import { Draft, Square } from "./draft.js" */

/**
 * @typedef {"error" | "warning" | "note"} Severity
 * @typedef {{code: string, severity: Severity, reason?: string, message: string, places: Square[], region: Square[]}} Finding All of one code
 *
 * @typedef {object} Report
 * @property {Finding[]} findings The gravest first
 * @property {Map<Square, number>} moves From each start that has a route
 * @property {Square[][]} routes
 * @property {Map<string, "snake" | "ladder">} kinds Of the jumps, by `jumpKey`
 * @property {number} [level]
 *
 * @typedef {object} Answer That of `maze check --places`
 * @property {{code: string, severity: Severity, reason?: string, message: string, places?: string[], region?: string[]}[]} findings
 * @property {{shortest: (number | null)[], level: number | null} | null} stats
 * @property {{from: string, to: string, kind: "snake" | "ladder"}[]} [jumps]
 * @property {string[][]} [routes]
 */

const [shortestPause, longestPause] = [125, 2000]; // milliseconds before another try
const passingCodes = ["", "busy", "full", "failed"]; // of the refusals that are worth one

/** @type {(from: Square, to: Square) => string} */
export const jumpKey = (from, to) => `${from} ${to}`;

/** @type {(code?: string, message?: string) => Report} With no finding, or one that has no place */
export const bareReport = (code, message = "") => ({
  findings: code ? [{ code, severity: "error", message, places: [], region: [] }] : [],
  moves: new Map(),
  routes: [],
  kinds: new Map(),
});

/**
 * The squares to which their own jumps lead back. The server refuses a file with any, and so has no
 * places to name.
 * @param {Draft} draft
 */
function ringSquares(draft) {
  let squares = roomsOf(draft).map(([square]) => square);
  for (let before = -1; squares.length !== before;) {
    before = squares.length;
    squares = [...new Set(squares.flatMap((square) => draft.rooms[square].jump ?? []))];
  }
  return squares.sort((a, b) => a - b);
}

/** @type {(answer: Answer, draft: Draft) => Report} */
function reportOf({ findings, stats, jumps = [], routes = [] }, draft) {
  const find = finderFor(draft);
  const report = bareReport();
  for (const { places = [], region = [], ...words } of findings) {
    if (!report.findings.some(({ code }) => code === words.code))
      report.findings.push({ ...words, places: [], region: [] });
    for (const finding of report.findings.filter(({ code }) => code === words.code)) {
      finding.places = [...new Set([...finding.places, ...places.map(find)])];
      finding.region = [...new Set([...finding.region, ...region.map(find)])];
    }
  }
  const ring = report.findings.find(({ reason }) => reason === "jump-ring");
  if (ring) {
    ring.code = "jump-ring";
    ring.places = ring.region = ringSquares(draft);
  }
  for (const [seat, moves] of (stats?.shortest ?? []).entries())
    if (moves !== null) report.moves.set(draft.starts[seat], moves);
  for (const { from, to, kind } of jumps) report.kinds.set(jumpKey(find(from), find(to)), kind);
  report.routes = routes.map((route) => route.map(find));
  report.level = stats?.level ?? undefined;
  return report;
}

/** @param {Draft} draft */
async function checked(draft) {
  if (draft.starts.length === 0) return bareReport("no-start");
  if (draft.goals.length === 0) return bareReport("no-goal");
  const answer = await ask("/api/check", { ...(await uploadOf(fileOf(draft))), places: true });
  return reportOf(answer, draft);
}

/**
 * Gives a function to call with each state of the draft. One check is under way at a time, and the
 * next is of the newest state.
 * @param {(report: Report | undefined, isCurrent: boolean) => void} show
 */
export function liveChecker(show) {
  let newest = "";
  let isBusy = false;

  async function catchUp() {
    isBusy = true;
    let pause = shortestPause;
    for (let done = ""; done !== newest;) {
      const state = newest;
      try {
        const draft = JSON.parse(state);
        const report = await checked(draft);
        const { game, width, height } = JSON.parse(newest);
        if (game === draft.game && width === draft.width && height === draft.height)
          show(report, state === newest);
        done = state;
      } catch (error) {
        show(bareReport("not-checked", /** @type {Error} */ (error).message), false);
        done = error instanceof Refusal && passingCodes.includes(error.code) ? "" : state;
        if (done) continue;
        await new Promise((resolve) => setTimeout(resolve, pause));
        pause = Math.min(2 * pause, longestPause);
      }
    }
    isBusy = false;
  }

  return (/** @type {Draft} */ draft) => {
    const state = JSON.stringify(draft);
    if (state === newest) return;
    newest = state;
    show(undefined, false);
    if (!isBusy) catchUp();
  };
}
