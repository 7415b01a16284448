/** The wording of each kind of topic, by the name that its routes have. */
export const TOPIC_KINDS = {
  categories: {
    label: 'Catégories',
    empty: 'Aucune catégorie',
    create: 'Nouvelle Catégorie',
    edit: 'Modifier la catégorie',
    remove: 'Supprimer la catégorie',
    saved: 'La catégorie est enregistrée.',
    removed: 'La catégorie est supprimée.',
  },
  tags: {
    label: 'Tags',
    empty: 'Aucun tag',
    create: 'Nouveau Tag',
    edit: 'Modifier le tag',
    remove: 'Supprimer le tag',
    saved: 'Le tag est enregistré.',
    removed: 'Le tag est supprimé.',
  },
};

export type TopicKind = keyof typeof TOPIC_KINDS;
