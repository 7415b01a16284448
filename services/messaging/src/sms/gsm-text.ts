/** One SMS. A longer text, or one character outside its alphabet, is billed as several. */
export const SMS_LENGTH = 160;

/** The basic table of GSM 03.38, less its control codes and Greek capitals. */
const OUTSIDE_GSM = /[^A-Za-z\d @£$¥èéùìòÇØøÅå_ÆæßÉ!"#¤%&'()*+,\-./:;<=>?¡ÄÖÑÜ§¿äöñüà]/gu;

const SPELLINGS: Record<string, string> = {
  œ: 'oe',
  Œ: 'OE',
  '’': "'",
  '‘': "'",
  '«': '"',
  '»': '"',
  '“': '"',
  '”': '"',
  '–': '-',
  '—': '-',
  '€': 'EUR',
};

export function toGsm(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\s/g, ' ')
    .replace(
      OUTSIDE_GSM,
      (sign) => SPELLINGS[sign] ?? sign.normalize('NFKD').replace(OUTSIDE_GSM, ''),
    )
    .replace(/ +/g, ' ')
    .trim();
}

/** Writes a text around a name, which is shortened as much as one SMS needs. */
export function fitSms(name: string, write: (name: string) => string): string {
  const room = SMS_LENGTH - toGsm(write('x')).length + 1;
  const whole = toGsm(name);
  return toGsm(write(whole.length <= room ? whole : `${whole.slice(0, room - 3).trim()}...`));
}
