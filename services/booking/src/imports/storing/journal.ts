import { randomUUID } from 'node:crypto';
import { Any } from 'typeorm';
import { insertRows } from '../../bulk-writes';
import { digestOf } from '../digests';
import { Mark } from '../import.entities';
import type { Step } from '../step';

type NewMark = Pick<Mark, 'thing' | 'targetId'> & Partial<Pick<Mark, 'key' | 'clientId' | 'facts'>>;

/** The marks that a batch reads and leaves. */
export class Journal {
  private readonly known = new Map<string, Mark>();
  private readonly fresh: Mark[] = [];

  constructor(private readonly step: Step) {}

  /** Made of what a row means, so that it is the same however the file was saved. */
  keyOf(...parts: unknown[]): string {
    return digestOf(this.step.run.providerId, ...parts);
  }

  async load(keys: string[]): Promise<Mark[]> {
    const marks = await this.step.agenda.manager.findBy(Mark, { key: Any(keys) });
    for (const mark of marks) this.known.set(mark.key, mark);
    return marks;
  }

  /** Among the keys that were loaded or added. */
  find(key: string): Mark | undefined {
    return this.known.get(key);
  }

  add({ key = randomUUID(), clientId = null, facts = {}, ...target }: NewMark): void {
    const mark = { key, importId: this.step.run.id, clientId, facts, ...target };
    this.known.set(key, mark);
    this.fresh.push(mark);
  }

  save(): Promise<void> {
    return insertRows(this.step.agenda.manager, Mark, this.fresh);
  }
}
