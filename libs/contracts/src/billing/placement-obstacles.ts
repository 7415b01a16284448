import type { PlacementObstacle } from './placement';

/** Why an establishment is not sold a place, as its owner reads it. */
export const PLACEMENT_OBSTACLES: Record<PlacementObstacle, string> = {
  unlisted: 'Votre établissement doit être en ligne, avec un abonnement actif.',
  no_service: 'Publiez d’abord un service : c’est lui que les clients viendront réserver.',
  no_category: 'Publiez d’abord un service dans la catégorie où vous voulez apparaître.',
  no_city: 'Nous ne reconnaissons pas votre commune. Vérifiez l’adresse de votre établissement.',
  full: 'Toutes les places sont prises.',
};
