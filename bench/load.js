// 200 players in 50 live games, each making 10 moves a second for 20 seconds in all, on
// loopback. The argument, if any, is another maze program to compare with.

import { games, measure, report, seats } from "./players.js";

const spellsEach = 4;
const baseline = process.argv[2];
const [ours, theirs] = [[], []];
// In alternate spells, so that whatever else the machine does falls on both alike.
for (let spell = 0; spell < spellsEach; spell++) {
  ours.push(await measure());
  if (baseline) theirs.push(await measure(baseline));
}
console.log(
  `\nServer: ${games * seats} players in ${games} games (targets: 20 ms, none lost, 100 MB)`,
);
const slowest = report("this build", ours);
if (baseline)
  console.log(
    `  ratio of 99th percentiles: ${(slowest / report("baseline", theirs)).toFixed(2)} (target 1)`,
  );
