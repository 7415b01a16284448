import { IMPORT_KIND_LABELS, type ImportKind } from '@belle-heure/contracts';
import { DownloadButton } from '@belle-heure/remote-kit';
import { Card, SelectField } from '@belle-heure/ui';
import { useId, useState, type ReactElement } from 'react';
import { EXPORTS } from './exports';
import styles from './export.module.css';

const YEARS_OFFERED = 12;

function recentYears(): number[] {
  const next = new Date().getFullYear() + 1;
  return Array.from({ length: YEARS_OFFERED }, (_, back) => next - back);
}

export function ExportPanel(): ReactElement {
  const headingId = useId();
  const [years] = useState(recentYears);
  const [year, setYear] = useState('');

  return (
    <Card as="section" aria-labelledby={headingId} className={styles.panel}>
      <div>
        <h3 id={headingId}>Exporter vos données</h3>
        <p className={styles.detail}>
          Elles sont à vous, avec ou sans abonnement. Chaque fichier s’ouvre dans Excel et se
          réimporte tel quel.
        </p>
      </div>
      <ul className={styles.files}>
        {Object.entries(EXPORTS).map(([kind, { name, holds, yearly, read }]) => (
          <li key={kind}>
            <div>
              <strong>
                {IMPORT_KIND_LABELS[kind as ImportKind]}
                {yearly && year && ` ${year}`}
              </strong>
              <p className={styles.detail}>{holds}</p>
            </div>
            <DownloadButton
              fileName={yearly && year ? `${name}-${year}.csv` : `${name}.csv`}
              read={(api) => read(api, year)}
            />
          </li>
        ))}
      </ul>
      <SelectField
        label="Période des rendez-vous et de la fidélité"
        className={styles.period}
        value={year}
        onChange={({ target }) => setYear(target.value)}
      >
        <option value="">Tout l’historique</option>
        {years.map((offered) => (
          <option key={offered}>{offered}</option>
        ))}
      </SelectField>
    </Card>
  );
}
