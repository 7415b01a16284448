import type { ServerFrame } from '@belle-heure/contracts';
import type { Connection } from './connection';

/** The sockets of each account, or of each establishment's team. */
export class Rooms {
  private readonly members = new Map<string, Set<Connection>>();

  of(id: string): ReadonlySet<Connection> {
    return this.members.get(id) ?? new Set();
  }

  has(id: string): boolean {
    return this.members.has(id);
  }

  join(id: string, connection: Connection): void {
    this.members.set(id, (this.members.get(id) ?? new Set<Connection>()).add(connection));
  }

  leave(id: string, connection: Connection): void {
    const room = this.members.get(id);
    if (room?.delete(connection) && room.size === 0) this.members.delete(id);
  }

  send(id: string, frame: ServerFrame, now: Date): void {
    const text = JSON.stringify(frame);
    for (const connection of this.of(id)) connection.deliver(text, now);
  }
}
