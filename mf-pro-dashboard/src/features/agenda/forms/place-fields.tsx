import { MAX_ACCESS_NOTES_LENGTH } from '@belle-heure/contracts';
import { Checkbox, TextArea, TextField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import type { PlaceValues } from './booking-values';
import { binder, type FieldsProps } from './field-props';
import styles from './forms.module.css';

export function PlaceFields(form: FieldsProps<PlaceValues>): ReactElement {
  const bind = binder(form);
  // The browser would offer the professional's own address.
  const address = { autoComplete: 'off' };
  return (
    <>
      <Checkbox
        label="Au domicile du client"
        checked={form.values.atHome}
        onChange={({ target }) => form.onChange({ atHome: target.checked })}
      />
      {form.values.atHome && (
        <>
          <TextField label="Adresse" {...address} {...bind('street', 'homeVisit.address.street')} />
          <div className={styles.pairs}>
            <TextField
              label="Code postal"
              inputMode="numeric"
              {...address}
              {...bind('postcode', 'homeVisit.address.postcode')}
            />
            <TextField label="Ville" {...address} {...bind('city', 'homeVisit.address.city')} />
          </div>
          <TextArea
            label="Accès"
            optional
            rows={2}
            placeholder="Code, étage, stationnement…"
            maxLength={MAX_ACCESS_NOTES_LENGTH}
            {...bind('accessNotes', 'homeVisit.accessNotes')}
          />
        </>
      )}
    </>
  );
}
