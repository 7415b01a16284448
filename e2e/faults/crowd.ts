import { Dice } from '@belle-heure/demo-data';
import { setTimeout as sleep } from 'node:timers/promises';
import { join, openSalon, payDeposit, visit, write, type Walker } from './errands';
import type { PatientApi } from './patient-api';
import { Promises } from './promises';
import type { Town } from './town';

type Errand = (walker: Walker) => Promise<void>;

/** People who each do one thing again and again, so that every kind of write meets every fault. */
export class Crowd {
  readonly promises = new Promises();
  private readonly people: { done: number; walking: Promise<void> }[];
  private leaving = false;
  private failure?: Error;

  constructor(api: PatientApi, { shops, clients }: Town) {
    const [secured, loyal] = [shops[0]!, shops[1]!];
    const habits = clients.map((client, rank): [Errand, pauseMs: number] => {
      if (rank % 3 < 2) return [(walker) => visit(walker, client, loyal), 300];
      return [(walker) => payDeposit(walker, client, secured), 400];
    });
    habits.push(
      [(walker) => write(walker, clients[0]!, loyal), 100],
      [join, 700],
      [openSalon, 2000],
    );
    this.people = habits.map(([errand, pauseMs], rank) => {
      const walker = { api, dice: new Dice(rank + 1), promises: this.promises };
      const person = { done: 0, walking: Promise.resolve() };
      const walk = async (): Promise<void> => {
        for (; !this.leaving; await sleep(walker.dice.roll(2 * pauseMs))) {
          await errand(walker);
          person.done += 1;
        }
      };
      person.walking = walk().catch((error: Error) => void (this.failure ??= error));
      return person;
    });
  }

  /** Resolves once everyone has finished what they had in hand, which shows that all is back. */
  async progress(): Promise<void> {
    const before = this.people.map(({ done }) => done);
    while (!this.failure && this.people.some(({ done }, rank) => done === before[rank])) {
      await sleep(50);
    }
    if (this.failure) throw this.failure;
  }

  async leave(): Promise<void> {
    this.leaving = true;
    await Promise.all(this.people.map(({ walking }) => walking));
    if (this.failure) throw this.failure;
  }
}
