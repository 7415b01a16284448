import { SETTINGS, Silence } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { BlockList } from 'node:net';
import type { IdentitySettings } from '../config';
import { addressList, clientAddress } from './client-address';
import { Throttle, type Quota } from './throttle';

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

function guessesAt(email: string, address: string): Quota[] {
  const key = `sign-in ${address} ${email}`;
  return [
    { key, count: 5, seconds: 40 },
    { key, count: 20, seconds: 10 * MINUTE },
  ];
}

function familiar(email: string, address: string): Quota {
  return { key: `familiar ${address} ${email}`, count: 1, seconds: 30 * DAY };
}

/** The limits of the ways in. None depends on whether an e-mail address has an account. */
@Injectable()
export class EntryThrottles {
  private readonly gateways: BlockList;

  constructor(
    private readonly throttle: Throttle,
    private readonly silence: Silence,
    @Inject(SETTINGS) settings: IdentitySettings,
  ) {
    this.gateways = addressList(settings.GATEWAY_ADDRESSES);
  }

  /** Where an account has signed in before, other people's failures do not count against it. */
  async signIn<Result>(
    request: FastifyRequest,
    email: string,
    attempt: () => Promise<Result>,
  ): Promise<Result> {
    const address = this.addressOf(request);
    const quotas = guessesAt(email, address);
    if (!(await this.throttle.isMarked(familiar(email, address)))) {
      quotas.push(
        { key: `sign-in to ${email}`, count: 30, seconds: 10 * MINUTE },
        { key: `sign-in from ${address}`, count: 100, seconds: 10 * MINUTE },
      );
    }
    const result = await this.throttle.limitFailures(quotas, attempt);
    await this.throttle.mark(familiar(email, address));
    return result;
  }

  /** For someone who has just made the account, or proved that they read its mail. */
  async welcome(request: FastifyRequest, email: string): Promise<void> {
    const address = this.addressOf(request);
    await this.throttle.reset(guessesAt(email, address));
    await this.throttle.mark(familiar(email, address));
  }

  /** Refusals have the lower limit, since one says that an address has an account. */
  async signUp<Result>(
    request: FastifyRequest,
    email: string,
    attempt: () => Promise<Result>,
  ): Promise<Result> {
    if (this.silence.isOn()) return attempt();
    const address = this.addressOf(request);
    const refusals = [
      { key: `refused sign-up ${address} ${email}`, count: 10, seconds: 40 },
      { key: `refused sign-up ${address}`, count: 60, seconds: 10 * MINUTE },
    ];
    const result = await this.throttle.limitFailures(refusals, async () => {
      await this.throttle.take([{ key: `sign-up ${address}`, count: 200, seconds: HOUR }]);
      return attempt();
    });
    await this.welcome(request, email);
    return result;
  }

  /** A link lasts an hour too, so whoever is refused another still holds one that works. */
  recovery(request: FastifyRequest, email: string): Promise<void> {
    const key = `recovery of ${email}`;
    return this.throttle.take([
      { key, count: 1, seconds: MINUTE, always: true },
      { key, count: 5, seconds: HOUR, always: true },
      { key: `recovery from ${this.addressOf(request)}`, count: 30, seconds: 10 * MINUTE },
    ]);
  }

  private addressOf({ socket, headers }: FastifyRequest): string {
    return clientAddress(socket.remoteAddress ?? '', headers['x-forwarded-for'], this.gateways);
  }
}
