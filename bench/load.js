// 200 players in 50 live games, each making 10 moves a second for 20 seconds in all, on loopback.

import { games, measure, report, seats } from "./players.js";

const spells = [];
while (spells.length < 4) spells.push(await measure());
console.log(
  `\nServer: ${games * seats} players in ${games} games (targets: 20 ms, none lost, 100 MB)`,
);
report("this build", spells);
