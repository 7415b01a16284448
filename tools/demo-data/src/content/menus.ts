import type { CategorySlug } from '@belle-heure/contracts';

export type MenuItem = [
  title: string,
  euros: number,
  minutes: number,
  subTypes: string[],
  description: string,
];

// prettier-ignore
export const MENUS: Record<CategorySlug, MenuItem[]> = {
  coiffure: [
    ['Coupe femme et brushing', 46, 60, ['femme'], 'Diagnostic, shampoing et massage du cuir chevelu, puis une coupe pensée pour votre nature de cheveux et un brushing souple.'],
    ['Coupe homme', 26, 30, ['homme'], 'Shampoing, coupe aux ciseaux ou à la tondeuse, contours nets et coiffage.'],
    ['Balayage lumière', 98, 150, ['femme'], 'Un éclaircissement à main levée, fondu dès la racine, suivi d’une patine et d’un soin. Séchage compris.'],
    ['Coloration racines', 48, 75, ['femme'], 'Une couleur sans ammoniaque qui couvre les cheveux blancs, raccordée à vos longueurs.'],
    ['Brushing', 28, 30, ['femme'], 'Lisse, souple ou ondulé : shampoing, soin démêlant et mise en forme qui tient plusieurs jours.'],
    ['Coupe enfant', 17, 30, ['jeune'], 'Jusqu’à 12 ans. Une coupe tout en douceur, au rythme de votre enfant.'],
    ['Coupe cheveux bouclés', 58, 75, ['femme', 'homme'], 'Coupe à sec, boucle par boucle, soin hydratant et conseils pour les entretenir à la maison.'],
    ['Soin profond à la kératine', 42, 45, ['femme'], 'Un masque réparateur posé sous vapeur pour les longueurs sèches ou décolorées.'],
    ['Chignon de cérémonie', 68, 60, ['femme'], 'Flou, tressé ou classique, pour un mariage ou une soirée. Venez avec vos accessoires.'],
    ['Coupe étudiant', 21, 30, ['jeune', 'homme'], 'Shampoing, coupe et coiffage, sur présentation de votre carte.'],
  ],
  barbier: [
    ['Taille de barbe', 19, 30, ['taille de barbe'], 'Barbe restructurée à la tondeuse et aux ciseaux, contours au rasoir, huile de finition.'],
    ['Coupe et barbe', 42, 60, ['taille de barbe'], 'La formule complète : shampoing, coupe ou dégradé, taille de la barbe et serviette chaude.'],
    ['Rasage à l’ancienne', 29, 45, ['rasage homme'], 'Serviette chaude, savon monté au blaireau, deux passages au coupe-chou et baume apaisant.'],
    ['Soin de la barbe', 24, 30, ['soin de barbe'], 'Gommage, vapeur et masque nourrissant, pour un poil souple et une peau qui ne tiraille plus.'],
    ['Coloration de la barbe', 27, 30, ['coloration barbe'], 'Estompe les poils blancs avec un rendu naturel, dans la nuance de vos cheveux.'],
    ['Dégradé américain', 25, 30, [], 'Un fondu à blanc travaillé à la tondeuse, finitions à la shavette.'],
    ['Rasage du crâne', 23, 30, ['rasage homme'], 'Rasage de près à la lame, puis serviette froide et soin matifiant.'],
  ],
  institut: [
    ['Soin du visage éclat', 62, 60, ['skincare'], 'Nettoyage, gommage enzymatique, modelage et masque choisi selon votre peau.'],
    ['Manucure et vernis semi-permanent', 36, 45, ['ongle'], 'Limage, soin des cuticules et pose de la couleur de votre choix. Tient jusqu’à trois semaines.'],
    ['Massage relaxant', 72, 60, ['massage', 'spa'], 'Un modelage de bien-être du corps entier, lent et enveloppant, à l’huile tiède.'],
    ['Épilation demi-jambes', 19, 20, ['epilation'], 'À la cire tiède, suivie d’un lait apaisant.'],
    ['Rehaussement de cils', 52, 60, ['cils'], 'Vos cils naturels recourbés et teintés, pour un regard ouvert pendant six semaines.'],
    ['Pose d’ongles en gel', 56, 90, ['ongle'], 'Extensions au chablon, dans la forme et la longueur qui vous plaisent.'],
    ['Rituel hammam et gommage', 84, 90, ['spa'], 'Bain de vapeur, gommage au savon noir, enveloppement à l’argile et thé à la menthe.'],
    ['Maquillage de soirée', 45, 45, ['maquillage'], 'Teint lumineux et regard travaillé, accordés à votre tenue.'],
    ['Épilation des sourcils', 13, 15, ['epilation'], 'Une ligne dessinée au fil ou à la pince, fidèle à votre visage.'],
    ['Extensions de cils', 88, 120, ['cils'], 'Pose cil à cil, légère et naturelle. Prévoyez un remplissage après trois semaines.'],
  ],
  domicile: [
    ['Manucure à domicile', 38, 60, ['ongle'], 'Soin des mains et vernis semi-permanent chez vous. Il suffit d’une table et d’une prise.'],
    ['Coupe et brushing à domicile', 44, 60, ['coiffure femme'], 'J’apporte le bac, les serviettes et les produits, et je laisse tout propre en partant.'],
    ['Massage à domicile', 76, 60, ['massage'], 'Une heure de détente sur table, dans votre salon. Linge et huiles fournis.'],
    ['Coupe homme à domicile', 27, 30, ['coiffure homme', 'barbier'], 'Coupe et contours de barbe, chez vous ou au bureau.'],
    ['Maquillage de mariée', 130, 90, ['maquillage'], 'Le jour J, sur le lieu de vos préparatifs, avec un kit de retouche offert.'],
    ['Épilation jambes complètes', 33, 45, ['epilation'], 'À la cire tiède, avec du matériel à usage unique.'],
    ['Soin du visage à domicile', 58, 60, ['skincare'], 'Un soin complet adapté à votre peau, sans avoir à ressortir ensuite.'],
    ['Coupe enfant à domicile', 18, 30, ['coiffure jeune'], 'Dans sa chambre ou devant son dessin animé préféré.'],
  ],
};

// prettier-ignore
export const BIOS: Record<CategorySlug, string[]> = {
  coiffure: [
    'Un salon lumineux où l’on prend le temps d’écouter avant de couper. Colorations douces et conseils faciles à refaire chez soi.',
    'Un salon de quartier pour toute la famille, avec un faible pour les blonds naturels et les coupes qui repoussent bien.',
    'Cheveux raides, bouclés ou crépus : chaque rendez-vous commence par un diagnostic, autour d’un thé.',
  ],
  barbier: [
    'Fauteuils en cuir, serviettes chaudes et gestes précis : le rasage traditionnel, sans chichis.',
    'Dégradés nets et barbes dessinées sur mesure. Le café est offert, la conversation facultative.',
  ],
  institut: [
    'Une parenthèse au calme, à deux pas de l’agitation. Des soins à la main et des cosmétiques fabriqués en France.',
    'Ongles, regard et soins du visage dans un lieu doux et soigné, avec une hygiène irréprochable.',
    'Des cabines chaleureuses et des soins choisis avec vous, selon la saison et l’envie du jour.',
  ],
  domicile: [
    'Après dix ans en salon, je me déplace chez vous avec tout mon matériel, y compris en début de soirée.',
    'Diplômée en coiffure et en esthétique, je viens à votre rencontre à la maison comme au travail.',
  ],
};
