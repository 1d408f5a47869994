// The figures of a run, as Markdown.
/** @import { Attempt } from "./model.js" */

/** @param {number[]} numbers */
function median(numbers) {
  const sorted = numbers.toSorted((one, other) => one - other);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2 || 0;
}

/**
 * A task's tokens are those of its calls' arguments and answers, each counted once.
 * @param {Attempt[]} attempts
 * @param {(text: string) => number} countTokens
 */
export function report(attempts, countTokens) {
  const rows = attempts.map(({ task, verdict, turns }) => ({
    task,
    verdict,
    turns: turns.length,
    tokens: turns.reduce((sum, { args, answer }) => sum + countTokens(JSON.stringify(args ?? {})) + countTokens(answer), 0),
  }));
  const [turns, tokens] = [rows.map((row) => row.turns), rows.map((row) => row.tokens)];
  const answers = attempts.flatMap((each) => each.turns).filter(({ tool }) => tool === "search");
  const total = (/** @type {number[]} */ numbers) => numbers.reduce((sum, number) => sum + number, 0);
  const shares = ["right", "silently wrong", "gave up"].map((verdict) => {
    const count = rows.filter((row) => row.verdict === verdict).length;
    return `${verdict}: ${count} of ${rows.length} (${Math.round((100 * count) / rows.length)}%)`;
  });
  return [
    "| Task | Verdict | Turns | Tokens |\n|---|---|--:|--:|",
    ...rows.map((row) => `| ${Object.values(row).join(" | ")} |`),
    "",
    ...shares,
    `turns: median ${median(turns)}, ${total(turns)} in all`,
    `tokens: median ${median(tokens)}, ${total(tokens)} in all`,
    `tokens in an answer of search: median ${median(answers.map(({ answer }) => countTokens(answer)))}`,
  ].join("\n");
}
