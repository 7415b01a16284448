import { conversationRoutes, LIVE_PATH, type ServerFrame } from '@belle-heure/contracts';
import { Dice, inParallel } from '@belle-heure/demo-data';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { report } from '../../report';
import type { DataSets } from '../data-set/data-sets';
import { atMost, percentile, rounded, type Figure } from '../figures';
import { untilQuiet } from '../until-quiet';
import type { SignedIn, Site } from './site';

const SOCKETS = 5000;
const MESSAGES_A_SECOND = 50;
/** The measure is longer than a heartbeat's period, so that it includes one. */
const [WARM_UP_SECONDS, SECONDS] = [10, 30];
const LOST_AFTER_MS = 10_000;
const GOAL_MS = 100;

/** By a message's text, what to call when it reaches the receiver's socket. */
type Awaited = Map<string, () => void>;

function connect(url: string, { token }: SignedIn, awaited: Awaited): Promise<WebSocket> {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(url.replace('http', 'ws') + LIVE_PATH);
    socket.on('open', () => socket.send(JSON.stringify({ type: 'auth', token })));
    socket.on('message', (data: Buffer) => {
      const frame = JSON.parse(data.toString()) as ServerFrame;
      if (frame.type === 'ready') resolve(socket);
      if (frame.type === 'message' && !frame.message.mine) {
        awaited.get(frame.message.content)?.();
      }
    });
    socket.on('error', reject);
    socket.on('close', (code) => reject(new Error(`A socket was closed with ${code}.`)));
  });
}

/** The milliseconds from the start of the sender's request to the frame on the receiver's socket. */
async function deliver(url: string, from: SignedIn, to: SignedIn, awaited: Awaited) {
  const content = `Bonjour, message ${awaited.size}`;
  const started = performance.now();
  const delivered = new Promise<number>((resolve) => {
    awaited.set(content, () => resolve(performance.now() - started));
  });
  const reply = await fetch(url + conversationRoutes.sendMessage.path, {
    method: 'POST',
    headers: { authorization: `Bearer ${from.token}`, 'content-type': 'application/json' },
    body: JSON.stringify({ receiverId: to.id, content }),
  });
  const body = await reply.text();
  if (!reply.ok) throw new Error(`A message was refused: ${body}`);
  const delay = await Promise.race([delivered, sleep(LOST_AFTER_MS, null, { ref: false })]);
  if (delay === null) throw new Error('A message never reached its receiver.');
  return delay;
}

async function measure(site: Site): Promise<number[]> {
  const { stack, signal } = site;
  const second = await stack.startReplica('messaging');
  const gateway = await stack.startReplica('gateway', { MESSAGING_URL: second.url });
  const urlOf = (rank: number): string => (rank % 2 === 0 ? stack.url : gateway.url);
  report(`Signing in ${SOCKETS} accounts, and opening a socket for each`);
  const people = [
    ...(await site.signInSome('user', SOCKETS / 2)),
    ...(await site.signInSome('professional', SOCKETS / 2)),
  ];
  const awaited: Awaited = new Map();
  const sockets = await inParallel(people, (person, rank) => connect(urlOf(rank), person, awaited));
  const dice = new Dice(4);
  // At a steady pace, whatever the replies' own: a stall then delays every message sent during it.
  const talk = (seconds: number): Promise<number[]> =>
    Promise.all(
      Array.from({ length: seconds * MESSAGES_A_SECOND }, async (_, rank) => {
        const [client, owner] = [people.slice(0, SOCKETS / 2), people.slice(SOCKETS / 2)].map(
          (side) => dice.pick(side),
        ) as [SignedIn, SignedIn];
        await sleep(1000 + (1000 * rank) / MESSAGES_A_SECOND);
        signal.throwIfAborted();
        return deliver(urlOf(rank), client, owner, awaited);
      }),
    );
  try {
    await untilQuiet(signal);
    await talk(WARM_UP_SECONDS);
    const delays = await talk(SECONDS);
    if (sockets.some(({ readyState }) => readyState !== WebSocket.OPEN)) {
      throw new Error('Some sockets were dropped.');
    }
    return delays;
  } finally {
    for (const socket of sockets) socket.terminate();
  }
}

/** Clients write to salons while every socket is open, half on each of two messaging processes. */
export async function measureSockets(sets: DataSets): Promise<Figure[]> {
  const delays = await sets.use('full', measure);
  const [median, slowest] = [0.5, 1].map((share) => rounded(percentile(delays, share)));
  report(`${delays.length} messages delivered: median ${median} ms, slowest ${slowest} ms`);
  return [atMost('A message’s delivery, p99', percentile(delays, 0.99), GOAL_MS, ' ms')];
}
