import { hash } from "node:crypto";

// GitHub refuses a comment of more than 65,536 characters.
const LONGEST = 60_000;
const PAGE = 100;

/**
 * Puts `text` in the one comment about `subject` on a pull request, which each push rewrites.
 * @param {number} pull
 * @param {string} token
 * @param {string} subject
 * @param {string} text
 */
export async function comment(pull, token, subject, text) {
  /** @type {(method: string, path: string, json?: object) => Promise<unknown>} */
  const github = async (method, path, json) => {
    const url = `${process.env.GITHUB_API_URL}/repos/${process.env.GITHUB_REPOSITORY}/issues/${path}`;
    const response = await fetch(url, {
      method,
      headers: { authorization: `Bearer ${token}` },
      body: JSON.stringify(json),
    });
    if (!response.ok) throw new Error(`GitHub answered ${response.status}`);
    return response.json();
  };

  const marker = `<!-- twinspec ${hash("sha256", subject).slice(0, 12)} -->`;
  /** @type {(page: number) => Promise<number | undefined>} */
  const earlierId = async (page) => {
    const listed = await github("GET", `${pull}/comments?per_page=${PAGE}&page=${page}`);
    const comments = /** @type {{ id: number, body: string }[]} */ (listed);
    const ours = comments.find(({ body }) => body.startsWith(marker));
    return ours || comments.length < PAGE ? ours?.id : earlierId(page + 1);
  };

  const cut = () => `${text.slice(0, text.lastIndexOf("\n", LONGEST))}\n\nThe rest is in the job's summary.`;
  const body = `${marker}\n${text.length > LONGEST ? cut() : text}`;
  try {
    const id = await earlierId(1);
    await (id ? github("PATCH", `comments/${id}`, { body }) : github("POST", `${pull}/comments`, { body }));
  } catch (error) {
    // A pull request from a fork gets a token that cannot write, which should not fail it.
    console.log(`::warning::Could not comment (${error}). The changes are in the job's summary.`);
  }
}
