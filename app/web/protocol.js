// The shapes of what the server sends. docs/protocol.md describes them.

/**
 * @typedef {"N" | "E" | "S" | "W"} Direction
 * @typedef {[number, number]} Point
 * @typedef {Point | string} Place A tile's x and y, or a room's name
 * @typedef {{name: string | null, bot: string | null, connected: boolean}} Seat
 * @typedef {{at: Place | null, moves: number, status: string}} Player
 * @typedef {{name: string, square: Point | null, exits: string | null, goal: boolean}} Room
 * @typedef {{from: string, to: string, kind: "ladder" | "snake"}} Jump
 * @typedef {{rows?: string[], tiles?: [number, number, string][], rooms: Room[], jumps: Jump[]}} Board
 * @typedef {{seat: number, moves: number, shortest: number | null, left: number | null}} Standing
 * @typedef {{winners: number[], ranking: Standing[], route: Place[]}} Result
 */

/**
 * @typedef {object} State In the lobby, the fields from `countdown` on are missing
 * @property {"state"} type
 * @property {string} code
 * @property {string} link
 * @property {number} round
 * @property {"lobby" | "playing" | "over"} phase
 * @property {"race" | "runner"} game
 * @property {boolean} live
 * @property {boolean} hidden
 * @property {string | null} maze
 * @property {number | null} seat
 * @property {boolean} host
 * @property {Seat[]} seats
 * @property {number} countdown
 * @property {boolean} winnable
 * @property {number} turn
 * @property {Player[]} players
 * @property {Place[][]} trails
 * @property {Board} board
 * @property {Result} [result]
 */

/**
 * @typedef {{type: "step", seat: number, player: Player, jumps: Jump[], turn: number, found?: Board, players?: Player[]}} Step
 * @typedef {{type: "seats", seats: Seat[]}} Seats
 * @typedef {{type: "refused", code: string, message: string}} Refused
 * @typedef {State | Step | Seats | Refused} Message
 * @typedef {(message: object) => void} Send
 */

/** @type {Record<Direction, Point>} */
export const steps = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

/** @type {Direction[]} */
export const directions = ["N", "E", "S", "W"];
