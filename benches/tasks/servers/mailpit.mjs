// Tasks on Mailpit, a mailbox that pages by `start` and has a query language of its own.
/** @import { Plain, Suite } from "../model.js" */
import { startMailpit } from "../../../tests/js/servers/more/mailpit.mjs";
import { times } from "../../../tests/js/servers/server.mjs";
import { sorted, upTo } from "../lists.mjs";

const ORDERS = 70;

/** @type {(plain: Plain, from: string, Subject: string, more?: object) => Promise<unknown>} */
const send = (plain, from, Subject, more) =>
  plain.post("/api/v1/send", { From: { Email: from }, To: [{ Email: "ada@example.com" }], Subject, Text: "Hello", ...more });
/** @type {(plain: Plain, query: string) => Promise<any[]>} */
const find = async (plain, query) => (await plain.get(`/api/v1/search?limit=1000&query=${encodeURIComponent(query)}`)).messages;

/** @type {Suite} */
export default {
  start: startMailpit,

  async seed(plain) {
    // The total comes after the part of the text that a list shows.
    const thanks = "Thank you for your order. ".repeat(15);
    await times(ORDERS, (number) => send(plain, "shop@example.com", `Order ${number}`, { Text: `${thanks}\nTotal: ${number * 3} EUR` }));
    const Attachments = [{ Filename: "code.txt", Content: btoa("7391-TX"), ContentType: "text/plain" }];
    await send(plain, "desk@example.com", "Your door code", { Attachments });
  },

  tasks: {
    "sum-orders": {
      prompt: "Each mail from shop@example.com ends with a line such as 'Total: 12 EUR'. What do they add up to? Give the number.",
      expected: upTo(ORDERS).reduce((sum, number) => sum + number * 3, 0),
    },
    "read-attachment": { prompt: "What does the file attached to the mail about the door code say?", expected: "7391-TX" },
    "delete-by-sender": {
      prompt: "Delete the mails from offers@example.org, except those tagged keep.",
      async setUp(plain) {
        await times(55, (number) => send(plain, "offers@example.org", `Offer ${number}`, { Tags: number % 25 ? [] : ["keep"] }));
        await send(plain, "friend@example.org", "Offer of help");
      },
      state: async (plain) => sorted(await find(plain, "subject:Offer"), "Subject"),
      expected: ["Offer 25", "Offer 50", "Offer of help"],
    },
    "add-tag": {
      prompt: "Add the tag travel to the mails from rail@example.net, keeping the tags that they have.",
      setUp: (plain) => times(3, (number) => send(plain, "rail@example.net", `Ticket ${number}`, { Tags: number === 2 ? ["paid"] : [] })),
      state: async (plain) => Object.fromEntries((await find(plain, "from:rail@example.net")).map(({ Subject, Tags }) => [Subject, Tags])),
      expected: { "Ticket 1": ["travel"], "Ticket 2": ["paid", "travel"], "Ticket 3": ["travel"] },
    },
  },
};
