import type { ImportedThing, ImportRun, ImportStatus, ImportTally } from '@belle-heure/contracts';
import { plural } from '@belle-heure/locale';
import type { BadgeTone } from '@belle-heure/ui';

export const STATUSES: Record<ImportStatus, { label: string; tone: BadgeTone }> = {
  draft: { label: 'À lancer', tone: 'neutral' },
  running: { label: 'En cours', tone: 'accent' },
  done: { label: 'Terminé', tone: 'success' },
  failed: { label: 'Interrompu', tone: 'danger' },
  undoing: { label: 'Annulation en cours', tone: 'accent' },
  undone: { label: 'Annulé', tone: 'neutral' },
};

const THINGS: Record<ImportedThing, [one: string, many: string]> = {
  appointment: ['rendez-vous', 'rendez-vous'],
  entry: ['opération de fidélité', 'opérations de fidélité'],
  note: ['note', 'notes'],
  detail: ['complément de fiche', 'compléments de fiche'],
  client: ['fiche client', 'fiches clients'],
  service: ['prestation', 'prestations'],
  staff: ['membre de l’équipe', 'membres de l’équipe'],
};

export function describeTally(tally: ImportTally): string {
  return tally.map(({ thing, count }) => plural(count, ...THINGS[thing])).join(', ');
}

export function describeCounts({ counts }: ImportRun): string {
  const { added, completed, unchanged, rejected } = counts;
  return [
    plural(added, 'ligne ajoutée', 'lignes ajoutées'),
    completed > 0 && plural(completed, 'fiche complétée', 'fiches complétées'),
    unchanged > 0 && plural(unchanged, 'déjà présente', 'déjà présentes'),
    rejected > 0 && plural(rejected, 'rejetée'),
  ]
    .filter(Boolean)
    .join(' · ');
}
