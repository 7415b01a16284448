import type { ImportPreview, ImportRow } from '@belle-heure/contracts';
import { formatNumber } from '@belle-heure/locale';
import { ChipGroup, ChipLink, Pagination } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { tabAddress } from '../../dashboard/tab-address';
import { useSectionPage } from '../../dashboard/use-section-page';
import { FileLine, joinCells } from '../file-line';
import styles from '../imports.module.css';
import { describeRow } from './describe-row';

export const SHOWN = ['all', 'warnings', 'rejected'] as const;
type Shown = (typeof SHOWN)[number];

interface PreviewRowsProps {
  preview: ImportPreview;
  show: Shown;
  /** Another reading of the file is on its way. */
  stale: boolean;
}

function PreviewRow({ row, timeZone }: { row: ImportRow; timeZone: string }): ReactElement {
  const { line, rejection } = row;
  if (row.rejection !== null)
    return <FileLine {...{ line, rejection }} details={joinCells(row.cells)} />;
  const [title, details] = describeRow(row, timeZone);
  const warnings = row.warnings.map(({ message }) => message);
  return <FileLine {...{ line, title, details, warnings }} />;
}

export function PreviewRows({ preview, show, stale }: PreviewRowsProps): ReactElement {
  const { kind, counts, items, timeZone, page, pageSize, total } = preview;
  const [, hrefFor] = useSectionPage('imports', 'rows');
  const labels: Record<Shown, string> = {
    all: 'Toutes',
    warnings: `À vérifier (${formatNumber(counts.withWarnings)})`,
    rejected: `Rejetées (${formatNumber(counts.rejected)})`,
  };
  return (
    <>
      <ChipGroup legend="Lignes affichées">
        {SHOWN.map((one) => (
          <ChipLink
            key={one}
            to={tabAddress('imports', { kind, show: one })}
            replace
            aria-current={one === show ? 'page' : undefined}
          >
            {labels[one]}
          </ChipLink>
        ))}
      </ChipGroup>
      {items.length === 0 ? (
        <p className={styles.muted}>Aucune ligne à afficher.</p>
      ) : (
        <ul aria-label="Lignes du fichier" aria-busy={stale} className={styles.list}>
          {items.map((row) => (
            <PreviewRow key={row.line} row={row} timeZone={timeZone} />
          ))}
        </ul>
      )}
      <Pagination {...{ page, pageSize, total, hrefFor }} />
    </>
  );
}
