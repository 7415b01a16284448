import { PlaceCombobox } from '@belle-heure/remote-kit';
import { Alert, Button } from '@belle-heure/ui';
import { CalendarDays, LocateFixed, MapPin, Search } from 'lucide-react';
import { useRef, useState, type ReactElement, type SubmitEvent } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { useNearMe } from '../places/use-near-me';
import { DayPartOptions } from '../search/day-part-options';
import {
  checkFilters,
  readFilters,
  searchAddress,
  type FilterErrors,
  type Filters,
} from '../search/filters';
import styles from './hero-search.module.css';

const IDEAS = ['Coupe', 'Barbe', 'Manucure', 'Balayage', 'Massage'];

export function HeroSearch(): ReactElement {
  const navigate = useNavigate();
  const form = useRef<HTMLFormElement>(null);
  const [errors, setErrors] = useState<FilterErrors>({});
  const nearMe = useNearMe((near) => search({ near, location: undefined }));
  const problem = errors.search ?? errors.location ?? nearMe.error;

  function search(place: Filters = {}): void {
    const typed = { ...readFilters(new FormData(form.current ?? undefined)), ...place };
    const refused = checkFilters(typed);
    setErrors(refused);
    if (Object.keys(refused).length === 0) void navigate(searchAddress('/services', typed));
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    search();
  }

  return (
    <>
      <form ref={form} role="search" action="/services" onSubmit={submit} className={styles.form}>
        <label className={styles.field}>
          <Search size={20} aria-hidden />
          <span>Que cherchez-vous ?</span>
          <input
            name="search"
            placeholder="Coupe, barbe, manucure…"
            enterKeyHint="search"
            aria-invalid={errors.search ? true : undefined}
          />
        </label>
        <PlaceCombobox className={styles.place}>
          {(input) => (
            <label className={styles.field}>
              <MapPin size={20} aria-hidden />
              <span>Où ?</span>
              <input
                {...input}
                name="location"
                placeholder="Ville ou adresse"
                enterKeyHint="search"
                aria-invalid={errors.location ? true : undefined}
              />
            </label>
          )}
        </PlaceCombobox>
        <div className={styles.when}>
          <label className={styles.field}>
            <CalendarDays size={20} aria-hidden />
            <span>Quand ?</span>
            <input name="date" type="date" />
          </label>
          <label className={styles.field}>
            <span>Moment</span>
            <select name="dayPart">
              <DayPartOptions />
            </select>
          </label>
        </div>
        <Button type="submit" size="lg">
          Rechercher
        </Button>
      </form>
      {problem && (
        <Alert tone="warning" className={styles.problem}>
          {problem}
        </Alert>
      )}
      <p className={styles.ideas}>
        <Button
          variant="ghost"
          size="sm"
          icon={LocateFixed}
          loading={nearMe.locating}
          onClick={nearMe.locate}
        >
          Autour de moi
        </Button>
        {IDEAS.map((idea) => (
          <Link key={idea} to={searchAddress('/services', { search: idea.toLowerCase() })}>
            {idea}
          </Link>
        ))}
      </p>
    </>
  );
}
