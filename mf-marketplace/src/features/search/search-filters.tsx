import { PlaceCombobox } from '@belle-heure/remote-kit';
import { Alert, Button, classNames, IconButton, SelectField, TextField } from '@belle-heure/ui';
import { Ellipsis, LocateFixed, Search, SlidersHorizontal } from 'lucide-react';
import { useId, useState, type ReactElement, type SubmitEvent } from 'react';
import { useNavigate } from 'react-router-dom';
import { useNearMe } from '../places/use-near-me';
import { DayPartOptions } from './day-part-options';
import {
  checkFilters,
  readFilters,
  searchAddress,
  withTyped,
  type FilterErrors,
  type Filters,
} from './filters';
import styles from './search-filters.module.css';
import { SearchFold } from './search-fold';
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
  const [checked, setChecked] = useState<{ query: string; errors: FilterErrors }>();
  const errors = checked?.query === query ? checked.errors : {};
  const foldedCount = [filters.category, filters.minPrice, filters.maxPrice].filter(Boolean).length;
  const nearMe = useNearMe((near) => search({ near, location: undefined }));

  function search(place: Filters = {}): void {
    const typed = { ...readFilters(new FormData(form.current ?? undefined)), ...place };
    const refused = checkFilters(typed);
    setChecked({ query, errors: refused });
    if (refused.minPrice ?? refused.maxPrice) setUnfolded(true);
    if (Object.keys(refused).length > 0) return;
    const wanted = searchAddress('', withTyped(filters, typed));
    // The same search twice is one step of the history, or Back would seem to do nothing.
    void navigate(path + wanted, { replace: wanted === location.search });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    nearMe.forgetError();
    search();
  }

  return (
    <>
      <form
        ref={form}
        role="search"
        action={path}
        onSubmit={submit}
        className={styles.form}
        // Else Back, after a search made before hydration, restores fields that the address lacks.
        autoComplete="off"
      >
        <TextField
          name="search"
          label="Que cherchez-vous ?"
          placeholder="Coupe, barbe…"
          enterKeyHint="search"
          defaultValue={filters.search}
          error={errors.search}
          className={styles.text}
        />
        <PlaceCombobox onPick={(input) => input.form?.requestSubmit()} className={styles.place}>
          {(input) => (
            <TextField
              {...input}
              name="location"
              label="Où ?"
              placeholder={filters.near ? 'Ma position' : 'Lyon, 75011…'}
              enterKeyHint="search"
              defaultValue={filters.location}
              error={errors.location}
              suffix={
                <IconButton
                  icon={nearMe.locating ? Ellipsis : LocateFixed}
                  label="Autour de moi"
                  aria-busy={nearMe.locating}
                  onClick={nearMe.locate}
                  className={styles.nearMe}
                />
              }
            />
          )}
        </PlaceCombobox>
        <TextField
          name="date"
          type="date"
          label="Quand ?"
          defaultValue={filters.date}
          className={styles.when}
        />
        <SelectField
          name="dayPart"
          label="Moment"
          defaultValue={filters.dayPart}
          className={styles.when}
        >
          <DayPartOptions />
        </SelectField>
        <div id={foldId} className={classNames(styles.fold, unfolded && styles.unfolded)}>
          <SearchFold filters={filters} errors={errors} withCategory={withCategory} />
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
      {nearMe.error && (
        <Alert tone="warning" className={styles.alert}>
          {nearMe.error}
        </Alert>
      )}
    </>
  );
}
