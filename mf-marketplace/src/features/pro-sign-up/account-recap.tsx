import type { SessionUser } from '@belle-heure/contracts';
import { Card } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import styles from './pro-sign-up.module.css';

/** In place of the account's fields, for someone who has one. */
export function AccountRecap({ user }: { user: SessionUser }): ReactElement {
  return (
    <Card className={styles.recap}>
      <p>
        Votre compte&nbsp;: <strong>{user.email}</strong>
      </p>
      {user.providerId ? (
        <p>
          Votre établissement est enregistré, et sera visible des clients une fois l’abonnement
          souscrit. <Link to="/pro/dashboard?tab=establishment">Modifier ses informations</Link>
        </p>
      ) : (
        <p>Il devient professionnel, et garde vos réservations, vos favoris et vos messages.</p>
      )}
    </Card>
  );
}
