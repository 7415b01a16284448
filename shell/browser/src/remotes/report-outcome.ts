import {
  RELEASE_REPORT_DAYS,
  RELEASE_REPORT_PATH,
  type ReleaseOutcome,
  type RemoteEntry,
} from '@belle-heure/contracts';

const STORAGE_KEY = 'belle-heure.releases';
const KEPT_MS = RELEASE_REPORT_DAYS * 86_400_000;

/** What this browser has said of a release. It is forgotten when the site forgets it too. */
interface Note {
  release: string;
  /** Random, and for this release alone. */
  visitor: string;
  at: number;
  sent: ReleaseOutcome[];
}

/** Marks an outcome as said, or not. Returns the note as it was. */
function mark(release: string, outcome: ReleaseOutcome, said: boolean): Note {
  const stored = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '[]') as Note[];
  const notes = stored.filter(({ at }) => Date.now() - at < KEPT_MS);
  const note = notes.find((known) => known.release === release) ?? {
    release,
    visitor: Math.random().toString(36).slice(2).padEnd(10, '0'),
    at: Date.now(),
    sent: [],
  };
  const sent = [...note.sent.filter((other) => other !== outcome), ...(said ? [outcome] : [])];
  const others = notes.filter((other) => other !== note);
  localStorage.setItem(STORAGE_KEY, JSON.stringify([{ ...note, sent }, ...others]));
  return note;
}

/** Says each thing once. A browser with no storage could not, and says nothing. */
export async function reportOutcome(
  { name, version }: Pick<RemoteEntry, 'name' | 'version'>,
  outcome: ReleaseOutcome,
): Promise<void> {
  const release = `${name}/${version}`;
  try {
    const { visitor, sent } = mark(release, outcome, true);
    if (sent.includes(outcome)) return;
    const reply = await fetch(RELEASE_REPORT_PATH, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ remote: name, version, visitor, outcome }),
      // A reload may follow at once.
      keepalive: true,
    }).catch(() => undefined);
    if (!reply?.ok) mark(release, outcome, false);
  } catch {
    // The page matters more than the count.
  }
}
