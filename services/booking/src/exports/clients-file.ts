import { IMPORT_FIELDS, type ConsentSource, type MarketingConsent } from '@belle-heure/contracts';
import { csvDay, csvInstant, csvStream } from '@belle-heure/service-kit';
import type { Readable } from 'node:stream';
import type { EntityManager } from 'typeorm';
import type { Salon } from '../agenda/salon';
import { writeNote } from '../imports/notes-cell';
import { inBatches } from './in-batches';
import { PERSON_COLUMNS, PERSON_SELECTION, type PersonRow } from './person-columns';

/** Excel keeps 32,767 characters of a cell. */
const MAX_CELL_LENGTH = 30_000;

const SOURCE_LABELS: Record<ConsentSource, string> = {
  in_person: 'En personne',
  phone: 'Par téléphone',
  written: 'Par écrit',
};

interface ClientRow extends PersonRow {
  id: string;
  birthday: string | null;
  address: string | null;
  blocked: boolean;
  consent: MarketingConsent | null;
  createdAt: Date;
  notes: { text: string; author: string | null; at: string }[] | null;
}

const ORDER = 'ORDER BY c.name_text, c.created_at, c.id';
const SELECT = `
  SELECT c.id, ${PERSON_SELECTION}, c.birthday::text, c.address, c.blocked,
    c.marketing_consent AS consent, c.created_at AS "createdAt",
    (SELECT json_agg(json_build_object('text', n.text, 'author', s.name, 'at', n.created_at)
        ORDER BY n.created_at, n.text)
      FROM booking.client_note n LEFT JOIN booking.staff s ON s.id = n.staff_id
      WHERE n.client_id = c.id) AS notes
  FROM booking.client c WHERE c.id = ANY ($1) ${ORDER}`;

/** Notes that overflow a cell go on in another row for the same client, which an import merges. */
async function* withNoteCells(
  clients: AsyncIterable<ClientRow>,
  timeZone: string,
): AsyncGenerator<ClientRow & { cell: string }> {
  for await (const client of clients) {
    let cell = '';
    for (const { at, ...note } of client.notes ?? []) {
      const written = writeNote({ ...note, when: csvInstant(at, timeZone) });
      if (cell.length + written.length > MAX_CELL_LENGTH) {
        yield { ...client, cell };
        cell = '';
      }
      cell += cell ? `\n${written}` : written;
    }
    yield { ...client, cell };
  }
}

export async function clientsFile(
  manager: EntityManager,
  { id, timeZone }: Salon,
): Promise<Readable> {
  const found = await manager.query<{ id: string }[]>(
    `SELECT c.id FROM booking.client c WHERE c.provider_id = $1 ${ORDER}`,
    [id],
  );
  const labels = IMPORT_FIELDS.clients;
  return csvStream<ClientRow & { cell: string }>(
    {
      ...PERSON_COLUMNS,
      [labels.birthday]: ({ birthday }) => birthday && csvDay(birthday),
      [labels.address]: ({ address }) => address,
      [labels.notes]: ({ cell }) => cell,
      [labels.blocked]: ({ blocked }) => blocked,
      [labels.consent]: ({ consent }) => consent?.given,
      [labels.consentSource]: ({ consent }) => consent && SOURCE_LABELS[consent.source],
      [labels.consentAt]: ({ consent }) => consent && csvInstant(consent.at, timeZone),
      [labels.createdAt]: ({ createdAt }) => csvInstant(createdAt, timeZone),
      [labels.reference]: (client) => client.id,
    },
    withNoteCells(inBatches(manager, found, SELECT), timeZone),
  );
}
