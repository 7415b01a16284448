import beard from './images/cameos/beard-cameo.svg';
import curlyHair from './images/cameos/curly-hair-cameo.svg';
import nailPolish from './images/cameos/nail-polish-cameo.svg';
import salonChair from './images/cameos/salon-chair-cameo.svg';
import scissors from './images/cameos/scissors-cameo.svg';
import turban from './images/cameos/turban-cameo.svg';
import wavyHair from './images/cameos/wavy-hair-cameo.svg';

/** Upright drawings of one subject on a plain ground, for arches and discs. */
export const CAMEOS = { beard, curlyHair, nailPolish, salonChair, scissors, turban, wavyHair };
