import type { CategorySlug } from '@belle-heure/contracts';

/** For five stars. Each suits any service of its trade. */
export const PRAISE: Record<CategorySlug, string[]> = {
  coiffure: [
    'On a pris le temps de m’écouter avant de commencer, et le résultat est exactement ce que j’avais en tête.',
    'Très beau résultat, et de bons conseils pour le refaire à la maison. J’ai déjà repris rendez-vous.',
    'Salon lumineux, équipe aux petits soins. Mention spéciale pour le massage au bac.',
    'Je cherchais un coiffeur depuis mon déménagement : c’est trouvé.',
    'Pas une minute d’attente, un café, et un travail très soigné.',
    'Des compliments toute la semaine. Merci !',
    'On ne m’a poussé à acheter aucun produit, c’est assez rare pour le dire.',
    'Troisième visite, et toujours la même qualité.',
    'Une simple photo a suffi pour qu’on me comprenne. Un vrai sens du détail.',
    'Des gestes sûrs, une ambiance calme et le prix annoncé. Rien à redire.',
    'Enfin quelqu’un qui comprend mes cheveux !',
    'Rendez-vous pris en deux minutes, et tenu à l’heure. Impeccable.',
  ],
  barbier: [
    'Travail précis, contours impeccables. On sent le métier.',
    'Bonne musique, bon accueil, et un résultat net. Mon adresse désormais.',
    'Aucune irritation, alors que j’ai la peau sensible. Je recommande.',
    'À l’heure, minutieux et de bon conseil pour l’entretien.',
    'Juste avant un mariage : parfait sur toutes les photos.',
    'Un vrai moment de détente, sans aucune précipitation.',
  ],
  institut: [
    'Une vraie parenthèse. La cabine est calme et d’une propreté irréprochable.',
    'Beaucoup de douceur, et chaque étape est expliquée. Je reviendrai.',
    'Accueil chaleureux, produits de qualité et résultat à la hauteur.',
    'Offert pour mon anniversaire, et j’ai déjà réservé la prochaine fois.',
    'Un travail minutieux, sans jamais regarder la montre.',
    'De très bons conseils, adaptés à ma peau.',
  ],
  domicile: [
    'Arrivée à l’heure avec tout le matériel, et tout était rangé en partant.',
    'Idéal avec un bébé à la maison : la qualité d’un salon sans sortir de chez soi.',
    'Ponctualité, discrétion et un très beau résultat.',
    'Quel confort de ne pas avoir à se déplacer ! Rendez-vous pris pour le mois prochain.',
    'Très bon contact, on est tout de suite à l’aise.',
  ],
};

export const RESERVATIONS: Record<number, string[]> = {
  4: [
    'Très bonne prestation. Dix minutes de retard, annoncées avec le sourire.',
    'Beau résultat et accueil agréable. Un peu cher pour y aller chaque mois.',
    'Travail sérieux, je recommande. Dommage qu’il y ait peu de créneaux le soir.',
    'Bonne première expérience, je reviendrai essayer autre chose.',
    'Soigné et sympathique. J’aurais aimé un peu plus de conseils à la fin.',
  ],
  3: [
    'Résultat correct, mais j’ai eu l’impression que tout allait un peu vite.',
    'Vingt minutes de retard. La prestation elle-même était bien.',
  ],
};

export const THANKS = [
  'Merci beaucoup pour ce mot, il nous fait très plaisir. À bientôt !',
  'Un grand merci pour votre confiance. Au plaisir de vous revoir.',
  'Merci d’avoir pris le temps de nous écrire. À la prochaine !',
];

export const APOLOGY =
  'Merci pour votre franchise, et toutes nos excuses : la journée était chargée. Nous avons espacé nos rendez-vous depuis.';
