export const ARTICLE_TAGS = [
  { slug: 'cheveux', name: 'Cheveux' },
  { slug: 'barbe', name: 'Barbe' },
  { slug: 'ongles', name: 'Ongles' },
  { slug: 'entretien', name: 'Entretien' },
  { slug: 'agenda', name: 'Agenda' },
];

/** Newest first. The content is Markdown, one block to an item. */
export const ARTICLES = [
  {
    slug: 'balayage-meches-ou-ombre',
    title: 'Balayage, mèches ou ombré\u00a0: que demander à votre coiffeur\u00a0?',
    excerpt:
      'Trois façons d’éclaircir, trois résultats et surtout trois rythmes d’entretien. De quoi réserver la bonne prestation.',
    category: 'conseils',
    tags: ['cheveux', 'entretien'],
    blocks: [
      'Sur une photo, ces trois techniques se ressemblent. La différence se voit deux mois plus tard, quand les racines ont poussé. Avant de choisir, demandez-vous donc à quel rythme vous voulez revenir au salon.',
      '## Le balayage, pour un effet fondu',
      'Le produit est posé à main levée, en surface. La lumière reste irrégulière, comme au retour des vacances, et la repousse ne trace pas de ligne. Comptez un rendez-vous **tous les trois à quatre mois**.',
      '## Les mèches, pour éclaircir franchement',
      'Isolées dans des papiers, elles partent de la racine et montent plus clair. Elles estompent bien les premiers cheveux blancs, mais demandent une retouche **toutes les six à dix semaines**.',
      '## L’ombré, pour ne pas y penser',
      'Les racines gardent leur couleur et seules les longueurs s’éclaircissent. Deux visites par an suffisent souvent, à condition de nourrir les pointes.',
      '## Avant le rendez-vous',
      '- Apportez deux photos que vous aimez, et une que vous n’aimez pas.\n- Signalez tout henné, lissage ou coloration maison, même ancien.\n- Vérifiez si la patine et le brushing sont compris dans le prix.',
      'Il ne reste qu’à [comparer les balayages près de chez vous](/services?search=balayage).',
    ],
  },
  {
    slug: 'entretenir-sa-barbe',
    title: 'Entretenir sa barbe entre deux rendez-vous',
    excerpt:
      'Cinq minutes le matin et une retouche par semaine suffisent à garder la ligne tracée par votre barbier.',
    category: 'conseils',
    tags: ['barbe', 'entretien'],
    blocks: [
      'Une barbe pousse d’environ un centimètre par mois, et jamais partout à la même vitesse. Le but n’est pas de refaire le travail du barbier, mais de le faire durer.',
      '## Chaque matin',
      '1. Rincez à l’eau tiède, puis séchez en tamponnant.\n2. Massez trois gouttes d’huile jusqu’à la peau\u00a0: c’est elle qui tiraille.\n3. Brossez dans le sens du poil.',
      '## Une fois par semaine',
      'Rasez ce qui dépasse sous la ligne du cou, un à deux doigts au-dessus de la pomme d’Adam. Taillez toujours **sur poil sec**\u00a0: mouillé, il paraît plus long et l’on coupe trop.',
      '## Ce qu’il vaut mieux laisser au barbier',
      'La ligne des joues et le dégradé des pattes pardonnent mal. Un passage toutes les trois à quatre semaines [chez un barbier](/barbiers) remet la forme d’aplomb.',
    ],
  },
  {
    slug: 'remplir-les-heures-creuses-de-son-salon',
    title: 'Remplir les heures creuses de son salon sans brader son travail',
    excerpt:
      'Un samedi complet et un mardi désert\u00a0? Trois réglages pour mieux répartir la semaine.',
    category: 'business',
    tags: ['agenda'],
    blocks: [
      'Un créneau vide ne se rattrape pas. Avant de toucher aux prix, relevez pendant un mois les heures restées libres\u00a0: ce sont presque toujours les mêmes.',
      '## Affichez des durées justes',
      'Une coupe annoncée pour une heure alors qu’elle prend trente minutes cache la moitié de vos disponibilités. Chronométrez vos cinq prestations les plus demandées, nettoyage du poste compris.',
      '## Proposez une prestation courte',
      'Une frange, des contours ou une pose de vernis se glissent entre deux rendez-vous, et font entrer des clients qui ne vous connaissaient pas.',
      '## Ne remisez que ce qui serait perdu',
      'Une promotion permanente devient vite le prix normal. Une remise limitée aux **dernières 24 heures** ne touche que les créneaux dont personne n’a voulu\u00a0: à 15\u00a0%, une coupe de 40\u00a0€ en rapporte encore 34.',
      'Sur Belle Heure, elle s’active prestation par prestation. [Voir l’offre pour les professionnels](/ajouter-etablissement).',
    ],
  },
  {
    slug: 'ongles-courts-et-naturels',
    title: 'Ongles courts et teintes laiteuses\u00a0: la manucure se fait discrète',
    excerpt:
      'Vernis classique, semi-permanent ou gel\u00a0: quelle pose choisir pour un résultat naturel\u00a0?',
    category: 'tendances',
    tags: ['ongles', 'entretien'],
    blocks: [
      'Un ongle court, un bord arrondi, un rose à peine teinté\u00a0: la manucure naturelle a un avantage très concret, sa repousse se remarque à peine.',
      '## Trois poses, trois durées',
      '- **Le vernis classique** tient quelques jours et se retire chez soi.\n- **Le semi-permanent** tient deux à trois semaines sur l’ongle naturel.\n- **Le gel** renforce ou rallonge, avec un remplissage toutes les trois à quatre semaines.',
      '## Pour que cela dure',
      'Huilez les cuticules le soir et portez des gants pour la vaisselle. Ne décollez jamais une pose\u00a0: elle emporte la surface de l’ongle. En cas de rougeur ou de démangeaison, faites-la retirer et demandez un avis médical.',
      'Pensez à réserver la dépose avec votre prochaine [manucure](/services?search=manucure).',
    ],
  },
  {
    slug: 'couper-des-cheveux-boucles',
    title: 'Cheveux bouclés\u00a0: pourquoi la coupe à sec séduit',
    excerpt:
      'Une boucle mouillée ment sur sa longueur. La couper sèche évite les mauvaises surprises.',
    category: 'tendances',
    tags: ['cheveux'],
    blocks: [
      'En séchant, une boucle remonte de plusieurs centimètres, et sa voisine un peu plus ou un peu moins. La coupe à sec travaille le cheveu tel que vous le portez.',
      '## Comment se passe le rendez-vous',
      'Le coiffeur observe où se place le volume, puis coupe boucle par boucle. Le shampoing et le séchage au diffuseur viennent ensuite, avant une dernière retouche. Prévoyez plus de temps que pour une coupe classique.',
      '## Comment vous y préparer',
      '- Venez les cheveux secs, démêlés et détachés.\n- Évitez tresses, pinces et lisseur depuis le dernier lavage.\n- Dites-le si vous les lissez souvent\u00a0: la coupe en tiendra compte.',
      'Tous les salons ne la pratiquent pas\u00a0: lisez la description de la prestation en cherchant [votre coiffeur](/coiffeurs).',
    ],
  },
];
