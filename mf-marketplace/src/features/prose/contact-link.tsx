import { siteContent, type SiteContent } from '@belle-heure/site-content';
import type { ReactElement } from 'react';

export function ContactLink({ to }: { to: keyof SiteContent['contacts'] }): ReactElement {
  const address = siteContent.contacts[to];
  return <a href={`mailto:${address}`}>{address}</a>;
}
