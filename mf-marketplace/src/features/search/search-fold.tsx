import { CATEGORIES } from '@belle-heure/contracts';
import { SelectField, TextField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import type { FilterErrors, Filters } from './filters';
import styles from './search-filters.module.css';

interface SearchFoldProps {
  filters: Filters;
  errors: FilterErrors;
  withCategory: boolean;
}

/** The fields that a phone folds away. */
export function SearchFold({ filters, errors, withCategory }: SearchFoldProps): ReactElement {
  const price = (name: 'minPrice' | 'maxPrice', label: string): ReactElement => (
    <TextField
      name={name}
      label={label}
      inputMode="decimal"
      suffix="€"
      autoComplete="off"
      defaultValue={filters[name]}
      error={errors[name]}
      className={styles.price}
    />
  );
  return (
    <>
      {withCategory && (
        <SelectField
          name="category"
          label="Catégorie"
          defaultValue={filters.category}
          onChange={(event) => event.currentTarget.form?.requestSubmit()}
          className={styles.category}
        >
          <option value="">Toutes les catégories</option>
          {Object.values(CATEGORIES).map(({ slug, name }) => (
            <option key={slug} value={slug}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
      {price('minPrice', 'Prix min')}
      {price('maxPrice', 'Prix max')}
    </>
  );
}
