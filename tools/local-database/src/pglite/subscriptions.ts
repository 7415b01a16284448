import type { Socket } from 'node:net';
import { stringAt, typeOf } from './wire';

const COMMAND = /(?:^|;)\s*(UN)?LISTEN\s+(?:"((?:[^"]|"")+)"|([\w$]+|\*))/gi;

/** Who listens to what. The engine has one session, so it cannot tell connections apart. */
export class Subscriptions {
  private readonly channels = new Map<Socket, Set<string>>();
  private engineForgotSome = false;

  /** Notes the LISTEN and UNLISTEN commands in a client's message. */
  observe(socket: Socket, frame: Buffer): void {
    for (const [, un, quoted, bare = ''] of sqlOf(frame).matchAll(COMMAND)) {
      const channel = quoted?.replaceAll('""', '"') ?? bare.toLowerCase();
      const own = this.channels.get(socket) ?? new Set();
      this.channels.set(socket, own);
      if (!un) own.add(channel);
      else if (bare === '*') own.clear();
      else own.delete(channel);
      this.engineForgotSome ||= Boolean(un);
    }
  }

  forget(socket: Socket): void {
    this.channels.delete(socket);
  }

  deliver(notification: Buffer): void {
    const channel = stringAt(notification, 9);
    for (const [socket, own] of this.channels) if (own.has(channel)) socket.write(notification);
  }

  /** One connection's UNLISTEN deafens them all: this SQL, if any, makes up for it. */
  takeRepair(): string {
    if (!this.engineForgotSome) return '';
    this.engineForgotSome = false;
    return [...this.channels.values()]
      .flatMap((own) => [...own])
      .map((channel) => `LISTEN "${channel.replaceAll('"', '""')}";`)
      .join('');
  }
}

function sqlOf(frame: Buffer): string {
  if (typeOf(frame) === 'Q') return stringAt(frame);
  // A Parse message has the statement's name first.
  return typeOf(frame) === 'P' ? stringAt(frame, frame.indexOf(0, 5) + 1) : '';
}
