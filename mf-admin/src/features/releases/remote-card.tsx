import {
  RELEASE_STEPS,
  type ReleaseHealth,
  type ReleaseSummary,
  type RemoteStatus,
} from '@belle-heure/contracts';
import { formatNumber, plural } from '@belle-heure/locale';
import { Alert, Badge } from '@belle-heure/ui';
import type { ReactElement, ReactNode } from 'react';
import type { Column } from '../list/list-shape';
import { momentOf } from '../list/paris-time';
import { PlainTable } from './plain-table';
import styles from './releases.module.css';
import { RollbackButton } from './rollback-button';

function failureRate({
  visitors,
  failures,
  loadFailures,
  renderFailures,
}: ReleaseHealth): ReactNode {
  if (visitors === 0) return 'Aucun visiteur';
  return (
    <>
      <strong>{formatNumber((100 * failures) / visitors, 1)}&nbsp;%</strong> (
      {formatNumber(failures)} sur {plural(visitors, 'visiteur')})
      {failures > 0 && (
        <p className={styles.note}>
          Chargement : {formatNumber(loadFailures)} · affichage : {formatNumber(renderFailures)}
        </p>
      )}
    </>
  );
}

function columnsOf({ stable, canary }: RemoteStatus): Column<ReleaseSummary>[] {
  function state({ version }: ReleaseSummary): ReactNode {
    if (version === stable) return <Badge tone="success">En service</Badge>;
    if (version !== canary?.version) return <Badge>Hors service</Badge>;
    return <Badge tone="warning">À l’essai : {canary.percent}&nbsp;%</Badge>;
  }
  return [
    { heading: 'Version', cell: ({ version }) => <code>{version}</code> },
    { heading: 'État', cell: state },
    {
      heading: 'Publiée',
      cell: ({ publishedAt }) => (publishedAt ? momentOf(publishedAt) : 'Livrée avec le site'),
    },
    { heading: 'Échecs', cell: ({ health }) => failureRate(health) },
  ];
}

export function RemoteCard({ remote }: { remote: RemoteStatus }): ReactElement {
  const { name, releases, history } = remote;
  const [latest] = history;
  return (
    <section aria-label={name} className={styles.card}>
      <div className={styles.heading}>
        <h2>{name}</h2>
        <RollbackButton remote={remote} />
      </div>
      {latest?.step === 'canary-withdrawn' && (
        <Alert tone="warning">
          L’essai de {latest.version} a été retiré automatiquement : {latest.detail}.
        </Alert>
      )}
      <PlainTable
        label={`Versions de ${name}`}
        columns={columnsOf(remote)}
        items={releases}
        keyOf={({ version }) => version}
      />
      {latest && (
        <details className={styles.history}>
          <summary>Historique</summary>
          <ol>
            {history.map(({ at, step, version, by, detail }, index) => (
              <li key={index}>
                <strong>{RELEASE_STEPS[step] ?? step}</strong> : <code>{version}</code>
                {detail && ` (${detail})`}
                <p className={styles.note}>{[momentOf(at), by].filter(Boolean).join(' · ')}</p>
              </li>
            ))}
          </ol>
        </details>
      )}
    </section>
  );
}
