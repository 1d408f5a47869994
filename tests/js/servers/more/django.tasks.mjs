import { test } from "node:test";
import { startDjango } from "../apps.mjs";
import { AGENTS, connect, refusal } from "../harness.mjs";

test("Django REST framework", async (t) => {
  const server = await startDjango(t);
  const { plain } = server;
  const { check } = await connect(t, server);
  const pages = async (send) => (await Promise.all([1, 2, 3].map(send))).flatMap((page) => page.results);
  const books = () => pages((page) => plain.get(`/api/v1/books/?page=${page}`));

  await check("lists by the next page's URL", { task: (api) => api.books.list().all(), truth: books });

  await check("lists by a cursor inside that URL", {
    task: (api) => api.arrivals.list().all(),
    truth: async () => (await books()).toReversed(),
  });

  await check("searches by POST, with the page in the query", {
    task: (api) => api.books.search({ text: "1" }).all(),
    truth: async () => (await books()).filter((book) => book.title.includes("1")),
  });

  await check("reads a book, changes it and writes it back", {
    writes: true,
    // A tool's schema has no `readOnly` fields, so a model leaves them out.
    only: ["sdk", "script"],
    async task(api, { way }) {
      const book = await api.books.retrieve({ id: 3 });
      await api.books.update({ ...book, title: way });
      return await api.books.partialUpdate({ id: 3, year: null });
    },
    truth: async ({ way }) => ({ ...(await plain.get("/api/v1/books/3/")), title: way, year: null }),
  });

  await check("gives an error's status and body", {
    task: (api) => api.books.retrieve({ id: 999 }).then(String, ({ status, body }) => ({ status, body })),
    truth: () => refusal(plain.fetch("/api/v1/books/999/")),
  });

  await check("names the field that a 400 is about", {
    writes: true,
    task: async (api) => await api.books.create({ title: "Book 1" }),
    refused: /400.*title.*already exists/s,
  });

  await check("redacts a password's hash", {
    only: AGENTS,
    task: async (api) => (await api.users.list().all()).map((user) => user.password),
    truth: () => ["[redacted]"],
  });
});
