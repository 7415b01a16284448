import { CATEGORIES } from '@belle-heure/contracts';
import { Button, classNames, SelectField, TextField } from '@belle-heure/ui';
import { Search, SlidersHorizontal } from 'lucide-react';
import { useId, useState, type ReactElement, type SubmitEvent } from 'react';
import { useNavigate } from 'react-router-dom';
import {
  checkPrices,
  MAX_TEXT_LENGTH,
  readFilters,
  searchAddress,
  type Filters,
  type PriceErrors,
} from './filters';
import styles from './search-filters.module.css';
import { useFormFollowing } from './use-form-following';

interface SearchFiltersProps {
  path: string;
  filters: Filters;
  withCategory: boolean;
}

export function SearchFilters({ path, filters, withCategory }: SearchFiltersProps): ReactElement {
  const navigate = useNavigate();
  const query = searchAddress('', filters);
  const form = useFormFollowing(query);
  const foldId = useId();
  const [unfolded, setUnfolded] = useState(false);
  const [checked, setChecked] = useState<{ query: string; errors: PriceErrors }>();
  const errors = checked?.query === query ? checked.errors : {};
  const foldedCount = [filters.category, filters.minPrice, filters.maxPrice].filter(Boolean).length;

  function search(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = readFilters(new FormData(event.currentTarget));
    const priceErrors = checkPrices(typed);
    setChecked({ query, errors: priceErrors });
    if (Object.keys(priceErrors).length > 0) return setUnfolded(true);
    const wanted = searchAddress('', { ...typed, provider: filters.provider });
    // The same search twice is one step of the history, or Back would seem to do nothing.
    void navigate(path + wanted, { replace: wanted === location.search });
  }

  const text = { maxLength: MAX_TEXT_LENGTH, enterKeyHint: 'search' } as const;
  const price = {
    inputMode: 'decimal',
    suffix: '€',
    autoComplete: 'off',
    className: styles.price,
  } as const;
  return (
    <form ref={form} role="search" action={path} onSubmit={search} className={styles.form}>
      <TextField
        {...text}
        name="search"
        label="Que cherchez-vous ?"
        placeholder="Coupe, barbe…"
        defaultValue={filters.search}
        className={styles.text}
      />
      <TextField
        {...text}
        name="location"
        label="Où ?"
        placeholder="Lyon, 75011…"
        autoComplete="address-level2"
        defaultValue={filters.location}
        className={styles.text}
      />
      <div id={foldId} className={classNames(styles.fold, unfolded && styles.unfolded)}>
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
        <TextField
          {...price}
          name="minPrice"
          label="Prix min"
          defaultValue={filters.minPrice}
          error={errors.minPrice}
        />
        <TextField
          {...price}
          name="maxPrice"
          label="Prix max"
          defaultValue={filters.maxPrice}
          error={errors.maxPrice}
        />
      </div>
      <Button
        variant="secondary"
        icon={SlidersHorizontal}
        aria-expanded={unfolded}
        aria-controls={foldId}
        onClick={() => setUnfolded(!unfolded)}
        className={styles.toggle}
      >
        Filtres{foldedCount > 0 && ` (${foldedCount})`}
      </Button>
      <Button type="submit" icon={Search} className={styles.submit}>
        Rechercher
      </Button>
    </form>
  );
}
