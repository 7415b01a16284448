import { identityRoutes, type Role } from '@belle-heure/contracts';
import { Caller, DEMO_PASSWORD, inParallel } from '@belle-heure/demo-data';
import { markerOf, withConnection } from '@belle-heure/local-database';
import type { Stack } from '@belle-heure/stack';
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

export interface SignedIn {
  id: string;
  token: string;
}

/** A running stack, and what a measure needs to know of it. */
export class Site {
  constructor(
    readonly stack: Stack,
    private readonly dataDir: string,
    readonly signal: AbortSignal,
  ) {}

  query<Row extends object>(sql: string, parameters: unknown[] = []): Promise<Row[]> {
    return withConnection(
      this.stack.databaseUrl,
      async (client) => (await client.query<Row>(sql, parameters)).rows,
    );
  }

  signIn(emails: string[]): Promise<SignedIn[]> {
    return inParallel(emails, async (email) => {
      const session = await new Caller(this.stack.urls).call(identityRoutes.token, {
        query: { grant_type: 'password' },
        body: { email, password: DEMO_PASSWORD },
      });
      return { id: session.user.id, token: session.access_token };
    });
  }

  /** The same ones at each run, from all over the country. */
  async signInSome(role: Role, count: number): Promise<SignedIn[]> {
    const accounts = await this.query<{ email: string }>(
      'SELECT email FROM identity.account WHERE role = $1 ORDER BY md5(email) LIMIT $2',
      [role, count],
    );
    if (accounts.length === 0) throw new Error(`The data set has no ${role} account.`);
    return this.signIn(accounts.map(({ email }) => email));
  }

  /** Resolves once no event, invitation to review or mail is left to handle. */
  async untilNothingIsDue(): Promise<void> {
    for (;;) {
      await this.stack.settle();
      const due = await this.query(
        `SELECT FROM booking.booking WHERE invitation_due_at <= $1 UNION ALL
         SELECT FROM booking.booking WHERE reminder_due_at <= $1 UNION ALL
         SELECT FROM messaging.notification
         WHERE status = 'waiting' AND coalesce(held_until, $1) <= $1 LIMIT 1`,
        [this.stack.now()],
      );
      if (due.length === 0) return this.stack.settle();
      await sleep(250, undefined, { signal: this.signal });
    }
  }

  /** Times a backlog's first seconds, and drops the rest so that it weighs on no later measure. */
  async mailsPerSecond(seconds: number): Promise<number> {
    const WAITING = `messaging.notification WHERE status = 'waiting'`;
    const waiting = async (): Promise<number> =>
      (await this.query(`SELECT FROM ${WAITING}`)).length;
    const backlog = await waiting();
    let before = backlog;
    const signal = AbortSignal.any([this.signal, AbortSignal.timeout(120_000)]);
    while (before === backlog) before = await sleep(250, null, { signal }).then(waiting);
    await sleep(1000 * seconds, undefined, { signal: this.signal });
    const after = await waiting();
    await this.query(`DELETE FROM ${WAITING}`);
    return (before - after) / seconds;
  }

  /** Each part's resident memory, in megabytes. */
  memory(): Map<string, number> {
    const lines = execFileSync('ps', ['-ww', '-eo', 'rss=,args='], { encoding: 'utf8' }).split(
      '\n',
    );
    const marker = markerOf(this.dataDir);
    return new Map(
      lines.flatMap((line) => {
        const [, kilobytes, part] = /^\s*(\d+) .*\/dist\/(?:services\/)?(\w+)\//.exec(line) ?? [];
        const isPart = part && part !== 'tools' && line.includes(marker);
        return isPart ? [[part, (Number(kilobytes) * 1024) / 1e6]] : [];
      }),
    );
  }
}
