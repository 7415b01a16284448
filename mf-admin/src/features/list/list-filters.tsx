import { SearchField, SelectField, TextField } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import type { Filter } from './list-shape';
import styles from './list.module.css';
import type { ListAddress } from './use-list-address';

interface ListFiltersProps {
  filters: Filter[];
  address: ListAddress;
}

export function ListFilters({
  filters,
  address: { query, refine },
}: ListFiltersProps): ReactElement {
  const days = filters.filter(({ options }) => !options);
  return (
    <div role="search" aria-label="Filtres" className={styles.filters}>
      <SearchField
        searched={query.search ?? ''}
        placeholder="Rechercher..."
        onSearch={(search) => refine({ search }, Boolean(query.search))}
      />
      {filters.map(
        ({ name, label, options }) =>
          options && (
            <SelectField
              key={name}
              label={label}
              value={query[name] ?? ''}
              onChange={({ target }) => refine({ [name]: target.value })}
            >
              <option value="">Tout afficher</option>
              {Object.entries(options).map(([value, text]) => (
                <option key={value} value={value}>
                  {text}
                </option>
              ))}
            </SelectField>
          ),
      )}
      {days.length > 0 && (
        <div className={styles.days}>
          {days.map(({ name, label }) => (
            <DayFilter
              key={name}
              label={label}
              day={query[name] ?? ''}
              onChange={(day) => refine({ [name]: day }, true)}
            />
          ))}
        </div>
      )}
    </div>
  );
}

interface DayFilterProps {
  label: string;
  day: string;
  onChange: (day: string) => void;
}

/** A year is typed a digit at a time, and the address holds whole days only. */
function DayFilter({ label, day, onChange }: DayFilterProps): ReactElement {
  const [typing, setTyping] = useState<string>();
  return (
    <TextField
      type="date"
      label={label}
      value={typing ?? day}
      onChange={({ target: { value } }) => {
        setTyping(value);
        onChange(value);
      }}
      onBlur={() => setTyping(undefined)}
    />
  );
}
