// What a file may hold. It imports nothing, so a browser that uses it downloads no schema.

export const IMPORT_KINDS = ['clients', 'services', 'appointments', 'loyalty'] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

export const IMPORT_KIND_LABELS: Record<ImportKind, string> = {
  clients: 'Clients',
  services: 'Prestations',
  appointments: 'Rendez-vous',
  loyalty: 'Fidélité',
};

export const MAX_IMPORT_BYTES = 20 * 1024 * 1024;
export const MAX_IMPORT_UNPACKED_BYTES = 100 * 1024 * 1024;
export const MAX_IMPORT_ROWS = 100_000;
export const MAX_IMPORT_COLUMNS = 200;
export const IMPORT_TOO_HEAVY =
  'Ce fichier dépasse 20 Mo. Répartissez ses lignes entre plusieurs fichiers.';

/** For a file picker. The server goes by the content. */
export const IMPORT_EXTENSIONS = ['.csv', '.tsv', '.txt', '.xlsx', '.vcf'] as const;

export const DATE_ORDERS = ['day_first', 'month_first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** Of a name in one column. */
export const NAME_ORDERS = ['first_last', 'last_first'] as const;
export type NameOrder = (typeof NAME_ORDERS)[number];

const PERSON = {
  firstName: 'Prénom',
  lastName: 'Nom',
  fullName: 'Nom complet',
  phone: 'Téléphone',
  email: 'E-mail',
} as const;

const PLACE = { address: 'Adresse', postcode: 'Code postal', city: 'Ville' } as const;
const REFERENCE = { reference: 'Référence Belle Heure' } as const;
const CLIENT_REFERENCE = { clientReference: 'Référence client Belle Heure' } as const;

/** What a column can be, with its label. An export uses these labels as its headings. */
export const IMPORT_FIELDS = {
  clients: {
    ...PERSON,
    birthday: 'Date de naissance',
    ...PLACE,
    notes: 'Notes',
    blocked: 'Réservation en ligne bloquée',
    consent: 'Consentement marketing',
    consentSource: 'Origine du consentement',
    consentAt: 'Date du consentement',
    createdAt: 'Date de création',
    ...REFERENCE,
  },
  services: {
    title: 'Prestation',
    description: 'Description',
    price: 'Prix',
    duration: 'Durée',
    category: 'Catégorie',
    subTypes: 'Spécialités',
    status: 'Statut',
    staff: 'Collaborateurs',
    location: 'Lieu',
    atHome: 'À domicile',
    waitingAfter: 'Pose après',
    waiting: 'Temps de pose',
    cleanUp: 'Remise en état',
    discountEnabled: 'Réduction de dernière minute',
    discountPercentage: 'Taux de réduction',
    discountHours: 'Délai de la réduction (heures)',
    ...REFERENCE,
  },
  appointments: {
    date: 'Date',
    time: 'Heure',
    end: 'Fin',
    duration: 'Durée',
    ...PERSON,
    service: 'Prestation',
    staff: 'Collaborateur',
    price: 'Prix',
    status: 'Statut',
    notes: 'Notes',
    clientNotes: 'Message du client',
    serviceDurations: 'Durée par prestation',
    servicePrices: 'Prix par prestation',
    ...PLACE,
    atHome: 'À domicile',
    accessNotes: 'Accès au domicile',
    travelFee: 'Frais de déplacement',
    travelTime: 'Temps de trajet',
    createdAt: 'Date de création',
    ...CLIENT_REFERENCE,
    ...REFERENCE,
  },
  loyalty: {
    ...PERSON,
    date: 'Date',
    type: 'Opération',
    description: 'Libellé',
    points: 'Points',
    visits: 'Visites',
    spent: 'Montant dépensé',
    ...CLIENT_REFERENCE,
    ...REFERENCE,
  },
} as const satisfies Record<ImportKind, Record<string, string>>;

export type ImportField<Kind extends ImportKind = ImportKind> = Kind extends unknown
  ? keyof (typeof IMPORT_FIELDS)[Kind]
  : never;

/** The field of each column in turn, or null for one that is left out. Columns may share a field. */
export type ImportMapping = (ImportField | null)[];

/** A mapping as the `mapping` parameter spells it: `lastName,firstName,-,phone`. */
export function mappingParameter(mapping: readonly (string | null)[]): string {
  return mapping.map((field) => field ?? '-').join(',');
}
