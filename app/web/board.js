// The canvas: a camera and tokens that glide to where the server says they are.

import { byId, colourOf } from "./dom.js";
import { drawRoom, drawRoomFloor, drawRooms, drawTileFloor, drawTileWalls } from "./maps.js";
import { addDisc, addLine, drawToken, fill, stroke } from "./shapes.js";
import { World } from "./world.js";

/** @import { Point, State, Step } from "./protocol.js" */
/** @import { Colours } from "./shapes.js" */
/** @typedef {{point: Point, path: {to: Point, isJump: boolean}[]}} Token */

const colourNames = ["floor", "wall", "goal", "route", "ladder", "snake", "muted", "text"];
const longestTrail = 2000;
/** In CSS pixels: below `least`, the camera follows the player at `follow` instead of showing all. */
const scales = {
  race: { least: 11, follow: 20, most: 90 },
  runner: { least: 44, follow: 70, most: 170 },
};

export class Board {
  world = new World();
  /** @type {State | undefined} */
  #state;
  /** @type {(Token | undefined)[]} */
  #tokens = [];
  /** @type {{x: number, y: number, scale: number} | undefined} */
  #camera;
  /** @type {number | undefined} The time of the last frame, while it is animating */
  #drawnAt;
  #canvas;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    new ResizeObserver(() => this.#wake()).observe(canvas);
    addEventListener("themechange", () => this.#wake());
    byId("overview").onclick = () => {
      byId("overview").ariaPressed = String(byId("overview").ariaPressed !== "true");
      this.#wake();
    };
  }

  /** @param {State} state The board keeps it up to date */
  show(state) {
    this.#state = state;
    this.world = new World();
    this.world.learn(state.board);
    this.#tokens = [];
    this.#camera = undefined;
    this.#placeTokens(state);
    this.#wake();
  }

  /** @param {Step} step */
  move(step) {
    const state = this.#state;
    if (!state) return;
    const from = state.players[step.seat].at;
    if (from !== null && state.trails[step.seat].push(from) > longestTrail)
      state.trails[step.seat].shift();
    if (step.found) this.world.learn(step.found);
    state.players = step.players ?? state.players;
    state.players[step.seat] = step.player;
    state.turn = step.turn;

    const stops = [...step.jumps.slice(0, 8).map((jump) => jump.from), step.player.at];
    for (const [index, stop] of stops.entries()) {
      if (stop !== null)
        this.#tokens[step.seat]?.path.push({ to: this.world.pointOf(stop), isJump: index > 0 });
    }
    this.#placeTokens(state);
    this.#wake();
  }

  /**
   * Adds the players who have come into sight, and removes those who have left it.
   * @param {State} state
   */
  #placeTokens(state) {
    this.#tokens = state.players.map(({ at }, seat) =>
      at === null ? undefined : (this.#tokens[seat] ?? { point: this.world.pointOf(at), path: [] }),
    );
  }

  #wake() {
    if (this.#drawnAt !== undefined) return;
    this.#drawnAt = performance.now();
    requestAnimationFrame(() => this.#frame());
  }

  #frame() {
    const state = this.#state;
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const seconds = isCalm ? 100 : (performance.now() - (this.#drawnAt ?? 0)) / 1000;
    this.#drawnAt = undefined;
    if (!state || this.#canvas.clientWidth === 0) return;
    const isGliding = this.#tokens.map((token) => token && glide(token, seconds)).includes(true);
    const isPanning = this.#pan(state, seconds);
    this.#draw(state);
    if (isGliding || isPanning) this.#wake();
  }

  /**
   * @param {State} state
   * @param {number} seconds
   */
  #pan(state, seconds) {
    const { left, top, right, bottom } = this.world.bounds;
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    const { least, follow, most } = scales[state.game];
    const isExploring = state.hidden && state.phase === "playing";
    const margin = state.game === "race" ? 1.2 : isExploring ? 2 : 1.3;
    const fitting = Math.min(
      width / (right - left + margin),
      height / (bottom - top + margin),
      isExploring && state.game === "race" ? 44 : most,
    );
    const canFollow = state.phase === "playing" && fitting < least && state.seat !== null;
    byId("overview").hidden = !canFollow;
    const own =
      canFollow && byId("overview").ariaPressed !== "true"
        ? this.#tokens[state.seat ?? 0]?.point
        : undefined;
    const scale = own ? follow : fitting;
    /** @type {(low: number, high: number, focus: number | undefined, room: number) => number} */
    const centre = (low, high, focus, room) => {
      const reach = (room / scale - margin) / 2;
      return focus === undefined || high - low <= 2 * reach
        ? (low + high) / 2
        : Math.min(Math.max(focus, low + reach), high - reach);
    };
    const aim = {
      x: centre(left, right, own?.[0], width),
      y: centre(top, bottom, own?.[1], height),
      scale,
    };

    const from = this.#camera ?? aim;
    const isThere =
      Math.hypot(aim.x - from.x, aim.y - from.y) * scale < 0.3 &&
      Math.abs(aim.scale / from.scale - 1) < 0.002;
    const share = isThere ? 1 : 1 - Math.exp(-9 * seconds);
    this.#camera = {
      x: from.x + (aim.x - from.x) * share,
      y: from.y + (aim.y - from.y) * share,
      scale: from.scale + (aim.scale - from.scale) * share,
    };
    return !isThere;
  }

  /** @param {State} state */
  #sheet(state) {
    const canvas = this.#canvas;
    const { x, y, scale } = this.#camera ?? { x: 0, y: 0, scale: 1 };
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const unit = scale * devicePixelRatio;
    pen.setTransform(unit, 0, 0, unit, canvas.width / 2 - x * unit, canvas.height / 2 - y * unit);
    pen.lineCap = pen.lineJoin = "round";
    const style = getComputedStyle(canvas);
    const colours = /** @type {Colours} */ (
      Object.fromEntries(colourNames.map((name) => [name, style.getPropertyValue(`--${name}`)]))
    );
    const [across, down] = [canvas.width / unit / 2 + 1, canvas.height / unit / 2 + 1];
    const view = {
      left: Math.floor(x - across),
      top: Math.floor(y - down),
      right: Math.ceil(x + across),
      bottom: Math.ceil(y + down),
    };
    return {
      pen,
      world: this.world,
      colours,
      view,
      size: Math.max(state.game === "race" ? 0.58 : 0.21, 6 / scale),
    };
  }

  /** @param {State} state */
  #draw(state) {
    const sheet = this.#sheet(state);
    const { pen, world, colours, size } = sheet;
    (state.game === "race" ? drawTileFloor : drawRoomFloor)(sheet);
    const shown = state.players[state.seat ?? state.turn].at;
    if (world.hasMap) {
      this.#drawTrails(pen, state, colours.route, size);
      (state.game === "race" ? drawTileWalls : drawRooms)(sheet);
    } else {
      const room = world.rooms.get(String(shown)) ?? world.rooms.values().next().value;
      if (room) drawRoom(sheet, room);
    }

    // Players who share a place stand in a ring, and one's own token goes on top.
    const seats = [...this.#tokens.keys()].sort(
      (a, b) => Number(a === state.seat) - Number(b === state.seat),
    );
    for (const seat of seats) {
      const token = this.#tokens[seat];
      const at = String(state.players[seat].at);
      if (!token || (!world.hasMap && at !== shown)) continue;
      const crowd = seats.filter((other) => String(state.players[other].at) === at);
      const angle = (2 * Math.PI * crowd.indexOf(seat)) / crowd.length;
      const apart = crowd.length > 1 ? size * 0.75 : 0;
      /** @type {Point} */
      const centre = [
        token.point[0] - apart * Math.cos(angle),
        token.point[1] - apart * Math.sin(angle),
      ];
      drawToken(
        pen,
        seat,
        centre,
        crowd.length > 1 ? size * 0.8 : size,
        seat === state.seat ? colours.text : colours.floor,
      );
    }
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {State} state
   * @param {string} routeColour
   * @param {number} size A token's radius
   */
  #drawTrails(pen, state, routeColour, size) {
    const route = state.result?.route ?? [];
    for (const [index, place] of route.slice(1).entries()) {
      const isJump = index > 0 && this.world.jumps.has(String(route[index]));
      if (!isJump) addLine(pen, [this.world.pointOf(route[index]), this.world.pointOf(place)]);
    }
    pen.globalAlpha = 0.4;
    stroke(pen, routeColour, size * 1.25);
    pen.globalAlpha = 1;
    for (const [seat, trail] of state.trails.entries()) {
      const aside = state.trails.length > 1 ? size * 0.36 : 0;
      const angle = (2 * Math.PI * seat) / state.trails.length + 0.8;
      for (const place of trail) {
        const [x, y] = this.world.pointOf(place);
        addDisc(pen, [x + aside * Math.cos(angle), y + aside * Math.sin(angle)], size * 0.24);
      }
      fill(pen, colourOf(seat));
    }
  }
}

/**
 * Moves a token along its path, faster if it lags. Tells whether it has further to go.
 * @param {Token} token
 * @param {number} seconds
 */
function glide(token, seconds) {
  while (token.path.length > 0 && seconds > 0) {
    const { to, isJump } = token.path[0];
    const distance = Math.hypot(to[0] - token.point[0], to[1] - token.point[1]);
    const speed = (isJump ? 3 + distance : 9 + 2 * distance) * Math.max(1, token.path.length - 1);
    const share = distance === 0 ? 1 : Math.min(1, (speed * seconds) / distance);
    token.point = [
      token.point[0] + (to[0] - token.point[0]) * share,
      token.point[1] + (to[1] - token.point[1]) * share,
    ];
    if (share < 1) break;
    seconds -= distance / speed;
    token.path.shift();
  }
  return token.path.length > 0;
}
