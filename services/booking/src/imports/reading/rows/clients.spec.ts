import { mappingParameter } from '@belle-heure/contracts';
import { readFile, readRow } from '../../../../test/read-file';

const client = (cells: Record<string, string>) => readRow('clients', { Prénom: 'Zoé', ...cells });
const names = ({ rows }) => rows.map(({ firstName, lastName }) => `${firstName}/${lastName}`);

describe('the columns of a client file', () => {
  it('are guessed from Google Contacts’ headings', async () => {
    const row = await readRow('clients', {
      'First Name': 'Zoé',
      'Last Name': 'Lœuillet',
      'Phonetic First Name': 'zo-é',
      'Organization Name': 'Exemple',
      Birthday: '1985-04-03',
      Notes: 'Le matin',
      'E-mail 1 - Label': '* Home',
      'E-mail 1 - Value': 'Zoe@Example.org',
      'Phone 1 - Label': 'Mobile',
      'Phone 1 - Value': '01 99 00 12 34 ::: +33199005678',
      'Address 1 - Street': '1 rue Neuve',
      'Address 1 - City': 'Lyon',
      'Address 1 - Postal Code': '69003',
      'Address 2 - Street': '2 rue du Travail',
    });
    expect(row).toMatchObject({
      firstName: 'Zoé',
      lastName: 'Lœuillet',
      phone: '+33199001234',
      email: 'zoe@example.org',
      birthday: '1985-04-03',
      address: '1 rue Neuve, 69003 Lyon',
      notes: [{ text: 'Le matin' }, { text: 'Autre téléphone\u00a0: 01 99 00 56 78' }],
      warnings: [],
    });
  });

  it('are guessed from Fresha’s, with the mobile before the landline', async () => {
    const file = `First Name,Last Name,Full Name,Email,Telephone,Mobile Number,Date of Birth,Note,Blocked
Zoé,Lœuillet,Zoé Lœuillet,,0199005678,33199001234,1985-04-03,,Yes`;
    expect(await readFile('clients', file)).toMatchObject({
      notices: [],
      rows: [
        { lastName: 'Lœuillet', phone: '+33199001234', blocked: true, marketingConsent: null },
      ],
    });
  });

  it.each([
    ['unknown headings', 'Qui;Où\nZoé;0199001234', 'Qui'],
    ['no headings', 'Zoé;0199001234', 'Colonne A'],
  ])('can be mapped in a file with %s', async (_, file, header) => {
    expect(await readFile('clients', file)).toMatchObject({
      columns: [{ header, field: null, examples: ['Zoé'] }, { field: null }],
      missing: expect.stringContaining('le nom du client'),
      counts: { rejected: 1 },
    });
    const mapping = mappingParameter(['firstName', 'phone']);
    expect((await readFile('clients', file, { mapping })).rows).toMatchObject([
      { firstName: 'Zoé', phone: '+33199001234' },
    ]);
  });
});

describe('a name in one column', () => {
  it.each([
    ['Zoé Lœuillet', 'Zoé', 'Lœuillet'],
    ['LŒUILLET Zoé', 'Zoé', 'LŒUILLET'],
    ['LE GALL Marie Anne', 'Marie Anne', 'LE GALL'],
    ['Marie Anne LE GALL', 'Marie Anne', 'LE GALL'],
    ['Le Gall, Marie Anne', 'Marie Anne', 'Le Gall'],
    ['Mme Zoé de La Tour', 'Zoé', 'de La Tour'],
    ['Zoé', 'Zoé', null],
  ])('is split: %s', async (Nom, firstName, lastName) => {
    expect(await readRow('clients', { Nom })).toMatchObject({ firstName, lastName });
  });

  it('follows the heading, the other rows or the caller, and says when it guesses', async () => {
    const headed = await readFile('clients', 'Nom et prénom\nMartin Léa');
    expect([names(headed), headed.notices]).toEqual([['Léa/Martin'], []]);
    const guessed = await readFile('clients', 'Client\nMartin Léa\nROUX Noé');
    expect(names(guessed)).toEqual(['Léa/Martin', 'Noé/ROUX']);
    expect(guessed.notices[0].message).toMatch(/Martin Léa.*ligne 2.*dernier/);
    const told = await readFile('clients', 'Client\nMartin Léa', { nameOrder: 'last_first' });
    expect([names(told), told.notices]).toEqual([['Léa/Martin'], []]);
  });
});

describe('a client’s details', () => {
  it.each([
    '199001234',
    '199001234.0',
    '0033199001234',
    '="0199001234"',
    "'0199001234",
    '01/99/00/12/34',
    'Tél : 01-99-00-12-34 (maison)',
  ])('read the phone %s', async (Tél) =>
    expect(await client({ Tél })).toMatchObject({ phone: '+33199001234', warnings: [] }),
  );

  it('put back a postcode’s zero and a birthday’s century', async () => {
    expect(await client({ CP: '1000', 'Né(e) le': '1/2/90' })).toMatchObject({
      postcode: '01000',
      birthday: '1990-02-01',
    });
    expect(await client({ Anniversaire: '17/11/15' })).toMatchObject({ birthday: '2015-11-17' });
  });

  it.each([
    ['Téléphone', '01 99 00', 'incomplet'],
    ['Téléphone', '1,99E+08', 'abrégé'],
    ['E-mail', 'lea@', 'invalide'],
    ['Date de naissance', '31/02/1990', 'n’existe pas'],
    ['Date de naissance', '--04-03', 'incomplète'],
    ['Date de naissance', '14/03/2027', 'futur'],
  ])('keep the client without the %s %s, and say why', async (heading, text, cause) => {
    const row = await client({ [heading]: text });
    expect(row).toMatchObject({ rejection: null, phone: null, email: null, birthday: null });
    expect(row.warnings).toHaveLength(1);
    for (const part of [heading, text, cause]) expect(row.warnings[0].message).toContain(part);
  });

  it('assume no consent', async () => {
    const consent = async (cells) => (await client(cells)).marketingConsent;
    expect(await consent({ SMS: 'Oui', RGPD: 'Oui' })).toBeNull();
    expect(await consent({ 'Consentement marketing': '' })).toBeNull();
    expect(await consent({ 'Consentement marketing': 'peut-être' })).toBeNull();
    expect(await consent({ 'Accepts Marketing': 'Yes' })).toMatchObject({ given: true });
  });

  it('spread a long text over several notes', async () => {
    const { notes } = await client({ Notes: 'é'.repeat(4500) });
    expect(notes.map(({ text }) => text.length)).toEqual([2000, 2000, 500]);
  });
});

describe('rows that repeat a client', () => {
  it('fill each other’s blanks, and a refusal stands', async () => {
    const file = `Nom;Prénom;Tél;E-mail;Notes;Consentement marketing
LŒUILLET;Zoé;0199001234;;Couleur;Oui
Loeuillet;Zoe;0199001234;zoe@example.org;Couleur;Non
Lœuillet;Zoé;0199005678;zoe@example.org;Soin;?!`;
    expect(await readFile('clients', file)).toMatchObject({
      counts: { rows: 3, accepted: 1, merged: 2, withWarnings: 1 },
      rows: [
        {
          mergedLines: [3, 4],
          phone: '+33199001234',
          email: 'zoe@example.org',
          notes: [
            { text: 'Couleur' },
            { text: 'Soin' },
            { text: expect.stringContaining('56 78') },
          ],
          marketingConsent: { given: false },
          warnings: [{ message: expect.stringContaining('Ligne 4') }],
        },
      ],
    });
  });

  it('are not namesakes with other contacts or another birthday', async () => {
    const file = `Client;Tél;Date de naissance
Noé Roux;0199001234;13/01/1970
Noé Roux;0199001234;13/01/2000
Noé Roux;0199005678;
Noé Roux;;
Noé Roux;;
Total : 5;;`;
    const { counts } = await readFile('clients', file);
    expect(counts).toMatchObject({ accepted: 4, merged: 1, rejected: 1 });
  });
});
