import { useState } from 'react';
import { isOutdated, useDeskWrite, type DeskWrite } from '../use-desk-write';

interface Edit<Values> {
  form: { values: Values; onChange: (changes: Partial<Values>) => void };
  write: DeskWrite;
  /** Someone else has changed it since the form opened. */
  changed: boolean;
  refused: boolean;
  expectedVersion: number;
}

/**
 * Editing something that may change meanwhile. What was typed stays, and the other fields follow
 * the live `current`. Only a refusal moves on to the newer version, so it is never saved over unseen.
 */
export function useEdit<Values>(current: Values, version: number): Edit<Values> {
  const write = useDeskWrite();
  const [typed, setTyped] = useState<Partial<Values>>({});
  const [opened] = useState(version);
  const [expected, setExpected] = useState({ version, after: write.error });
  const refused = isOutdated(write.error);
  if (refused && expected.after !== write.error && version > expected.version) {
    setExpected({ version, after: write.error });
  }
  return {
    form: {
      values: { ...current, ...typed },
      onChange: (changes) => setTyped({ ...typed, ...changes }),
    },
    write,
    changed: refused || (version > opened && !write.busy),
    refused,
    expectedVersion: expected.version,
  };
}
