import { Alert, Button } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { refinedAddress, type Filters } from './filters';
import type { Found } from './queries';
import styles from './search-notes.module.css';

interface SearchNotesProps {
  path: string;
  /** As they stand in the address, before their text is understood. */
  typed: Filters;
  found: Found;
  onRetry: () => void;
}

/** What the results do not show by themselves: how the text was read, and what was not checked. */
export function SearchNotes({ path, typed, found, onRetry }: SearchNotesProps): ReactElement {
  const { understood, when, totalIsApproximate } = found;
  return (
    <>
      {understood && (
        <p className={styles.note}>
          Nous avons réglé les filtres d’après «&nbsp;{typed.search}&nbsp;».{' '}
          <Link to={refinedAddress(path, typed, { search: `"${typed.search}"` })} rel="nofollow">
            Chercher plutôt ce nom
          </Link>
        </p>
      )}
      {totalIsApproximate && (
        <p className={styles.note}>
          Seuls les premiers résultats ont été vérifiés, et d’autres sont peut-être libres. Précisez
          le lieu ou la prestation pour les voir.
        </p>
      )}
      {when?.notice && (
        <Alert tone="warning" className={styles.alert}>
          <p>{when.notice} Voici tous les services, qu’ils soient libres ou non à ce moment.</p>
          <Button variant="secondary" size="sm" onClick={onRetry}>
            Réessayer
          </Button>
        </Alert>
      )}
    </>
  );
}
