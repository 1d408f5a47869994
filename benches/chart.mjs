// How many times as fast, as an SVG of bars on a logarithmic scale.
import { isMet, ratio } from "./report.mjs";

const WIDTH = 860;
const LABELS = 470;
const BARS = 330;
const TOP = 56;
const LINE = 24;

const STYLE = `
svg { font: 13px system-ui, sans-serif; --ink: #1f2328; --faint: #656d76; --rule: #d0d7de; --paper: #fff }
@media (prefers-color-scheme: dark) { svg { --ink: #e6edf3; --faint: #9198a1; --rule: #30363d; --paper: #0d1117 } }
text { fill: var(--ink) } .faint { fill: var(--faint) } .paper { fill: var(--paper) }
.rule { stroke: var(--rule) } .goal { stroke: var(--ink); stroke-width: 2 }
.met { fill: #2f81f7 } .short { fill: #d29922 }`;

const plain = (/** @type {string} */ text) => text.replaceAll("`", "").replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** @param {import("./report.mjs").Result[]} results */
export function chart(results) {
  const races = results.flatMap((result) =>
    result.kind === "race" && result.theirs ? [{ ...result, times: result.theirs.ms / result.ours.ms }] : [],
  );
  const most = Math.max(10, ...races.flatMap(({ times, goal }) => [times, goal.times ?? 1]));
  const x = (/** @type {number} */ times) =>
    Math.round(LABELS + (BARS * Math.log(Math.max(times, 1))) / Math.log(most));
  const height = TOP + races.length * LINE + 12;

  const rules = [1, 3, 10, 30, 100, 300].filter((times) => times <= most);
  const axis = rules.map(
    (times) => `<path class="rule" d="M${x(times)} ${TOP - 4}V${height - 12}"/>
<text class="faint" x="${x(times)}" y="${TOP - 10}" text-anchor="middle">${times}×</text>`,
  );
  const bars = races.map((race, index) => {
    const [end, goal] = [x(race.times), x(race.goal.times ?? 1)];
    return `<g transform="translate(0 ${TOP + index * LINE})">
<text x="12" y="16">${plain(race.work)} <tspan class="faint">· ${plain(race.peer ?? "")}</tspan></text>
<rect class="${isMet(race) ? "met" : "short"}" x="${LABELS}" y="4" width="${end - LABELS}" height="16" rx="2"/>
<path class="goal" d="M${goal} 2v20"/>
<text x="${Math.max(end, goal) + 6}" y="16">${ratio(race.times)}</text>
</g>`;
  });
  const title = "How many times as fast as the peer";
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" role="img">
<title>${title}</title>
<style>${STYLE}
</style>
<rect class="paper" width="100%" height="100%" rx="6"/>
<text x="12" y="24"><tspan font-weight="600">${title}.</tspan>
<tspan class="faint">Log scale. A tick marks the goal; amber misses one, in time or memory.</tspan></text>
${[...axis, ...bars].join("\n")}
</svg>
`;
}
