import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

/** Serves on loopback, to any origin, until the test ends. `answer` is given each request's number, from 1. */
export async function startApi(answer: (response: ServerResponse, number: number) => void): Promise<string> {
  let requests = 0;
  const server = createServer((_, response) => {
    response.setHeader('Access-Control-Allow-Origin', '*').setHeader('Cache-Control', 'no-store');
    answer(response, ++requests);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
