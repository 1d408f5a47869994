// A catalogue that pages as you read, and a form that adds to it.
import { QueryClient, QueryClientProvider, useInfiniteQuery, useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { createRoot } from "react-dom/client";
import { Genre } from "./api/enums.js";
import { createClient } from "./api/index.js";
import { createQueries } from "./api/query.js";
import { booksCreateArgs, results } from "./api/zod.js";

const api = createClient({
  baseUrl: document.querySelector<HTMLMetaElement>("meta[name=api]")?.content,
  auth: { bearerAuth: "librarian-token" },
  // A reply that differs from the document is an error, and never reaches a component.
  validate: results,
});
const queries = createQueries(api);
// The SDK retries what is safe to retry.
const cache = new QueryClient({ defaultOptions: { queries: { retry: false } } });

function Catalogue() {
  const books = useInfiniteQuery(queries.books.list.infinite({ limit: 2 }));
  return (
    <section>
      <h1>The catalogue</h1>
      <ul>
        {books.data?.pages.flatMap((page) => page.data).map((book) => (
          <li key={book.id}>
            <cite>{book.title}</cite>, by {book.authors.join(" and ")}
          </li>
        ))}
      </ul>
      {books.error && <p role="alert">{books.error.message}</p>}
      {books.hasNextPage && (
        <button disabled={books.isFetching} onClick={() => books.fetchNextPage()}>
          More
        </button>
      )}
    </section>
  );
}

function NewBook() {
  const [mistakes, setMistakes] = useState<string>();
  const add = useMutation({
    ...queries.books.create.mutation(),
    onSuccess: () => cache.invalidateQueries({ queryKey: queries.books.key() }),
  });

  function submit(form: FormData) {
    const { data, error } = booksCreateArgs.safeParse({
      title: form.get("title"),
      authors: [form.get("author")],
      genre: form.get("genre"),
      edition: { kind: "print", pages: Number(form.get("pages")) },
    });
    setMistakes(error?.issues.map(({ path, message }) => `${path.join(".")}: ${message}`).join("\n"));
    if (data) add.mutate(data);
  }

  const alert = mistakes ?? add.error?.message;
  return (
    <form onSubmit={(event) => (event.preventDefault(), submit(new FormData(event.currentTarget)))}>
      <h2>Add a book</h2>
      <label>Title <input name="title" /></label>
      <label>Author <input name="author" /></label>
      <label>Pages <input name="pages" type="number" defaultValue={100} /></label>
      <label>
        Genre <select name="genre">{Object.values(Genre).map((genre) => <option key={genre}>{genre}</option>)}</select>
      </label>
      <button disabled={add.isPending}>Add</button>
      {alert ? <p role="alert">{alert}</p> : add.data && <p role="status">Added {add.data.title}</p>}
    </form>
  );
}

createRoot(document.querySelector("main")!).render(
  <QueryClientProvider client={cache}>
    <Catalogue />
    <NewBook />
  </QueryClientProvider>,
);
