import type { ReactElement } from 'react';
import { Navigate, useLocation } from 'react-router-dom';

/** Does for a link followed inside the site what the server's 301 does: see `redirects` in app.json. */
export function Moved({ to }: { to: string }): ReactElement {
  return <Navigate to={to + useLocation().search} replace />;
}
