import type { AcceptedRow, ImportKind } from '@belle-heure/contracts';
import type { RunSettings } from '../import-run.entity';
import type { Step } from '../step';
import type { Journal } from './journal';

export interface Storing extends Step {
  journal: Journal;
  settings: RunSettings;
  /** Of a name in the file. Undefined for someone who is not, or no longer, in the team. */
  staffIdOf: (name: string | null) => string | undefined;
}

export type Outcome = 'added' | 'completed' | 'unchanged' | { rejection: string };

/** Stores a batch in a few statements, and says what became of each row. */
export type Storer<Kind extends ImportKind> = (
  storing: Storing,
  rows: AcceptedRow<Kind>[],
) => Promise<Outcome[]>;
