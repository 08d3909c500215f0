// The verdict, and the list of findings beside the canvas.

import { byId, element, setText } from "../shared/dom.js";
import { letterOf } from "./painting.js";
import { adviceOn, titleOf, verdictOf } from "./words.js";

/** @import { Report } from "./checker.js" */
/** @import { Draft, Square } from "./draft.js" */

/**
 * @param {Report} report
 * @param {Draft} draft
 * @param {(square: Square) => void} goTo Hears of a finding that was pressed
 */
export function showFindings(report, draft, goTo) {
  const { findings, moves } = report;
  const items = findings.map((finding, index) => {
    const words = [
      element("b", "", `${titleOf(finding)}.`),
      ` ${adviceOn(finding, report, draft)}`,
    ];
    const mark = element("span", "mark", finding.places.length > 0 ? letterOf(index) : "!");
    mark.ariaHidden = "true";
    const tag = finding.places.length > 0 ? "button" : "div";
    const item = element(
      tag,
      `finding is-${finding.severity}`,
      mark,
      element("span", "", ...words),
    );
    if (tag === "button") item.onclick = () => goTo(finding.places[0]);
    return element("li", "", item);
  });
  if (findings.length === 0 && moves.size > 0) {
    const item = element("div", "finding is-fine", element("span", "mark", "✓"), "Ready to play.");
    items.push(element("li", "", item));
  }
  byId("findings").replaceChildren(...items);
  setText("verdict", verdictOf(report));
}

/**
 * Tells a screen reader the gist, if that has changed.
 * @param {Report} report
 */
export const announce = (report) =>
  setText("gist", [verdictOf(report), ...report.findings.map(titleOf)].join(". "));
