import { PAGE_IDS, type ShellApi } from '@belle-heure/contracts';
import { pageElement } from '../page-element';
import { focusHeading } from './focus-heading';

function currentPlace(): { key: string; pathname: string; page: string | null } {
  const state = history.state as { key?: string } | null;
  return {
    key: state?.key ?? location.href,
    pathname: location.pathname,
    page: new URLSearchParams(location.search).get('page'),
  };
}

function scrollToStart(): void {
  const target = document.getElementById(location.hash.slice(1));
  if (target) target.scrollIntoView();
  else scrollTo(0, 0);
}

/**
 * Does what a browser does between documents. Another page starts at its top with the focus on its
 * heading, and Back returns to where one was. A change of filter or tab moves nothing.
 */
export function followNavigation(shell: ShellApi): void {
  const scrollByKey = new Map<string, number>();
  let shown = currentPlace();

  const remember = (): void => {
    if (currentPlace().key === shown.key) scrollByKey.set(shown.key, scrollY);
  };
  addEventListener('scroll', remember, { passive: true });

  shell.on('page-shown', ({ pathname }) => {
    const place = currentPlace();
    if (pathname !== place.pathname || place.key === shown.key) return;
    const paged = place.page !== shown.page && !document.activeElement?.closest('form, select');
    const anotherPage = place.pathname !== shown.pathname || paged;
    const returnTo = scrollByKey.get(place.key);
    shown = place;

    if (returnTo !== undefined) scrollTo(0, returnTo);
    else if (anotherPage) scrollToStart();
    remember();
    if (anotherPage) focusHeading(pageElement(PAGE_IDS.main));
  });
}
