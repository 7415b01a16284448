import {
  IMPORT_FIELDS,
  mappingParameter,
  type DateOrder,
  type ImportPreview,
  type NameOrder,
} from '@belle-heure/contracts';
import { Alert, SelectField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { ImportCard } from '../import-card';
import styles from '../imports.module.css';
import type { Reading } from './use-file-choice';

interface ColumnChoicesProps {
  preview: ImportPreview;
  reading: Reading;
  onChange: (reading: Reading) => void;
}

const DATE_FIELDS = ['date', 'birthday', 'createdAt', 'consentAt'];

function ReadingFields({ preview, reading, onChange }: ColumnChoicesProps): ReactElement | null {
  const { sheets, nameOrder, columns, format } = preview;
  const dated =
    format !== 'vcard' && columns.some(({ field }) => DATE_FIELDS.includes(field ?? ''));
  if (sheets.length < 2 && !dated && !nameOrder) return null;
  return (
    <div className={styles.fields}>
      {sheets.length > 1 && (
        <SelectField
          label="Feuille du classeur"
          value={reading.sheet ?? preview.sheet ?? ''}
          onChange={({ target }) => onChange({ sheet: target.value })}
        >
          {sheets.map((sheet) => (
            <option key={sheet} value={sheet}>
              {sheet}
            </option>
          ))}
        </SelectField>
      )}
      {dated && (
        <SelectField
          label="Ordre des dates"
          value={reading.dateOrder ?? preview.dateOrder}
          onChange={({ target }) => onChange({ ...reading, dateOrder: target.value as DateOrder })}
        >
          <option value="day_first">Jour, puis mois</option>
          <option value="month_first">Mois, puis jour</option>
        </SelectField>
      )}
      {nameOrder && (
        <SelectField
          label="Ordre des noms"
          value={reading.nameOrder ?? nameOrder}
          onChange={({ target }) => onChange({ ...reading, nameOrder: target.value as NameOrder })}
        >
          <option value="first_last">Prénom, puis nom</option>
          <option value="last_first">Nom, puis prénom</option>
        </SelectField>
      )}
    </div>
  );
}

export function ColumnChoices(props: ColumnChoicesProps): ReactElement {
  const { preview, reading, onChange } = props;
  const { kind, columns, missing, notices } = preview;
  const fields = reading.mapping?.split(',') ?? columns.map(({ field }) => field ?? '-');
  const remap = (index: number, field: string): void =>
    onChange({ ...reading, mapping: mappingParameter(fields.with(index, field)) });
  return (
    <ImportCard
      title="Colonnes"
      lead="Vérifiez ce que contient chaque colonne, et corrigez au besoin."
    >
      {missing && <Alert tone="error">{missing}</Alert>}
      {notices.map(({ message }) => (
        <Alert key={message}>{message}</Alert>
      ))}
      <div className={styles.fields}>
        {columns.map(({ header, examples }, index) => (
          <SelectField
            key={index}
            className={styles.column}
            label={header ? `«\u00a0${header}\u00a0»` : `Colonne ${index + 1}`}
            hint={examples.join(' · ') || 'Colonne vide'}
            value={fields[index]}
            onChange={({ target }) => remap(index, target.value)}
          >
            <option value="-">Ne pas importer</option>
            {Object.entries(IMPORT_FIELDS[kind]).map(([field, label]) => (
              <option key={field} value={field}>
                {label}
              </option>
            ))}
          </SelectField>
        ))}
      </div>
      <ReadingFields {...props} />
    </ImportCard>
  );
}
