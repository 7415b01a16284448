import type { ArticleSummary } from '@belle-heure/contracts';
import { Illustration, ILLUSTRATIONS, stablePick } from '@belle-heure/ui';
import type { ReactElement } from 'react';

/** A subject that a slug may name, and the drawing that suits it. */
const SUBJECTS: [RegExp, string][] = [
  [/barb|rasage/, ILLUSTRATIONS.shavingSet],
  [/ongle|manucure|vernis/, ILLUSTRATIONS.nailPolish],
  [/balayage|couleur|coloration|meche/, ILLUSTRATIONS.blondHair],
  [/boucle/, ILLUSTRATIONS.curlyHair],
  [/visage|peau/, ILLUSTRATIONS.skinCare],
  [/salon/, ILLUSTRATIONS.greenSalon],
];

const ANY_SUBJECT = [
  ILLUSTRATIONS.dressingTable,
  ILLUSTRATIONS.brushes,
  ILLUSTRATIONS.mirror,
  ILLUSTRATIONS.towels,
] as const;

interface ArticlePictureProps {
  article: ArticleSummary;
  eager?: boolean;
  className?: string;
}

/** An article's featured image, or else a drawing. */
export function ArticlePicture({
  article: { slug, imagePath },
  ...picture
}: ArticlePictureProps): ReactElement {
  const drawing =
    SUBJECTS.find(([subject]) => subject.test(slug))?.[1] ?? stablePick(ANY_SUBJECT, slug);
  return <Illustration {...picture} src={imagePath ?? drawing} />;
}
