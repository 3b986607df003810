import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createManualClock, createScheduler } from 'tickloom/core';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { importExample } from '../support/manual.ts';
import { START } from '../support/world.ts';

test("the manual's client, on a real socket, shows no flicker, and gets a rejected charge back", async () => {
  const { connect } = await importExample('multiplayer', 'client.ts');
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const socket = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`);
  onTestFinished(() => (socket.terminate(), server.close()));
  const [[peer]] = await Promise.all([once(server, 'connection'), once(socket, 'open')]);

  // The device's clock is years off.
  const clock = createManualClock({ wallTime: '2020-01-01T00:00Z' });
  const steady = createScheduler({ clock });
  const { bolt, sendCast } = connect(createScheduler({ clock, getWallTime: () => START + steady.now }), socket);
  const seen: string[] = [];
  const look = () => seen.push(`${bolt.charges} ${bolt.remaining}`);
  async function receive(sequence: number, lastCast: number, charges: number, nextChargeAt = 0) {
    peer.send(JSON.stringify({ sequence, lastCast, charges, nextChargeAt: START + nextChargeAt }));
    await once(socket, 'message');
    look();
  }
  async function cast() {
    bolt.trigger();
    sendCast();
    look();
    return JSON.parse(String((await once(peer, 'message'))[0])).cast;
  }

  const accepted = await cast();
  clock.advance(300);
  await receive(1, 0, 2);
  await receive(3, accepted, 1, 4100);
  await receive(2, 0, 2);
  const rejected = await cast();
  await receive(4, accepted, 1, 4100);
  await receive(5, rejected, 1, 4100);
  clock.advance(4000);
  await receive(6, rejected, 1, 4100);
  expect(seen).toEqual(['1 4000', '1 3700', '1 3800', '1 3800', '0 3800', '0 3800', '1 3800', '2 0']);
});
