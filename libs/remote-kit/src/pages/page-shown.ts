import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { useShell } from '../mounting/host-context';

/** Rendered beside a page, it tells the shell each time that a navigation reaches the screen. */
export function PageShown(): null {
  const { emit } = useShell();
  const { pathname, search, key } = useLocation();
  useEffect(() => emit('page-shown', { pathname }), [emit, pathname, search, key]);
  return null;
}
