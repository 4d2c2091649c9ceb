// The worker's end of subject/protocol.h.
"use strict";

const fs = require("node:fs");

const CHANNEL = 3;
const [STARTED, READY, ANSWERS, COMPLAINT, DESCRIPTION] = [1, 2, 3, 4, 6];
const MAX_COMPLAINT = 3000;
const MAX_REPLY = 32768;

/** What is wrong with the user's code, in words that read on from its name. */
class Unusable extends Error {}

/** @type {(kind: number, body?: Uint8Array) => void} */
const reply = (kind, body = new Uint8Array()) => {
  const header = new Uint8Array(new Uint32Array([kind, body.length]).buffer);
  fs.writeFileSync(CHANNEL, Buffer.concat([header, body]));
};

/** @type {(size: number) => ArrayBuffer} It ends the process when no more is asked. */
const receive = (size) => {
  const bytes = new Uint8Array(size);
  for (let filled = 0; filled < size; ) {
    const count = fs.readSync(CHANNEL, bytes, filled, size - filled, null);
    if (count === 0) process.exit();
    filled += count;
  }
  return bytes.buffer;
};

/** @type {(text: string) => void} */
const sendDescription = (text) => {
  const bytes = Buffer.from(text);
  for (let sent = 0; sent < bytes.length; sent += MAX_REPLY) {
    reply(DESCRIPTION, bytes.subarray(sent, sent + MAX_REPLY));
  }
};

/** @type {(text: string) => void} */
const complain = (text) => reply(COMPLAINT, Buffer.from(text).subarray(0, MAX_COMPLAINT));

module.exports = { STARTED, READY, ANSWERS, Unusable, reply, receive, sendDescription, complain };
