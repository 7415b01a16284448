import { parsePhoneNumberFromString, type CountryCode } from 'libphonenumber-js/min';

/** Overseas numbers are dialled like mainland ones, yet have country codes of their own. */
const OVERSEAS_PREFIXES: [prefix: RegExp, region: CountryCode, callingCode: string][] = [
  [/^(590|690|691)/, 'GP', '+590'],
  [/^(596|696|697)/, 'MQ', '+596'],
  [/^(594|694)/, 'GF', '+594'],
  [/^(262|263|692|693)/, 'RE', '+262'],
  [/^(269|639)/, 'YT', '+262'],
];

/** Any well-formed French number will do: blocks open faster than the library learns of them. */
const FRENCH_PLAN = /^\+(33|262|590|594|596)[1-9]\d{8}$/;

/** A phone number in E.164 from any usual spelling, French unless it says otherwise; or null. */
export function parsePhone(text: string): string | null {
  const compact = text
    .replace(/\(\s*0\s*\)|[\s.()/\p{Pd}\p{Cf}]/gu, '')
    .replace(/^00/, '+')
    .replace(/^\+330?/, '0');
  if (!/^\+?\d{6,15}$/.test(compact)) return null;
  const national = compact.replace(/^0/, '');
  const [, region = 'FR', callingCode = '+33'] =
    OVERSEAS_PREFIXES.find(([prefix]) => prefix.test(national)) ?? [];
  // The usual cases, which an import meets by the thousand, need no numbering plan.
  if (/^[1-9]\d{8}$/.test(national)) return callingCode + national;
  if (FRENCH_PLAN.test(compact)) return compact;
  const phone = parsePhoneNumberFromString(compact, region);
  return phone && (phone.isValid() || FRENCH_PLAN.test(phone.number)) ? phone.number : null;
}
