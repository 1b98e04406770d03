// Serves the page and the package, and carries messages: by POST in, and as server-sent events out.
/* global console, process, URL */

import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { SigningKey } from "fairdeal";
import { Room } from "./room.js";
import { SEATS } from "./terms.js";

const { HOST = "127.0.0.1", PORT = "8080" } = process.env;
// A real room stores `key.secret()`, and keeps its key from one start to the next.
const key = await SigningKey.create();
// Whoever has a seat's token sees that seat's cards. A real room has its own sign-in.
const tokens = SEATS.map(() => randomUUID());
const streams = new Map();
const room = new Room(key, (seat, message) => {
  streams.get(seat)?.write(`data: ${JSON.stringify(message)}\n\n`);
});

function fileAt(path) {
  if (path === "/") return new URL("index.html", import.meta.url);
  if (["/client.js", "/terms.js"].includes(path)) return new URL(`.${path}`, import.meta.url);
  const [, name] = /^\/fairdeal\/((?:built\/)?[\w-]+\.js)$/.exec(path) ?? [];
  return name && new URL(name, import.meta.resolve("fairdeal"));
}

async function answer(request, response) {
  const { pathname, searchParams } = new URL(request.url, "http://localhost");
  if (pathname !== "/messages") {
    const file = fileAt(pathname);
    const content = file && (await readFile(file).catch(() => null));
    if (!content) return response.writeHead(404).end();
    const type = pathname === "/" ? "text/html" : "text/javascript";
    return response.writeHead(200, { "Content-Type": `${type}; charset=utf-8` }).end(content);
  }
  const seat = tokens.indexOf(searchParams.get("token"));
  if (seat < 0) return response.writeHead(403).end("this link is not for a seat");
  if (request.method === "POST") {
    const reply = await room.handle(seat, await json(request));
    return response.end(JSON.stringify(reply ?? null));
  }
  response.writeHead(200, { "Content-Type": "text/event-stream" }).flushHeaders();
  streams.set(seat, response);
}

const server = createServer((request, response) => {
  answer(request, response).catch((error) => response.writeHead(400).end(error.message));
});
server.listen(Number(PORT), HOST, () => {
  const origin = `http://${HOST}:${server.address().port}`;
  for (const seat of SEATS) {
    console.log(`${origin}/?seat=${seat}&token=${tokens[seat]}&key=${key.public}`);
  }
});
