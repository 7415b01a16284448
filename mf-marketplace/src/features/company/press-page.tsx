import { SHARE_IMAGE, usePageMeta } from '@belle-heure/remote-kit';
import { siteContent } from '@belle-heure/site-content';
import { buttonClassName, Container, PageHeader } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { Section } from '../pitch/section';
import { ContactLink } from '../prose/contact-link';
import { LongDate } from '../prose/long-date';
import { FigureRow } from './figure-row';
import { Tiles, type Tile } from './tiles';

const DESCRIPTION =
  'Les communiqués, les chiffres et les visuels de Belle Heure, et à qui écrire pour en savoir plus.';

function download(href: string, name: string, label: string): ReactElement {
  return (
    <a href={href} download={name} className={buttonClassName({ variant: 'secondary' })}>
      {label}
    </a>
  );
}

const MEDIA_KIT: Tile[] = [
  {
    title: 'Emblème',
    note: 'SVG',
    text: 'Le miroir en arche qui donne l’heure, à utiliser sur un fond clair.',
    action: download('/favicon.svg', 'belle-heure.svg', 'Télécharger l’emblème'),
  },
  {
    title: 'Visuel',
    note: 'PNG, 1200 × 630',
    text: 'Le logo et la signature, pour illustrer un article.',
    action: download(SHARE_IMAGE, 'belle-heure.png', 'Télécharger le visuel'),
  },
  {
    title: 'Présentation',
    note: 'À citer librement',
    text: 'Belle Heure permet de réserver en ligne un coiffeur, un barbier, un institut ou un soin à domicile, sans frais pour le client ni commission pour le professionnel.',
  },
];

const CONTACTS: Tile[] = [
  {
    title: 'Relations presse',
    text: 'Pour une interview, un chiffre ou un autre visuel.',
    action: <ContactLink to="press" />,
  },
  {
    title: 'Partenariats',
    text: 'Pour les écoles, les marques et les organisateurs d’événements.',
    action: <ContactLink to="partnerships" />,
  },
];

export default function PressPage(): ReactElement {
  usePageMeta({ title: 'Presse', description: DESCRIPTION });
  const releases = siteContent.pressReleases.map(({ date, ...release }) => ({
    ...release,
    note: <LongDate date={date} />,
  }));
  return (
    <>
      <Container>
        <PageHeader eyebrow="Presse" title="Espace presse" description={DESCRIPTION} />
      </Container>
      {siteContent.companyFigures.length > 0 && (
        <Section eyebrow="Repères" title="Belle Heure en chiffres">
          <FigureRow figures={siteContent.companyFigures} />
        </Section>
      )}
      {releases.length > 0 && (
        <Section eyebrow="Actualité" title="Communiqués de presse" tinted>
          <Tiles tiles={releases} />
        </Section>
      )}
      <Section eyebrow="Ressources" title="Kit média">
        <Tiles tiles={MEDIA_KIT} />
      </Section>
      <Section eyebrow="Contacts" title="Nous écrire" tinted>
        <Tiles tiles={CONTACTS} />
      </Section>
    </>
  );
}
