import {
  IMPORT_EXTENSIONS,
  IMPORT_KIND_LABELS,
  IMPORT_KINDS,
  type ImportKind,
} from '@belle-heure/contracts';
import { ChipGroup, ChipLink, FileField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { tabAddress } from '../../dashboard/tab-address';
import { ImportCard } from '../import-card';
import { FilePreview } from './file-preview';
import type { FileChoice } from './use-file-choice';

const HINTS: Record<ImportKind, string> = {
  clients: 'CSV, Excel (.xlsx) ou contacts vCard (.vcf). Un nom par ligne suffit.',
  services: 'CSV ou Excel (.xlsx), avec le nom, le prix et la durée de chaque prestation.',
  appointments: 'CSV ou Excel (.xlsx), avec la date, l’heure et le client de chaque rendez-vous.',
  loyalty: 'CSV ou Excel (.xlsx), avec le solde de points de chaque client ou son historique.',
};

export function NewImport({ choice }: { choice: FileChoice }): ReactElement {
  const { kind, file } = choice;
  return (
    <>
      <ImportCard
        title="Importer un fichier"
        lead="Reprenez les fichiers de votre ancien logiciel, de préférence dans cet ordre. Vous vérifiez tout avant d’importer, et aucun message n’est envoyé à vos clients."
      >
        <ChipGroup legend="Que contient le fichier ?">
          {IMPORT_KINDS.map((one) => (
            <ChipLink
              key={one}
              to={tabAddress('imports', { kind: one })}
              replace
              aria-current={one === kind ? 'page' : undefined}
            >
              {IMPORT_KIND_LABELS[one]}
            </ChipLink>
          ))}
        </ChipGroup>
        <FileField
          label="Fichier à importer"
          hint={HINTS[kind]}
          error={choice.error}
          accept={IMPORT_EXTENSIONS.join(',')}
          file={file?.content ?? null}
          onPick={(picked) => void choice.pick(picked)}
        />
      </ImportCard>
      {file && <FilePreview key={`${kind} ${file.id}`} choice={choice} file={file} />}
    </>
  );
}
