import { IMPORT_FIELDS, type ImportField, type ImportKind } from '@belle-heure/contracts';
import { foldText } from '@belle-heure/locale';

// Each pattern is matched against a whole heading, folded and without its little words.

const PERSON = {
  firstName: 'prenoms?( client)?|(client |customer )?(first ?name|given name|forename)',
  lastName: '(client |customer )?(last ?name|surname|family name)|nom (famille|usage)',
  fullName:
    '(nom |name )?(cliente?s?|customer|contact|patient)( name| nom)?|full ?name|display name|nom complet|noms? prenoms?( client)?|prenoms? noms?( client)?|identite',
  phone:
    '((n|no|num|numero) )?(tel|telephones?|phone|portable|port|mobile|mob|gsm|cell|fixe)( (portable|port|mobile|fixe|phone|domicile|perso|principal|secondaire|client|number|no))*( \\d)?( value)?|(client|customer|home|primary|contact|business|other) (phone|mobile|tel|telephone)( number)?|numero',
  email:
    '(adresse |client |customer )?(e ?mail|mail|mel|courriel)( \\d)?( (value|address|client))?|adresse electronique',
};
const PLACE = {
  address:
    '(adresse|address)( (postale|client|ligne|line))?( ?\\d)?( street)?|rue|(home )?street( address)?|complement adresse',
  postcode: 'cp|(address \\d |home )?(postal code|post ?code|zip( code)?)',
  city: 'commune|localite|town|(address \\d |home )?city',
};
const NOTES =
  '(notes?|remarques?|remarks?|commentaires?|comments?|observations?|memo|infos?|informations?)( (client|internes?|techniques?|rdv))?|fiche technique|allergies?';
const CREATED =
  'creee? le|creee?|ajoutee?|client depuis|date (inscription|ajout)|added|created( (at|on|date))?';
const SERVICE = '((nom|libelle) )?(prestations?|services?|soins?|treatments?)( name)?';
const STAFF =
  'collaborat(eur|rice)s?( rice)?|coiffeu(r|se)s?( se)?|employee?s?( e)?|praticien(ne)?s?|estheticiennes?|barbier|intervenante?|professionnel(le)?|equipe|staff( (member|name))?|stylists?|team members?|avec|(realise|effectue)e? par';
const PRICE =
  '(prix|tarifs?|montant|total|price|amount|cost)( (ttc|total|vente|euros?|eur))*|retail price|net sales';
const DURATION =
  '(duree|temps|duration|length)( (totale|prestation|rdv))?( (min|mins|mn|minutes|h|heures|hours))?|minutes';
const STATUS = 'status|etat|statut (rdv|rendez vous)';

const SYNONYMS: { [Kind in ImportKind]: Partial<Record<ImportField<Kind>, string>> } = {
  clients: {
    ...PERSON,
    ...PLACE,
    birthday:
      '(date )?(naissance|anniversaire|anniv)|nee?( e)?|ddn|birth ?(day|date)|date birth|dob',
    notes: NOTES,
    blocked: 'bloquee?( e)?|blocked|liste noire',
    // Only a heading that names marketing: "SMS" or "RGPD" alone could be about anything.
    consent:
      '(accepte|accepts|accord|consentement|opt ?in) (marketing|newsletter|offres|publicite)|marketing (consent|opt ?in)',
    createdAt: CREATED,
  },
  services: {
    title: `${SERVICE}|nom|name|titre|title|libelle|intitule|designation`,
    description: 'descriptif|details?',
    price: PRICE,
    duration: DURATION,
    category: 'category( name)?|famille|rubrique',
    status: STATUS,
    staff: STAFF,
    waiting: 'pose|processing time',
    cleanUp: 'nettoyage|clean ?up( time)?|extra time',
  },
  appointments: {
    date: '(date|jour|day)( (heure|time))?( (rdv|rendez vous|debut))?|rdv|rendez vous|(scheduled|appointment|start|booking) date( time)?|starts? at|datetime',
    time: '(heure|horaires?|time|hour)( (rdv|rendez vous|debut))?|debut|start( time)?|creneau|(appt|time) slot|(scheduled|appointment) time',
    end: '(heure|date) fin|end( time)?|ends? at',
    duration: DURATION,
    ...PERSON,
    service: `${SERVICE}|motif`,
    staff: STAFF,
    price: PRICE,
    status: STATUS,
    notes: NOTES,
    ...PLACE,
    createdAt: CREATED,
  },
  loyalty: {
    ...PERSON,
    type: 'type',
    description: 'description|motif',
    points:
      '((solde|nombre|nb|total|loyalty) )?(points?|pts)( (fidelite|balance|cumules))?|solde|balance',
    visits: '((nombre|nb|total) )?(visites|visits|passages)',
    spent: '(total|montant) depenses?|depenses|total spent|spent|chiffre affaires|ca',
  },
};

const LITTLE_WORDS = /\b(?:de|du|des|d|la|le|l|et|en|of|in|and)\b/g;

/** `Durée (min)` and `Date de naissance` become `duree` and `date naissance`. */
export function plainHeading(heading: string): string {
  const words = foldText(heading.slice(0, 80).replace(/\([^)]*\)|\[[^\]]*\]/g, ' '));
  return words.replace(LITTLE_WORDS, '').replace(/ +/g, ' ').trim();
}

function recogniser(kind: ImportKind): (heading: string) => ImportField | null {
  const labels = new Map(
    Object.entries<string>(IMPORT_FIELDS[kind]).map(([field, label]) => [
      plainHeading(label),
      field,
    ]),
  );
  if (kind !== 'services') labels.set('name', 'lastName').set('noms', 'lastName');
  const patterns = Object.entries<string>(SYNONYMS[kind]).map(
    ([field, pattern]) => [field, new RegExp(`^(?:${pattern})$`)] as const,
  );
  return (heading) => {
    const plain = plainHeading(heading);
    const field = labels.get(plain) ?? patterns.find(([, pattern]) => pattern.test(plain))?.[0];
    return (field as ImportField | undefined) ?? null;
  };
}

/** The field that a heading names, in French or English. */
export const FIELD_OF_HEADING: Record<ImportKind, (heading: string) => ImportField | null> = {
  clients: recogniser('clients'),
  services: recogniser('services'),
  appointments: recogniser('appointments'),
  loyalty: recogniser('loyalty'),
};
