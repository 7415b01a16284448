export const STAFF_NAMES =
  'Camille Yanis Lucie Farid Élodie Théo Aïcha Romain Manon Hugo Salomé Mehdi Pauline Jules'.split(
    ' ',
  );

/** The first is the demo client. */
export const CLIENT_NAMES = [
  ['Chloé', 'Marchand'],
  ['Nadia', 'Benali'],
  ['Antoine', 'Lefèvre'],
  ['Zoé', 'Perrin'],
  ['Mamadou', 'Diallo'],
  ['Hélène', 'Roussel'],
  ['Lucas', 'Da Silva'],
  ['Maëlys', 'Le Goff'],
  ['Karim', 'Haddad'],
  ['Justine', 'Fabre'],
  ['Linh', 'Nguyen'],
  ['Étienne', 'Caron'],
  ['Sophie', 'Meyer'],
  ['Baptiste', 'Vidal'],
  ['Awa', 'Traoré'],
  ['Irène', 'Colin'],
] as const;

export const NOTES = [
  'C’est ma première visite chez vous.',
  'J’aurai peut-être cinq minutes de retard, je sors du travail.',
  'Comme la dernière fois, c’était parfait.',
  'C’est pour un mariage le week-end suivant.',
];

export const ACCESS_NOTES = [
  'Code 0000A, 3e étage à gauche.',
  'Au fond de la cour, porte verte. Sans ascenseur.',
  'Sonnez à l’interphone, je descends vous ouvrir.',
  null,
];
