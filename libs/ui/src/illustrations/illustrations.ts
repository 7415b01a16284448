import armchair from './images/armchair.svg';
import barberChair from './images/barber-chair.svg';
import barberPole from './images/barber-pole.svg';
import beard from './images/beard.svg';
import bicycle from './images/bicycle.svg';
import blondHair from './images/blond-hair.svg';
import bob from './images/bob.svg';
import brushes from './images/brushes.svg';
import candles from './images/candles.svg';
import curlyHair from './images/curly-hair.svg';
import darkBeard from './images/dark-beard.svg';
import dressingTable from './images/dressing-table.svg';
import frontDoor from './images/front-door.svg';
import greenSalon from './images/green-salon.svg';
import hairDryer from './images/hair-dryer.svg';
import lipsticks from './images/lipsticks.svg';
import livingRoom from './images/living-room.svg';
import makeUp from './images/make-up.svg';
import manicure from './images/manicure.svg';
import mirror from './images/mirror.svg';
import nailPolish from './images/nail-polish.svg';
import perfume from './images/perfume.svg';
import razor from './images/razor.svg';
import salonChair from './images/salon-chair.svg';
import scissors from './images/scissors.svg';
import serums from './images/serums.svg';
import shampoos from './images/shampoos.svg';
import shavingSet from './images/shaving-set.svg';
import shortHair from './images/short-hair.svg';
import skinCare from './images/skin-care.svg';
import spa from './images/spa.svg';
import stones from './images/stones.svg';
import towels from './images/towels.svg';
import turban from './images/turban.svg';
import vanityCase from './images/vanity-case.svg';
import wavyHair from './images/wavy-hair.svg';
import window from './images/window.svg';

/** The address of each drawing. They are 4:3, with a subject that survives a crop to a square. */
export const ILLUSTRATIONS = {
  armchair,
  barberChair,
  barberPole,
  beard,
  bicycle,
  blondHair,
  bob,
  brushes,
  candles,
  curlyHair,
  darkBeard,
  dressingTable,
  frontDoor,
  greenSalon,
  hairDryer,
  lipsticks,
  livingRoom,
  makeUp,
  manicure,
  mirror,
  nailPolish,
  perfume,
  razor,
  salonChair,
  scissors,
  serums,
  shampoos,
  shavingSet,
  shortHair,
  skinCare,
  spa,
  stones,
  towels,
  turban,
  vanityCase,
  wavyHair,
  window,
};
