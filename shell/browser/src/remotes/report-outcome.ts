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

/** Returns the visitor's id, unless this has already been said. */
function noteOnce(release: string, outcome: ReleaseOutcome): string | undefined {
  const stored = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '[]') as Note[];
  const notes = stored.filter(({ at }) => Date.now() - at < KEPT_MS);
  const { visitor = Math.random().toString(36).slice(2).padEnd(10, '0'), sent = [] } =
    notes.find((note) => note.release === release) ?? {};
  if (sent.includes(outcome)) return undefined;
  const note: Note = { release, visitor, at: Date.now(), sent: [...sent, outcome] };
  const others = notes.filter((other) => other.release !== release);
  localStorage.setItem(STORAGE_KEY, JSON.stringify([note, ...others]));
  return visitor;
}

/** Says each thing once. A browser with no storage could not, and says nothing. */
export async function reportOutcome(
  { name, version }: Pick<RemoteEntry, 'name' | 'version'>,
  outcome: ReleaseOutcome,
): Promise<void> {
  try {
    const visitor = noteOnce(`${name}/${version}`, outcome);
    if (!visitor) return;
    await fetch(RELEASE_REPORT_PATH, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ remote: name, version, visitor, outcome }),
      // A reload may follow at once.
      keepalive: true,
    });
  } catch {
    // The page matters more than the count.
  }
}
