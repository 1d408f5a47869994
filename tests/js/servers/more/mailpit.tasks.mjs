import { test } from "node:test";
import { BYTES, connect } from "../harness.mjs";
import { times } from "../server.mjs";
import { startMailpit } from "./mailpit.mjs";

test("Mailpit", async (t) => {
  const mailpit = await startMailpit(t);
  const { plain } = mailpit;
  const people = { From: { Email: "ada@example.com" }, To: [{ Email: "grace@example.com" }] };
  const letter = (number) => ({ ...people, Subject: `Letter ${number}`, Text: number % 2 ? "odd" : "even", Tags: ["post"] });
  const [{ ID }] = await times(60, (number) => plain.post("/api/v1/send", letter(number)));
  const { check } = await connect(t, mailpit);
  const subjects = async (route) => (await plain.get(route)).messages.map((message) => message.Subject);

  await check("lists by start and limit, beside another array", {
    task: async (api) => (await api.messages.list().all()).map((message) => message.Subject),
    truth: () => subjects("/api/v1/messages?limit=1000"),
  });

  await check("searches, where the total counts all messages", {
    task: async (api) => (await api.messages.search({ query: "odd", limit: "7" }).all()).map((message) => message.Subject),
    truth: () => subjects("/api/v1/search?query=odd&limit=1000"),
  });

  await check("reads a message's source as text", {
    input: { ID },
    task: async (api, input) => await api.message.downloadRaw({ ID: input.ID }),
    truth: async () => (await plain.fetch(`/api/v1/message/${ID}/raw`)).text(),
  });

  await check("sends an attachment and downloads it", {
    input: { people, bytes: BYTES },
    writes: true,
    async task(api, input) {
      const Attachments = [{ Filename: "a.bin", Content: btoa(String.fromCharCode(...input.bytes)) }];
      const sent = await api.message.send({ body: { ...input.people, Text: "See inside", Attachments } });
      return Array.from(await api.message.attachment({ ID: sent.ID, PartID: "2" }));
    },
    truth: () => BYTES,
  });

  await check("deletes only the messages that its body names", {
    writes: true,
    async task(api) {
      const { messages, total } = await api.messages.list({ limit: 1 });
      await api.messages.deleteMany({ IDs: [messages[0].ID] });
      return total - 1;
    },
    truth: async () => (await plain.get("/api/v1/messages")).total,
  });

  await check("gives an error that is text", {
    task: (api) => api.message.get({ ID: "none" }).then(String, ({ status, body }) => ({ status, body })),
    truth: async () => ({ status: 404, body: await (await plain.fetch("/api/v1/message/none")).text() }),
  });
});
