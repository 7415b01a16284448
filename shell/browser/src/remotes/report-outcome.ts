import { RELEASE_REPORT_PATH, type ReleaseOutcome, type RemoteEntry } from '@belle-heure/contracts';

const STORAGE_KEY = 'belle-heure.releases';
const RELEASES_REMEMBERED = 20;

/** A release, the random id that this browser has for it alone, and what it has already said. */
type Note = [release: string, visitor: string, ...sent: ReleaseOutcome[]];

function noteOn(release: string, sent?: ReleaseOutcome): Note {
  const notes = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '[]') as Note[];
  const note: Note = notes.find(([known]) => known === release) ?? [
    release,
    Math.random().toString(36).slice(2).padEnd(10, '0'),
  ];
  if (sent) note.push(sent);
  const kept = [note, ...notes.filter((other) => other !== note)].slice(0, RELEASES_REMEMBERED);
  localStorage.setItem(STORAGE_KEY, JSON.stringify(kept));
  return note;
}

/** Says each thing once. A browser with no storage could not, and says nothing. */
export async function reportOutcome(
  { name, version }: Pick<RemoteEntry, 'name' | 'version'>,
  outcome: ReleaseOutcome,
): Promise<void> {
  const release = `${name}/${version}`;
  try {
    const [, visitor, ...sent] = noteOn(release);
    if (sent.includes(outcome)) return;
    // Noted first, since a parcel may be mounted twice in the time that this takes.
    noteOn(release, outcome);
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
