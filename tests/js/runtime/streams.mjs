import { chunked, collect, fails, matches, same } from "./expect.mjs";

const stream = (type) => (text, size, end) => ({ headers: { "content-type": type }, hex: chunked(text, size), end });
const [sse, lines, bytes] = ["text/event-stream", "application/jsonl", "application/octet-stream"].map(stream);
const thing = { json: { id: "a" } };

export const streams = {
  async "server-sent events are right across chunk boundaries"({ serve }) {
    const text = '\ufeff: hello\r\ndata: {"id":\r\ndata: "\u{1f40b}"}\r\n\r\nevent: ping\n\ndata:{"id":"b"}\r\rdata: [DONE]\n\n';
    const { api, requests } = await serve([sse(text, 3)]);
    same(await collect(api.streams.events()), [{ id: "\u{1f40b}" }, { id: "b" }]);
    same((await requests())[0].headers.accept, "text/event-stream, */*;q=0.1");
  },

  async "an event comes whole where the document describes it whole"({ serve }) {
    const { api } = await serve([sse("event: count\nid: 7\ndata: 12\n\n")]);
    same(await api.streams.envelopes().all(), [{ event: "count", id: "7", data: "12" }]);
  },

  async "JSON Lines are right across chunk boundaries"({ serve }) {
    const { api } = await serve([lines('{"id":"\u00e9"}\r\n\n{"size":9007199254740993}', 7)]);
    same(await collect(api.streams.lines()), [{ id: "\u00e9" }, { size: 9007199254740993n }]);
  },

  async "a line that is not JSON fails after the whole ones"({ serve }) {
    const seen = [];
    await fails(collect((await serve([lines("1\n{\n2\n", 99)])).api.streams.lines(), seen), /not valid JSON/);
    same(seen, [1]);
  },

  async "a stream cut inside an event fails after the whole ones"({ serve }) {
    for (const [method, reply] of [["events", sse('data: 1\n\ndata: {"id')], ["lines", lines('1\n{"id')]]) {
      const seen = [];
      await fails(collect((await serve([reply])).api.streams[method](), seen), /ended inside an event/);
      same(seen, [1]);
    }
    const { api } = await serve([sse("data: 1\n\ndata: 2", 9, "drop")], { retries: 0 });
    await fails(collect(api.streams.events()), /^ConnectionError/);
  },

  async "leaving the loop closes the connection"({ serve }) {
    const { api, urls } = await serve([sse("data: 1\n\n", 9, "stall")]);
    same(await api.streams.events().all({ limit: 1 }), [1]);
    same(await urls(), ["/events"]);
  },

  async "a stream that stalls times out"({ serve }) {
    const { api } = await serve([sse("data: 1\n\n", 9, "stall")], { timeout: 150 });
    await fails(collect(api.streams.events()), /^TimeoutError/);
  },

  async "a signal closes a stream, even between reads"({ serve }) {
    const controller = new AbortController();
    const { api, urls } = await serve([sse("data: 1\n\n", 9, "stall")], { signal: controller.signal });
    const events = api.streams.events()[Symbol.asyncIterator]();
    await events.next();
    controller.abort(new Error("enough"));
    await urls();
    await fails(events.next(), /enough/);
  },

  async "a download comes whole, or before its end"({ serve }) {
    const { api } = await serve([bytes("\u00ff", 1), bytes("a", 1, "stall")]);
    same([...(await api.files.download())], [0xc3, 0xbf]);
    for await (const chunk of api.files.download().chunks()) return same([...chunk], [97]);
    throw new Error("no chunk came");
  },

  async "bytes, blobs and files are sent as they are"({ serve }) {
    const { api, requests } = await serve([thing, thing, thing]);
    await api.files.upload({ body: new Uint8Array([9, 0, 255, 9]).subarray(1, 3) });
    await api.files.upload({ body: new Blob(["blob"], { type: "text/html" }) });
    await api.files.attach({ note: "n", file: new File([new Uint8Array([128])], 'a".png', { type: "image/png" }) });
    const [array, blob, form] = await requests();
    same([array.body, blob.body, blob.headers["content-type"]], ["\x00\xff", "blob", "application/octet-stream"]);
    const [, boundary] = form.headers["content-type"].split("multipart/form-data; boundary=");
    same(form.body.split(`--${boundary}`), [
      "",
      '\r\nContent-Disposition: form-data; name="note"\r\n\r\nn\r\n',
      '\r\nContent-Disposition: form-data; name="file"; filename="a%22.png"\r\nContent-Type: image/png\r\n\r\n\x80\r\n',
      "--\r\n",
    ]);
  },

  async "a stream is uploaded, alone or as a part"({ serve, isBrowser }) {
    // Browsers stream uploads only over HTTP/2.
    if (isBrowser) return;
    async function* source() {
      yield* ["one", "two"].map((text) => new TextEncoder().encode(text));
    }
    const { api, requests } = await serve([thing, thing]);
    await api.files.upload({ body: source() });
    await api.files.attach({ file: new Blob(["three"]).stream() });
    const [alone, form] = await requests();
    same([alone.body, alone.headers["transfer-encoding"]], ["onetwo", "chunked"]);
    matches(form.body, /filename="file"\r\nContent-Type: application\/octet-stream\r\n\r\nthree\r\n--/);
  },
};
