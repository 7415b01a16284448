import { ENV_CHECK_PATH } from '@belle-heure/contracts';
import { useSession } from '@belle-heure/remote-kit';
import { Alert } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

/** Says why the answer has no details. */
export function DetailsNotice(): ReactElement {
  const session = useSession();
  if (session.status === 'signed-in' && session.user.role === 'admin') {
    return (
      <Alert>
        Your sign-in could not be confirmed, so versions and settings are hidden. Refresh once
        identity is ready.
      </Alert>
    );
  }
  return (
    <Alert>
      Versions and settings are shown to admins only.{' '}
      {session.status === 'anonymous' && <Link to={`/auth?next=${ENV_CHECK_PATH}`}>Sign in</Link>}
    </Alert>
  );
}
