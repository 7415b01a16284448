import { parsePhone, parsePostcode, parseSiret } from '@belle-heure/locale';
import { z } from 'zod';
import { MAX_PARSED_LENGTH, parsedText, requiredLine } from './fields';

export const phoneSchema = parsedText(
  parsePhone,
  'Veuillez saisir un numéro de téléphone valide, par exemple 06 12 34 56 78.',
).describe('Any usual spelling; stored in E.164');

export const siretSchema = parsedText(
  parseSiret,
  'Ce numéro SIRET n’est pas valide : vérifiez ses 14 chiffres.',
);

export const firstNameSchema = requiredLine(80, 'Veuillez saisir votre prénom.');
export const lastNameSchema = requiredLine(80, 'Veuillez saisir votre nom.');

export const addressInputSchema = z.object({
  street: requiredLine(200, 'Veuillez saisir une adresse.'),
  postcode: parsedText(parsePostcode, 'Veuillez saisir un code postal à 5 chiffres.'),
  city: requiredLine(100, 'Veuillez saisir une ville.'),
});

function parseWebAddress(typed: string): string | null {
  const text = typed.trim();
  const address = /^[a-z][a-z\d+.-]*:/i.test(text) ? text : `https://${text}`;
  if (!URL.canParse(address)) return null;
  const { protocol, hostname, username, password, href } = new URL(address);
  // Encoding lengthens it, and the form that is stored must be accepted when it is sent back.
  if (href.length > MAX_PARSED_LENGTH) return null;
  return /^https?:$/.test(protocol) && hostname.includes('.') && username + password === ''
    ? href
    : null;
}

/** An http or https address; `salon.fr` is read as `https://salon.fr/`. */
export const webAddressSchema = parsedText(
  parseWebAddress,
  'Veuillez saisir une adresse web valide, par exemple https://mon-salon.fr.',
);
