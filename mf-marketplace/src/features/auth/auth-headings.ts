import { CAMEOS } from '@belle-heure/ui';

/** By view; the numbers are the professional's steps. */
export const HEADINGS = {
  secondFactor: {
    title: 'Vérification en deux étapes',
    lead: 'Confirmez que c’est bien vous.',
    picture: CAMEOS.wavyHair,
  },
  signIn: {
    title: 'Connexion',
    lead: 'Retrouvez vos rendez-vous, ou votre espace professionnel.',
    picture: CAMEOS.wavyHair,
  },
  forgot: {
    title: 'Mot de passe oublié',
    lead: 'Indiquez votre adresse\u00a0: vous recevrez un lien pour en choisir un nouveau.',
    picture: CAMEOS.wavyHair,
  },
  reset: {
    title: 'Nouveau mot de passe',
    lead: 'Vos autres appareils seront déconnectés.',
    picture: CAMEOS.wavyHair,
  },
  undecided: {
    title: 'Créer un compte',
    lead: 'Étape 1\u00a0: vous êtes…',
    picture: CAMEOS.turban,
  },
  client: {
    title: 'Votre compte client',
    lead: 'Étape 2 sur 2\u00a0: vos identifiants.',
    picture: CAMEOS.turban,
  },
  2: {
    title: 'Votre activité',
    lead: 'Étape 2 sur 5\u00a0: ce que vous proposez.',
    picture: CAMEOS.scissors,
  },
  3: {
    title: 'Votre entreprise',
    lead: 'Étape 3 sur 5\u00a0: ses coordonnées.',
    picture: CAMEOS.salonChair,
  },
  4: {
    title: 'Votre expérience',
    lead: 'Étape 4 sur 5\u00a0: votre parcours et votre SIRET.',
    picture: CAMEOS.nailPolish,
  },
  5: {
    title: 'Votre abonnement',
    lead: 'Étape 5 sur 5\u00a0: votre compte et votre formule.',
    picture: CAMEOS.salonChair,
  },
};
