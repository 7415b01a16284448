import { siteContent } from '@belle-heure/site-content';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ContactLink } from '../prose/contact-link';
import { ProsePage } from '../prose/prose-page';

const { legal } = siteContent;

const PUBLISHER = Object.entries({
  'Raison sociale': legal.companyName,
  'Forme juridique': legal.legalForm,
  'Capital social': legal.shareCapital,
  'Siège social': legal.address,
  Immatriculation: legal.registration,
  'Numéro de TVA': legal.vatNumber,
  'Direction de la publication': legal.publicationDirector,
}).filter(([, value]) => value);

export default function LegalNoticePage(): ReactElement {
  return (
    <ProsePage
      eyebrow="Informations légales"
      title="Mentions légales"
      description="Qui édite Belle Heure, et comment nous joindre."
    >
      <h2>Éditeur du site</h2>
      <ul>
        {PUBLISHER.map(([label, value]) => (
          <li key={label}>
            <strong>{label}&nbsp;:</strong> {value}
          </li>
        ))}
      </ul>
      {legal.host && (
        <>
          <h2>Hébergement</h2>
          <p>{legal.host}</p>
        </>
      )}

      <h2 id="contact">Nous contacter</h2>
      <p>
        Pour une question sur un rendez-vous, appelez l’établissement&nbsp;: son numéro figure sur
        sa page. Pour le reste&nbsp;:
      </p>
      <ul>
        <li>
          questions sur le site et signalement d’un contenu illicite&nbsp;:{' '}
          <ContactLink to="general" />
          &nbsp;;
        </li>
        <li>
          données personnelles&nbsp;: <ContactLink to="privacy" />
          &nbsp;;
        </li>
        <li>
          presse&nbsp;: <ContactLink to="press" />.
        </li>
      </ul>

      <h2>Propriété intellectuelle</h2>
      <p>
        Le nom, le logo, les illustrations et les articles de Belle Heure ne peuvent être reproduits
        sans accord, en dehors du <Link to="/press">kit média</Link>. Les textes et les photos des
        établissements, comme les avis, restent à leurs auteurs, qui en sont responsables.
      </p>

      <h2>Données géographiques</h2>
      <p>
        Les communes et les codes postaux proviennent d’Etalab (Licence Ouverte), leurs coordonnées
        de <a href="https://www.geonames.org/">GeoNames</a> (CC&nbsp;BY&nbsp;4.0), et les adresses
        de la Base Adresse Nationale. La source du fond de carte est indiquée sur la carte.
      </p>

      <h2>Pour aller plus loin</h2>
      <p>
        Consultez nos <Link to="/terms">conditions générales d’utilisation</Link>, notre{' '}
        <Link to="/privacy">politique de confidentialité</Link> et le{' '}
        <Link to="/classement">fonctionnement du classement</Link>.
      </p>
    </ProsePage>
  );
}
