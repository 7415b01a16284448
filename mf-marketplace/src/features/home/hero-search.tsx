import { Button } from '@belle-heure/ui';
import { MapPin, Search } from 'lucide-react';
import type { ReactElement, SubmitEvent } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { MAX_TEXT_LENGTH, readFilters, searchAddress } from '../search/filters';
import styles from './hero-search.module.css';

const IDEAS = ['Coupe', 'Balayage', 'Barbe', 'Manucure', 'Massage'];

export function HeroSearch(): ReactElement {
  const navigate = useNavigate();

  function search(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    void navigate(searchAddress('/services', readFilters(new FormData(event.currentTarget))));
  }

  return (
    <>
      <form role="search" action="/services" onSubmit={search} className={styles.form}>
        <label className={styles.field}>
          <Search size={20} aria-hidden />
          <span>Que cherchez-vous ?</span>
          <input
            name="search"
            placeholder="Coupe, barbe, manucure…"
            maxLength={MAX_TEXT_LENGTH}
            enterKeyHint="search"
          />
        </label>
        <label className={styles.field}>
          <MapPin size={20} aria-hidden />
          <span>Où ?</span>
          <input
            name="location"
            placeholder="Ville ou code postal"
            autoComplete="address-level2"
            maxLength={MAX_TEXT_LENGTH}
            enterKeyHint="search"
          />
        </label>
        <Button type="submit" size="lg">
          Rechercher
        </Button>
      </form>
      <p className={styles.ideas}>
        <span>Des idées&nbsp;:</span>
        {IDEAS.map((idea) => (
          <Link key={idea} to={searchAddress('/services', { search: idea.toLowerCase() })}>
            {idea}
          </Link>
        ))}
      </p>
    </>
  );
}
