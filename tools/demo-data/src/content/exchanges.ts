export type Line = [speaker: 'client' | 'salon', content: string];

/** Fictitious conversations. */
export const EXCHANGES = {
  firstVisit: [
    [
      'client',
      'Bonjour, j’ai les cheveux très bouclés. Faut-il prévoir plus de temps pour une coupe ?',
    ],
    [
      'salon',
      'Bonjour ! Non, la durée indiquée suffit. Venez simplement avec vos boucles au naturel.',
    ],
    ['client', 'Parfait, je réserve. Merci !'],
  ],
  nextVisit: [
    ['client', 'Bonjour, peut-on se garer facilement près du salon ?'],
    [
      'salon',
      'Bonjour, il y a un parking à trois minutes à pied, et des arceaux à vélos devant la porte.',
    ],
  ],
  giftCard: [
    ['client', 'Bonjour, proposez-vous des bons cadeaux ?'],
    ['salon', 'Bonjour, oui, pour tous nos soins. Ils se retirent à l’accueil.'],
    ['client', 'Merci, je passerai dans la semaine.'],
  ],
  wedding: [['client', 'Bonjour, faites-vous des coiffures de mariage ? Nous serions trois.']],
} satisfies Record<string, Line[]>;
